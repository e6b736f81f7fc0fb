//! Every page of the host's settings, and what the players see of it.

use crate::kit::{Party, assert_clean};

async fn open(party: &Party, labels: &[&str]) {
    party.panel(&[&["Настройки"], labels].concat()).await;
}

#[tokio::test]
async fn a_war_is_picked_ready_made_or_named_by_hand() {
    let party = Party::lobby(1, 2).await;
    let [host, guest] = party.seats();
    open(&party, &["Война и стороны", "Островная война"]).await;
    guest.sees("Островная война · набор").await;
    host.tap("Своё название").await;
    host.say("Война из-за маяка").await;
    host.tap("Переименовать: Материк").await;
    host.say("архипелаг").await;
    host.sees("Это имя уже занято").await;
    host.say("Большая земля").await;
    assert!(guest.sees("Война из-за маяка · набор").await.text.contains("Большая земля\nБорис"));
    assert_clean(&party.telegram).await;
}

#[tokio::test]
async fn the_hosts_texts_are_read_where_they_belong_and_can_be_erased() {
    let party = Party::lobby(1, 2).await;
    let [host, guest] = party.seats();
    open(&party, &["Война и стороны", "Островная война", "Назад", "Завязка"]).await;
    for (page, text) in [("Завязка войны", "Погас маяк."), ("Материк", "Там хлеб."), ("Война", "Зажгли костры.")]
    {
        host.tap(page).await;
        host.say(text).await;
    }
    assert!(guest.sees("Погас маяк.").await.text.contains("Материк — Там хлеб."));
    host.tap("✓ Материк").await;
    host.tap("Стереть").await;
    party.gathering.begin().await;
    assert!(guest.sees("Погас маяк.").await.text.contains("#довойны"));
    assert!(!guest.has_read("Там хлеб.") && !guest.has_read("Зажгли костры."));
    party.gathering.skip_until("выбирает командира").await;
    assert!(guest.sees("Зажгли костры.").await.text.contains("#война"));
}

#[tokio::test]
async fn every_pace_shows_on_the_players_cards() {
    let party = Party::lobby(1, 2).await;
    let [host, guest] = party.seats();
    let card = guest.last();
    open(&party, &["Темп"]).await;
    for (taps, typed, shown) in [
        (&["За вечер"][..], None, "на персонажа и посты — 10 мин.\n"),
        (&["Без сроков"], None, "Играем без сроков."),
        (&["Свои сроки"], Some("2 дня, 12 часов"), "— 2 дня, на остальные — 12 ч."),
        (&["По дням"], None, "— 24 ч, на остальные — 8 ч. С 23:00 до 09:00 МСК"),
        (&["Тихие часы", "01–10"], None, "С 01:00 до 10:00 МСК"),
        (&["Тихие часы", "Другое"], Some("с 22 до 7"), "С 22:00 до 07:00 МСК"),
        (&["Часовой пояс", "Екатеринбург"], None, "до 07:00 UTC+5"),
        (&["Часовой пояс", "Другое"], Some("asia/omsk"), "до 07:00 UTC+6"),
        (&["Тихие часы", "Без тихих часов"], None, "на остальные — 8 ч.\n"),
    ] {
        for label in taps {
            assert_eq!(host.tap(label).await.text, "", "{label}");
        }
        if let Some(text) = typed {
            host.say(text).await;
        }
        assert!(party.reread(&card).text.contains(shown), "{shown}: {}", party.reread(&card).text);
    }
}

#[tokio::test]
async fn a_pace_that_cannot_be_read_gets_a_hint_and_the_same_question() {
    let party = Party::lobby(1, 1).await;
    let host = party.host();
    for (taps, typed, hint, question) in [
        (&["Темп", "Свои сроки"][..], "побыстрее", "Нужны сроки с единицами", "Напиши срок"),
        (&["Темп", "Тихие часы", "Другое"], "ночью", "Нужны два целых часа", "с какого часа"),
        (&["Темп", "Часовой пояс", "Другое"], "Атлантида", "Такого часового пояса", "Напиши часовой пояс"),
    ] {
        open(&party, taps).await;
        host.say(typed).await;
        assert!(host.has_read(hint) && host.last().text.contains(question), "{}", host.tail(host.id));
    }
}

#[tokio::test]
async fn the_war_and_the_seats_are_fixed_once_the_game_has_begun() {
    let party = Party::lobby(1, 2).await;
    let [host, guest] = party.seats();
    open(&party, &["Компьютер", "4"]).await;
    guest.sees("компьютер ×3").await;
    party.gathering.begin().await;
    assert_eq!(host.tap("Без компьютера").await.text, "Игра уже идёт.");
    open(&party, &[]).await;
    assert_eq!(
        host.last().buttons().map(|button| button.label.as_str()).collect::<Vec<_>>(),
        ["Завязка", "Темп", "Компьютер", "Рассказчик: только итоги", "Принимать анкеты"]
    );
    guest.say("/pace вечер").await;
    guest.sees("Это может только ведущий").await;
}

#[tokio::test]
async fn the_language_changes_for_everyone_and_back() {
    let party = Party::lobby(1, 2).await;
    let [host, guest] = party.seats();
    open(&party, &["English"]).await;
    guest.sees("Main decisions get 24 h").await;
    host.tap("по-русски").await;
    guest.sees("На главные решения — 24 ч").await;
}
