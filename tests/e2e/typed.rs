//! Lengths and zones as people type them.

use crate::kit::{Party, assert_clean};

#[tokio::test]
async fn the_host_sees_how_a_typed_pace_was_read() {
    let party = Party::lobby(1, 1).await;
    let host = party.host();
    for (typed, shown) in [
        ("1ч30м", "— 1 ч 30 мин, на остальные — 30 мин."),
        ("1д12ч 8ч", "— 36 ч, на остальные — 8 ч."),
        ("сутки", "— 24 ч, на остальные — 8 ч."),
        ("half an hour", "— 30 мин, на остальные — 10 мин."),
        ("2ч 30м", "— 2 ч, на остальные — 30 мин."),
        ("2ч 15м", "Один срок пишется слитно"),
        ("месяц", "Нужны сроки с единицами"),
        ("10 дней", "от 30 секунд до 7 дней"),
        ("1ч 2ч", "Второй срок вышел длиннее первого"),
    ] {
        host.say(format!("/pace {typed}").as_str()).await;
        assert!(host.last().text.contains(shown), "{typed}: {}", host.tail(host.id));
    }
    assert_clean(&party.telegram).await;
}

#[tokio::test]
async fn a_host_who_does_not_play_sees_the_reading_in_a_running_game() {
    let party = Party::refereed(1, 2).await;
    party.host().say("/pace 1,5 часа").await;
    assert!(party.host().has_read("— 1 ч 30 мин, на остальные — 30 мин."));
}

#[tokio::test]
async fn a_zone_is_typed_as_a_city_or_an_offset_and_a_pace_by_its_name() {
    let party = Party::lobby(1, 1).await;
    let host = party.host();
    for (typed, shown) in [("Омск", "UTC+6"), ("мск+2", "UTC+5"), ("+0300", "UTC+3"), ("МСК", "МСК")] {
        party.panel(&["Настройки", "Темп", "Часовой пояс", "Другое"]).await;
        host.say("Москва +3").await;
        host.say(typed).await;
        assert!(host.last().text.contains(&format!("до 09:00 {shown}")), "{typed}: {}", host.tail(host.id));
    }
    assert_eq!(host.times_read("можно понять по-разному"), 4);
    host.tap("Свои сроки").await;
    host.say("без сроков").await;
    assert!(host.last().text.contains("Играем без сроков."));
}
