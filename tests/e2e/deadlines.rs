//! The pace: deadlines that are true, quiet hours, reminders and downtime.

use crate::kit::{DAY, HOUR, MINUTE, MORNING, Party, assert_clean, assert_names};

const MOSCOW: i64 = 180;
const REMINDER: &str = "Игра ждёт тебя";

/// Gives how long after the morning the second player's prompt closed, to ten minutes.
async fn assert_true(party: &Party, east: i64) -> i64 {
    let prompt = party.seats::<2>()[1].prompt();
    let deadline = party.outwait(&prompt).await;
    assert_names(&prompt, deadline, east);
    (deadline - MORNING) / (10 * MINUTE) * (10 * MINUTE)
}

#[tokio::test]
async fn a_day_of_the_default_pace_does_not_count_the_night() {
    let party = Party::begun(1, 2).await;
    assert_eq!(assert_true(&party, MOSCOW).await, 34 * HOUR);
}

#[tokio::test]
async fn an_evening_gives_ten_minutes_to_write_and_five_to_choose() {
    let party = Party::lobby(1, 2).await;
    party.host().say("/pace За вечер").await;
    party.host().sees("На главные решения — 5 мин, на остальные — 90 с, на персонажа и посты — 10 мин.").await;
    party.gathering.begin().await;
    let creation = party.outwait(&party.host().prompt()).await;
    assert!((10 * MINUTE..15 * MINUTE).contains(&(creation - MORNING)));
    let life = party.host().prompt();
    let deadline = party.outwait(&life).await;
    assert_names(&life, deadline, MOSCOW);
    assert!((5 * MINUTE..6 * MINUTE).contains(&(deadline - creation)));
}

#[tokio::test]
async fn without_deadlines_a_week_changes_nothing() {
    let party = Party::lobby(1, 2).await;
    party.host().say("/pace нет").await;
    party.gathering.begin().await;
    let prompt = party.host().sees("Срока нет").await;
    party.pass(7 * DAY).await;
    assert_eq!(party.host().last().id, prompt.id);
    party.gathering.close_step().await;
    party.host().sees("Чем ты живёшь?").await;
}

#[tokio::test]
async fn a_deadline_is_true_after_a_change_of_pace() {
    let party = Party::begun(1, 2).await;
    party.pass(HOUR).await;
    party.host().say("/pace 6ч 2ч").await;
    party.seats::<2>()[1].sees("Ведущий сменил темп").await;
    assert_eq!(assert_true(&party, MOSCOW).await, 7 * HOUR);
}

#[tokio::test]
async fn a_deadline_is_true_after_a_change_of_zone() {
    let party = Party::begun(1, 2).await;
    party.panel(&["Настройки", "Темп", "Часовой пояс", "Другое"]).await;
    party.host().say("utc+5:30").await;
    assert!(party.host().prompt().text.contains("UTC+5:30"));
    assert_eq!(assert_true(&party, 330).await, 34 * HOUR);
}

#[tokio::test]
async fn a_deadline_is_true_after_a_change_of_quiet_hours() {
    let party = Party::begun(1, 2).await;
    party.panel(&["Настройки", "Темп", "Тихие часы", "Без тихих часов"]).await;
    assert_eq!(assert_true(&party, MOSCOW).await, DAY);
}

#[tokio::test]
async fn a_deadline_is_true_after_an_extension_and_so_is_the_board() {
    let party = Party::begun_in_groups(1, 2).await;
    party.panel(&["Продлить на 8 ч"]).await;
    party.host().sees_in(party.gathering.common, "Ведущий продлил сроки на 8 ч").await;
    let board = party.host().sees_in(party.gathering.common, "Срок:").await;
    assert_eq!(assert_true(&party, MOSCOW).await, 52 * HOUR);
    assert!(board.text.contains("Срок: 14:0") && board.text.contains("13 января"), "{}", board.text);
}

