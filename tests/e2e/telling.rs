//! The host's tales, and a long premise.

use crate::{
    kit::{Party, Player, assert_clean},
    pictures::{photo, photos},
    posts::book,
};

#[tokio::test]
async fn words_to_one_side_are_its_own_until_the_end_and_stand_where_they_were_said() {
    let party = Party::refereed(1, 3).await;
    let [host, one, other] = party.seats();
    party.gathering.close_step().await;
    host.menu("/tell Над перевалом снег.", &["Опубликовать"]).await;
    assert!(one.has_read("Над перевалом снег.") && other.has_read("Над перевалом снег."));
    party.gathering.skip_until("выбирает командира").await;
    let before = [book(one).await, book(other).await];
    host.menu("/tell Мост заминирован.", &["Только"]).await;
    let told = [one, other].map(|player| player.has_read("Мост заминирован."));
    assert_ne!(told[0], told[1]);
    for ((player, told), before) in [one, other].into_iter().zip(told).zip(before) {
        let now = book(player).await;
        assert_eq!((now.contains("Мост заминирован."), now != before), (told, told));
    }
    while !one.has_epilogue() {
        party.gathering.close_step().await;
    }
    let ended = book(host).await;
    let places = ["id=\"before\"", "Над перевалом снег.", "id=\"war\"", "Мост заминирован.", "id=\"after\""];
    assert!(places.map(|words| ended.find(words).unwrap()).is_sorted());
    host.menu("/forget", &["Подтверждаю"]).await;
    assert!(!book(one).await.contains("Мост заминирован.") && !one.has_read("Над перевалом снег."));
}

#[tokio::test]
async fn only_the_host_tells_and_one_who_plays_has_no_word_for_the_enemy() {
    let party = Party::begun_in_groups(1, 2).await;
    let ([host, guest], common) = (party.seats(), party.gathering.common);
    guest.say("/tell Я главный.").await;
    assert!(!guest.has_read("Слово ведущего"));
    host.say("/tell Своим.").await;
    assert_eq!(host.last().buttons().filter(|button| button.label.starts_with("Только")).count(), 1);
    host.say_in(common, "/tell Гаснут фонари.").await;
    assert!(host.sees_in(common, "Гаснут фонари.").await.text.starts_with("Слово ведущего"));
    assert_clean(&party.telegram).await;
}

#[tokio::test]
async fn a_long_premise_is_an_excerpt_in_the_lobby_and_whole_in_the_game() {
    let party = Party::lobby(1, 2).await;
    let [host, guest] = party.seats();
    party.panel(&["Настройки", "Завязка", "Завязка войны"]).await;
    host.say(format!("Погас маяк. {}", "Море шумит. ".repeat(200)).as_str()).await;
    host.say("Корабли не вернулись.").await;
    assert!(guest.has_read("Погас маяк.") && !guest.has_read("Корабли не вернулись."));
    guest.tap("Завязка целиком").await;
    assert_eq!(guest.times_read("Корабли не вернулись."), 1);
    party.gathering.begin().await;
    assert_eq!(guest.times_read("Корабли не вернулись."), 2);
    assert!(book(guest).await.contains("Корабли не вернулись."));
    assert_clean(&party.telegram).await;
}

fn has_picture(player: &Player, caption: &str) -> bool {
    photos(&player.table, player.id).iter().any(|photo| photo.text.contains(caption))
}

#[tokio::test]
async fn a_picture_joins_a_tale_and_is_as_secret_as_its_words() {
    let party = Party::begun(1, 3).await;
    let [host, enemy, comrade] = party.seats();
    host.say("/tell Вот брод.").await;
    host.say(photo(64, 48, "Схема брода")).await;
    host.tap("Только").await;
    for (player, told) in [(comrade, true), (enemy, false)] {
        assert_eq!((has_picture(player, "Схема брода"), book(player).await.contains("<img alt")), (told, told));
    }
    assert_clean(&party.telegram).await;
}

#[tokio::test]
async fn a_map_joins_the_premise_and_goes_on_to_the_rematch() {
    let party = Party::lobby(1, 2).await;
    let [host, guest] = party.seats();
    party.panel(&["Настройки", "Завязка", "Завязка войны"]).await;
    host.say("Погас маяк.").await;
    host.tap("Завязка войны").await;
    host.say(photo(64, 48, "Карта пролива")).await;
    party.gathering.begin().await;
    assert!(guest.has_read("Погас маяк.") && has_picture(guest, "Карта пролива"));
    party.panel(&["Отменить игру", "Подтверждаю", "Сыграть ещё раз"]).await;
    assert!(!has_picture(host, "Карта пролива"));
    host.tap("Завязка целиком").await;
    assert!(has_picture(host, "Карта пролива"));
    assert_clean(&party.telegram).await;
}
