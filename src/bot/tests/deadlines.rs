//! What holds a deadline back.

use std::time::Duration;

use super::running::PostOffice;
use crate::{
    campaign::{HOUR, Time},
    engine::samples::*,
    sandbox::telegram::{Mishap, Trouble},
    store::{self, Change, Commit, Wake},
};

/// Gives the campaign a deadline and jumps to it. Whatever a wake does, it moves the deadline.
async fn fall_due(office: &PostOffice) -> Time {
    let deadline = office.clock.now() + HOUR;
    let changes = vec![Change::Wake(campaign(), Wake::Deadline(deadline))];
    office.store.commit(&Commit { changes, ..Commit::default() }).await.unwrap();
    office.clock.jump_to(deadline);
    deadline
}

async fn assert_held_until_calm(office: &PostOffice) {
    let deadline = fall_due(office).await;
    tokio::time::sleep(Duration::from_millis(500)).await;
    assert_eq!(office.window.next_deadline().await, Some(deadline));
    office.telegram.calm();
    office.settle().await;
    assert_ne!(office.window.next_deadline().await, Some(deadline));
}

#[tokio::test]
async fn no_deadline_fires_before_its_prompt_has_left() {
    let office = PostOffice::open().await;
    let chat = office.person().await.id;
    office.telegram.disturb(Trouble::new(Mishap::BadGateway).in_chat(chat));
    office.post([store::encode(&prompt(chat, "#asked"))]).await;
    assert_held_until_calm(&office).await;
}

#[tokio::test]
async fn no_deadline_fires_while_updates_may_be_waiting_at_telegram() {
    let office = PostOffice::open().await;
    office.settle().await;
    office.telegram.disturb(Trouble::new(Mishap::Silence).on("getUpdates"));
    assert_held_until_calm(&office).await;
}

#[tokio::test]
async fn news_that_cannot_leave_holds_no_deadline() {
    let office = PostOffice::open().await;
    let chat = office.person().await.id;
    office.telegram.disturb(Trouble::new(Mishap::BadGateway).in_chat(chat));
    office.post([store::encode(&news(chat, "#news"))]).await;
    let deadline = fall_due(&office).await;
    office.until(async || office.window.next_deadline().await != Some(deadline)).await;
    assert!(office.texts(chat).is_empty());
}
