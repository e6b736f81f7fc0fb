//! What delivery's calls do in a chat.

use super::running::PostOffice;
use crate::{
    engine::{Outgoing, samples::*},
    sandbox::telegram::{Mishap, Standing, Trouble},
    store,
};

#[tokio::test]
async fn a_slot_is_amended_until_it_is_freed_and_an_edit_that_changes_nothing_is_not_sent() {
    let office = PostOffice::open().await;
    let chat = office.person().await.id;
    office.send(&[amend(chat, "#early", false), prompt(chat, "#asked")]).await;
    let [(message, _)] = office.messages(chat)[..] else { panic!("one message") };
    office.send(&[edit(chat, message, "#asked"), amend(chat, "#answered", true), amend(chat, "#late", false)]).await;
    assert_eq!(office.texts(chat), ["#answered"]);
    office.telegram.read(|world| assert_eq!((world.count("editMessageText"), world.refused()), (1, &[][..])));
}

#[tokio::test]
async fn buttons_whose_message_was_deleted_are_sent_anew() {
    let office = PostOffice::open().await;
    let person = office.person().await;
    office.send(&[prompt(person.id, "#asked")]).await;
    person.delete(person.id, office.messages(person.id)[0].0).unwrap();
    office
        .send(&[amend(person.id, "#again", false), news(person.id, "#news"), amend(person.id, "#closed", true)])
        .await;
    assert_eq!(office.texts(person.id), ["#news", "#closed"]);
}

#[tokio::test]
async fn a_refused_or_damaged_letter_is_dropped_and_the_next_leaves() {
    let office = PostOffice::open().await;
    let (blocker, reader) = (office.person().await, office.person().await);
    blocker.set_blocked(true);
    office.post([b"1 {".to_vec()]).await;
    office.send(&[news(blocker.id, "#lost"), news(reader.id, "#a < b"), news(reader.id, "#next")]).await;
    assert_eq!((office.texts(blocker.id), office.texts(reader.id)), (vec![], vec!["#next".to_owned()]));
}

#[tokio::test]
async fn letters_follow_a_group_to_its_new_id_and_out_of_a_deleted_topic() {
    let office = PostOffice::open().await;
    let person = office.person().await;
    let old = person.found_group("Штаб");
    person.set_bot(old, Standing::Member).unwrap();
    let new = person.upgrade(old).unwrap();
    let topic = person.open_topic(new, "Игра").unwrap();
    person.delete_topic(new, topic).unwrap();
    let lone = |letter| Outgoing { campaign: None, ..letter };
    office.send(&[news(old, "#1"), news(old, "#2")].map(lone)).await;
    office.send(&[Outgoing { topic: Some(topic), ..news(new, "#3") }].map(lone)).await;
    assert_eq!(office.texts(new), ["#1", "#2", "#3"]);
}

#[tokio::test]
async fn order_survives_a_429_a_502_and_garbage_and_a_silent_chat_holds_up_no_other() {
    let office = PostOffice::open().await;
    let (silent, troubled) = (office.person().await.id, office.person().await.id);
    office.telegram.disturb(Trouble::new(Mishap::Silence).in_chat(silent));
    for mishap in [Mishap::TooManyRequests(1), Mishap::BadGateway, Mishap::Garbage] {
        office.telegram.disturb(Trouble::new(mishap).in_chat(troubled).times(1));
    }
    office.post([news(silent, "#0"), news(troubled, "#1"), news(troubled, "#2")].iter().map(store::encode)).await;
    office.telegram.until(|world| world.messages(troubled).any(|it| it.text == "#2").then_some(())).await;
    assert!(office.texts(silent).is_empty());
    office.telegram.calm();
    office.settle().await;
    assert_eq!([office.texts(silent), office.texts(troubled)].concat(), ["#0", "#1", "#2"]);
}
