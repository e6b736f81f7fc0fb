//! A club's wall.

use crate::{
    forget::forget,
    heirs::{LINE, first_war, next_generation, two_in_private},
    kit::{Browser, DAY, Gathering, Player, Table, assert_clean, assert_omits, assert_says},
};

/// The page, as `/memorial` gives it now.
pub async fn wall(reader: &Player) -> String {
    assert_says(&reader.send("/memorial").await, "Стена-памяти.html");
    String::from_utf8(reader.document("Стена-памяти.html").await).unwrap()
}

#[tokio::test]
async fn a_finished_game_stands_on_the_wall_with_faces_fates_and_lines_and_no_scores() {
    let table = Table::rigged(1).await;
    let game = Gathering::in_private(&table, 2).await;
    assert_says(&game.players[0].send("/memorial").await, "пока нет");
    let game = first_war(game).await;
    let boris = &game.players[1];
    assert_says(&boris.sees("#эпилог").await.text, "/memorial");

    let short = boris.send("/MEMORIAL").await;
    for words in ["1 война, 2 имени", "Анна Ким — ", "Твои персонажи", "Снять со стены: Башмачкин"]
    {
        assert_says(&short, words);
    }
    let page = wall(boris).await;
    assert!(page.find("Анна Ким").unwrap() < page.find("Башмачкин Акакий").unwrap());
    assert_says(&page, LINE);
    assert_says(&page, "не оставила ни строчки");
    assert_eq!(page.matches("data:image/jpeg").count(), 1);
    for score in ["Побед", "Благополучие"] {
        assert_omits(&(page.clone() + &short), score);
    }
    assert_clean(&table.telegram).await;
}

#[tokio::test]
async fn games_of_one_common_chat_share_a_wall_that_only_their_people_can_ask_for() {
    let table = Table::rigged(1).await;
    let first = first_war(Gathering::in_groups(&table, 2).await).await;
    let (anna, common) = (&first.players[0], first.common);
    assert_says(&table.transcript(common), "на стене памяти клуба");
    let others = vec![table.player("Вера"), table.player("Глеб")];
    others.iter().for_each(|player| player.join(common).unwrap());
    assert_says(&others[0].send_in(common, "/memorial").await, "только тем, кто играл");

    let second = Gathering::seat(others, common).await;
    second.introduce().await;
    let running = anna.send_in(common, "/memorial").await;
    assert_says(&running, "1 война");
    assert_omits(&running, "Вера Ким");
    assert_says(&second.players[0].send("/memorial").await, "пока нет");
    second.skip_to_the_end().await;
    let both = second.players[1].send_in(common, "/memorial").await;
    for words in ["2 войны, 4 имени", "Вера Ким", "Анна Ким", "Стена-памяти.html"] {
        assert_says(&both, words);
    }
    assert_omits(&both, "Твои персонажи");
    assert_clean(&table.telegram).await;
}

#[tokio::test]
async fn a_rematch_is_of_the_same_club_and_another_game_is_not() {
    let first = two_in_private().await;
    let (anna, boris) = (&first.players[0], &first.players[1]);
    anna.menu("/host", &["Сыграть ещё раз"]).await;
    let link = boris.link_in(boris.id, "?start=j").await;
    for player in [anna, boris] {
        player.follow(&link).await;
    }
    first.introduce().await;
    first.skip_to_the_end().await;
    assert_says(&boris.send("/memorial").await, "2 войны, 4 имени");

    let apart = Gathering::seat(vec![boris.clone(), boris.table.player("Вера")], boris.id).await;
    apart.introduce().await;
    apart.skip_to_the_end().await;
    let own = boris.send("/memorial").await;
    assert_says(&own, "1 война, 2 имени");
    assert_eq!((own.matches("Снять со стены").count(), own.matches("Стена: ").count()), (3, 2));
    let list = boris.sees("Твои персонажи").await;
    let earlier = list.buttons().filter(|button| button.label.starts_with("Стена: ")).nth(1).unwrap();
    let mark = boris.table.mark();
    boris.press(boris.id, list.id, earlier.data().unwrap()).await;
    assert_says(&boris.table.since(mark, boris.id), "2 войны");
    assert_says(
        &apart.players[1].press(apart.players[1].id, apart.players[1].last().id, earlier.data().unwrap()).await.text,
        "только тем",
    );
}