#[tokio::test]
async fn a_pause_stops_the_clock_and_the_deadline_is_true_after_it() {
    let party = Party::begun(1, 2).await;
    let [_, guest] = party.seats();
    party.panel(&["Пауза"]).await;
    guest.sees("Ведущий объявил паузу").await;
    party.pass(3 * DAY).await;
    assert!(guest.prompt().text.contains("часы стоят") && !guest.has_read(REMINDER));
    party.panel(&["Продолжить"]).await;
    guest.sees("часы снова идут").await;
    assert_eq!(assert_true(&party, MOSCOW).await, 3 * DAY + 34 * HOUR);
}

#[tokio::test]
async fn a_forgotten_pause_lifts_after_two_weeks() {
    let party = Party::begun(1, 2).await;
    party.panel(&["Пауза"]).await;
    party.host().sees("она кончится 25 января").await;
    party.pass(14 * DAY + HOUR).await;
    assert_eq!(assert_true(&party, MOSCOW).await, 14 * DAY + 34 * HOUR);
}

#[tokio::test]
async fn messages_come_silently_at_night_and_aloud_by_day() {
    let party = Party::begun(1, 2).await;
    let [_, guest] = party.seats();
    assert!(!guest.prompt().silent);
    party.pass(14 * HOUR).await;
    party.gathering.close_step().await;
    assert!(guest.sees("Ведущий закрыл шаг").await.silent && guest.prompt().silent);
    // Asked at midnight, so the clock starts at nine.
    assert_eq!(assert_true(&party, MOSCOW).await, DAY + 33 * HOUR);
    assert!(!guest.sees(REMINDER).await.silent);
}

#[tokio::test]
async fn one_reminder_comes_and_only_to_the_awaited() {
    let party = Party::begun(1, 2).await;
    let [host, guest] = party.seats();
    host.decide(&host.prompt(), &[]).await;
    let deadline = party.outwait(&guest.prompt()).await;
    assert_eq!([host, guest].map(|player| player.times_read(REMINDER)), [0, 1]);
    assert_names(&guest.sees(REMINDER).await, deadline, MOSCOW);
}

#[tokio::test]
async fn a_reminder_does_not_keep_a_deadline_that_has_moved() {
    let party = Party::begun(1, 2).await;
    let [_, guest] = party.seats();
    party.jump().await;
    let reminder = guest.sees(REMINDER).await;
    party.panel(&["Продлить на 24 ч"]).await;
    assert!(party.reread(&reminder).text.contains("срок с тех пор изменился"));
    assert_true(&party, MOSCOW).await;
}

#[tokio::test]
async fn a_two_day_outage_costs_nobody_a_turn() {
    let party = Party::begun(1, 2).await;
    let [host, guest] = party.seats();
    party.gathering.close_step().await;
    host.decide(&host.prompt(), &["Профессиональный солдат!"]).await;
    guest.tap("Пью, чтобы забыть").await;
    let before = guest.prompt();
    party.pass(HOUR).await;
    party.stop_bot().await;
    party.pass(2 * DAY).await;
    party.start_bot().await;

    guest.sees("Бот не работал 2 дня.").await;
    let [again] = &guest.prompts()[..] else { panic!("{}", guest.tail(guest.id)) };
    assert!(again.id > before.id && again.text.contains("Выбрано: без занятия, «Пью"), "{}", again.text);
    assert!(host.last().text.contains("Твой выбор: «Профессиональный солдат!»"));
    assert_eq!(assert_true(&party, MOSCOW).await, 2 * DAY + 34 * HOUR);
    assert_clean(&party.telegram).await;
}

#[tokio::test]
async fn an_outage_in_an_evening_game_leaves_the_minutes_that_were_left() {
    let party = Party::begun(1, 2).await;
    party.host().say("/pace вечер").await;
    party.stop_bot().await;
    party.pass(2 * DAY).await;
    party.start_bot().await;
    assert_eq!(assert_true(&party, MOSCOW).await, 2 * DAY + 10 * MINUTE);
}
