//! What holds a deadline back.

use std::time::Duration;

use super::running::RunningBot;
use crate::{
    campaign::{HOUR, Time},
    engine::{Slot, Urgency, samples::*},
    sandbox::telegram::{Mishap, Trouble},
    store::{self, Change, Commit, Wake},
};

/// Gives the campaign a deadline and jumps to it. Whatever a wake does, it moves the deadline.
async fn fall_due(running: &RunningBot) -> Time {
    let deadline = running.clock.now() + HOUR;
    let changes = vec![Change::Wake(campaign(), Wake::Deadline(deadline))];
    running.store.commit(&Commit { changes, ..Commit::default() }).await.unwrap();
    running.clock.jump_to(deadline);
    deadline
}

async fn assert_held_until_calm(running: &RunningBot) {
    let deadline = fall_due(running).await;
    tokio::time::sleep(Duration::from_millis(500)).await;
    assert_eq!(running.probe.next_deadline().await, Some(deadline));
    running.telegram.calm();
    running.settle().await;
    assert_ne!(running.probe.next_deadline().await, Some(deadline));
}

#[tokio::test]
async fn no_deadline_fires_before_its_prompt_has_left() {
    let running = RunningBot::open().await;
    let chat = running.person().await.id;
    running.telegram.disturb(Trouble::new(Mishap::BadGateway).in_chat(chat));
    running.post([store::encode(&prompt(chat, "#asked"))]).await;
    assert_held_until_calm(&running).await;
}

#[tokio::test]
async fn no_deadline_fires_while_updates_may_be_waiting_at_telegram() {
    let running = RunningBot::open().await;
    running.settle().await;
    running.telegram.disturb(Trouble::new(Mishap::Silence).on("getUpdates"));
    assert_held_until_calm(&running).await;
}

#[tokio::test]
async fn news_that_cannot_leave_holds_no_deadline() {
    let running = RunningBot::open().await;
    let chat = running.person().await.id;
    running.telegram.disturb(Trouble::new(Mishap::BadGateway).in_chat(chat));
    running.post([store::encode(&news(chat, "#news"))]).await;
    let deadline = fall_due(&running).await;
    running.until(async || running.probe.next_deadline().await != Some(deadline)).await;
    assert!(running.texts(chat).is_empty());
}

#[tokio::test]
async fn a_prompt_repeated_on_request_holds_no_deadline() {
    let running = RunningBot::open().await;
    let chat = running.person().await.id;
    running.telegram.disturb(Trouble::new(Mishap::BadGateway).in_chat(chat));
    running.post([store::encode(&replace(chat, Urgency::Asked, Slot::Decision(1), "#again"))]).await;
    let deadline = fall_due(&running).await;
    running.until(async || running.probe.next_deadline().await != Some(deadline)).await;
    assert!(running.texts(chat).is_empty());
}

#[tokio::test]
async fn a_next_screen_holds_the_deadline_even_after_collapsing_into_a_repeat() {
    let running = RunningBot::open().await;
    let chat = running.person().await.id;
    running.telegram.disturb(Trouble::new(Mishap::BadGateway).in_chat(chat));
    let screens = [Urgency::Prompt, Urgency::Asked].map(|urgency| replace(chat, urgency, Slot::Decision(1), "#next"));
    running.post(screens.iter().map(store::encode)).await;
    assert_held_until_calm(&running).await;
}