#[tokio::test]
async fn a_player_keeps_their_character_off_the_wall_and_their_family_from_others() {
    let first = two_in_private().await;
    let (anna, boris, vera) = (&first.players[0], &first.players[1], &first.players[0].table.player("Вера"));
    assert_says(&boris.tap("Не помещать на стену").await.text, "снят со стены");
    let page = wall(anna).await;
    for trace in ["Башмачкин", LINE, "data:image/jpeg"] {
        assert_omits(&page, trace);
    }
    assert_omits(&anna.send("/memorial").await, "Башмачкин");
    next_generation(&first, &[anna, vera]).await;
    assert_says(&vera.tap_through(&["Выбрать семью"]).await, "не осталось");

    anna.table.pass(100 * DAY).await;
    assert_says(&boris.send("/memorial").await, "не на стене");
    assert_says(&boris.tap("На стену: Башмачкин").await.text, "снова на стене");
    assert_says(&wall(anna).await, "data:image/jpeg");
}

#[tokio::test]
async fn the_wall_outlives_its_games_by_two_years_and_then_nothing_is_left() {
    let table = Table::rigged(1).await;
    let game = first_war(Gathering::in_groups(&table, 2).await).await;
    let anna = &game.players[0];
    table.pass(729 * DAY).await;
    assert_omits(&table.backup().await, "\"state\"");
    assert_says(&wall(anna).await, LINE);
    assert_says(&anna.send_in(game.common, "/memorial").await, "Анна Ким");
    table.pass(3 * DAY).await;
    assert_says(&anna.send("/memorial").await, "пока нет");
    let backup = table.backup().await;
    for trace in ["club", "\"people\"", "Ким"] {
        assert_omits(&backup, trace);
    }
}

#[tokio::test]
async fn a_club_that_everyone_has_left_is_erased() {
    let game = two_in_private().await;
    for player in &game.players {
        forget(player).await;
    }
    assert_omits(&game.players[0].table.backup().await, "campaign:");
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn the_page_loads_nothing_fits_a_phone_and_keeps_peoples_text_as_text() {
    let game = Gathering::in_private(&Table::rigged(1).await, 2).await;
    let (anna, name) = (&game.players[0], "<img src=x>ШШШШШШШШШШШШШШШШШШШШШШШШШШШШ");
    game.begin().await;
    anna.tap("За женщину").await;
    anna.say(name).await;
    game.skip_to_the_end().await;
    let folder = tempfile::TempDir::new().unwrap();
    let file = folder.path().join("wall.html");
    std::fs::write(&file, wall(anna).await).unwrap();

    let browser = Browser::start().await;
    browser.resize(360, 700).await;
    browser.open(&format!("file://{}", file.display())).await;
    assert!(browser.texts("h4").await.iter().any(|shown| shown == name));
    let overflow = "document.documentElement.scrollWidth - document.documentElement.clientWidth";
    assert_eq!(browser.evaluate(overflow).await, 0);
    assert_eq!(browser.close().await, [""; 0]);
}

#[tokio::test]
async fn one_who_left_in_mid_game_is_told_of_the_wall_and_can_keep_off_it() {
    let game = Gathering::in_private(&Table::rigged(1).await, 3).await;
    let (anna, vera) = (&game.players[0], &game.players[2]);
    game.introduce().await;
    vera.menu("/leave", &["Подтверждаю"]).await;
    game.skip_to_the_end().await;
    assert_says(&wall(anna).await, "Вера Ким");
    vera.tap_on(&vera.sees("теперь на стене памяти").await, "Не помещать").await;
    assert_omits(&wall(anna).await, "Вера Ким");
}
