//! The host hears who joins, and judges the sheets.

use crate::kit::{DAY, HOUR, MINUTE, Party, Player, assert_clean, assert_names};

const WAITING: &str = "Анкета у ведущего";
const LIFE: &str = "Профессиональный солдат!";

async fn reviewing(count: usize, pace: &str) -> Party {
    let party = Party::lobby(1, count).await;
    party.host().say(pace).await;
    party.panel(&["Настройки", "Принимать анкеты"]).await;
    party.gathering.begin().await;
    party
}

async fn finish(player: &Player) {
    player.decide(&player.prompt(), &[]).await;
}

fn is_living(player: &Player) -> bool {
    player.prompts().iter().any(|prompt| prompt.buttons().any(|button| button.label.contains(LIFE)))
}

#[tokio::test]
async fn one_growing_message_tells_the_host_who_joins_and_leaves() {
    let party = Party::lobby(1, 4).await;
    let [host, _, _, last] = party.seats();
    host.sees("В игру вступают: Борис, Вера, Глеб. Всего игроков: 4.").await;
    last.menu("/leave", &[]).await;
    host.sees("В игру вступают: Борис, Вера. Из набора уходит Глеб. Всего игроков: 3.").await;
    assert_eq!(host.times_read("Всего игроков"), 1);
    party.pass(10 * MINUTE).await;
    last.follow(&party.gathering.link).await;
    assert!(host.last().text.ends_with("В игру вступают: Глеб. Всего игроков: 4."));
    assert_eq!([host, last].map(|player| player.times_read("Всего игроков")), [2, 0]);
}

#[tokio::test]
async fn a_sheet_is_returned_with_a_note_and_then_accepted() {
    let party = reviewing(2, "/pace дни").await;
    let [host, guest] = party.seats();
    finish(host).await;
    finish(guest).await;
    guest.sees(WAITING).await;
    guest.say("Ещё слово.").await;
    guest.sees("если он её вернёт").await;
    let first = host.sees("Новая анкета").await;
    assert_eq!(host.times_read("Новая анкета"), 1);
    host.tap("Вернуть…").await;
    host.say("Добавь нрав.").await;
    guest.sees("доработать анкету:\nДобавь нрав.").await;
    guest.tap("Характер").await;
    guest.say("Упрямый.").await;
    finish(guest).await;
    assert!(host.sees("Анкета после доработки").await.text.contains("Упрямый."));
    assert!(!host.tap_on(&first, "Принять").await.text.is_empty() && !is_living(guest));
    host.tap("Принять").await;
    assert!(guest.has_read("Твоя анкета принята") && is_living(guest) && is_living(host));
    assert_clean(&party.telegram).await;
}

#[tokio::test]
async fn silence_accepts_a_sheet_when_its_player_was_told() {
    for (pace, wait) in [("/pace дни", 8 * HOUR), ("/pace вечер", 5 * MINUTE), ("/pace нет", DAY)] {
        let party = reviewing(2, pace).await;
        let [host, guest] = party.seats();
        finish(host).await;
        finish(guest).await;
        let (told, due) = (guest.sees(WAITING).await, party.next_wake().await.unwrap());
        assert!(due - party.now().await >= wait - MINUTE, "{pace}");
        assert_names(&told, due, 180);
        party.jump().await;
        assert!(is_living(guest) && host.has_read("анкета принята") && !guest.has_read("Игра ждёт тебя"), "{pace}");
    }
}

#[tokio::test]
async fn no_sheet_waits_once_the_setting_is_off_or_the_host_is_gone() {
    for (command, labels) in [("/host", &["Настройки", "Принимать анкеты"][..]), ("/forget", &["Подтверждаю"])]
    {
        let party = reviewing(3, "/pace дни").await;
        let [host, one, other] = party.seats();
        for player in [host, one, other] {
            finish(player).await;
        }
        assert!(!is_living(one));
        host.menu(command, labels).await;
        assert!(is_living(one) && is_living(other), "{command}");
    }
}

#[tokio::test]
async fn a_nudge_in_the_secret_steps_names_nobody() {
    let party = Party::refereed(1, 3).await;
    let [host, one, other] = party.seats();
    while !one.prompts().iter().any(|prompt| prompt.text.contains("План")) {
        party.gathering.close_step().await;
    }
    one.decide(&one.prompt(), &[]).await;
    party.panel(&["Поторопить"]).await;
    assert_eq!([host, one, other].map(|player| player.times_read("Игра ждёт тебя")), [0, 0, 1]);
    assert!(!host.sees("останется тайной и для тебя").await.text.contains("Ждём"));
}
