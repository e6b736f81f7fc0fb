//! What delivery's calls do in a chat.

use super::running::RunningBot;
use crate::{
    engine::{Content, Outgoing, Slot, Urgency, samples::*},
    sandbox::telegram::{Mishap, Standing, Trouble},
    store,
};

#[tokio::test]
async fn a_slot_is_amended_until_it_is_freed_and_an_edit_that_changes_nothing_is_not_sent() {
    let running = RunningBot::open().await;
    let chat = running.person().await.id;
    running.send(&[amend(chat, "#early", false), prompt(chat, "#asked")]).await;
    let [(message, _)] = running.messages(chat)[..] else { panic!("one message") };
    running.send(&[edit(chat, message, "#asked"), amend(chat, "#answered", true), amend(chat, "#late", false)]).await;
    assert_eq!(running.texts(chat), ["#answered"]);
    running.telegram.read(|world| assert_eq!((world.count("editMessageText"), world.refused()), (1, &[][..])));
}

#[tokio::test]
async fn buttons_whose_message_was_deleted_are_sent_anew() {
    let running = RunningBot::open().await;
    let person = running.person().await;
    running.send(&[prompt(person.id, "#asked")]).await;
    person.delete(person.id, running.messages(person.id)[0].0).unwrap();
    running
        .send(&[amend(person.id, "#again", false), news(person.id, "#news"), amend(person.id, "#closed", true)])
        .await;
    assert_eq!(running.texts(person.id), ["#news", "#closed"]);
}

#[tokio::test]
async fn a_refused_or_damaged_message_is_dropped_and_the_next_leaves() {
    let running = RunningBot::open().await;
    let (blocker, reader) = (running.person().await, running.person().await);
    blocker.set_blocked(true);
    running.post([b"1 {".to_vec()]).await;
    running.send(&[news(blocker.id, "#lost"), news(reader.id, "#a < b"), news(reader.id, "#next")]).await;
    assert_eq!((running.texts(blocker.id), running.texts(reader.id)), (vec![], vec!["#next".to_owned()]));
}

#[tokio::test]
async fn messages_follow_a_group_to_its_new_id_and_out_of_a_deleted_topic() {
    let running = RunningBot::open().await;
    let person = running.person().await;
    let old = person.found_group("Штаб");
    person.set_bot(old, Standing::Member).unwrap();
    let new = person.upgrade(old).unwrap();
    let topic = person.open_topic(new, "Игра").unwrap();
    person.delete_topic(new, topic).unwrap();
    let lone = |outgoing| Outgoing { campaign: None, ..outgoing };
    running.send(&[news(old, "#1"), news(old, "#2")].map(lone)).await;
    running.send(&[Outgoing { topic: Some(topic), ..news(new, "#3") }].map(lone)).await;
    assert_eq!(running.texts(new), ["#1", "#2", "#3"]);
}

#[tokio::test]
async fn order_survives_a_429_a_502_and_garbage_and_a_silent_chat_holds_up_no_other() {
    let running = RunningBot::open().await;
    let (silent, troubled) = (running.person().await.id, running.person().await.id);
    running.telegram.disturb(Trouble::new(Mishap::Silence).in_chat(silent));
    for mishap in [Mishap::TooManyRequests(1), Mishap::BadGateway, Mishap::Garbage] {
        running.telegram.disturb(Trouble::new(mishap).in_chat(troubled).times(1));
    }
    running.post([news(silent, "#0"), news(troubled, "#1"), news(troubled, "#2")].iter().map(store::encode)).await;
    running.telegram.until(|world| world.messages(troubled).any(|it| it.text == "#2").then_some(())).await;
    assert!(running.texts(silent).is_empty());
    running.telegram.calm();
    running.settle().await;
    assert_eq!([running.texts(silent), running.texts(troubled)].concat(), ["#0", "#1", "#2"]);
}

fn edit_into(chat: i64, message: i32, text: &str, slot: Slot) -> Outgoing {
    outgoing(chat, Urgency::Reply, Content::Edit { message, card: card(text), slot: Some(slot) })
}

#[tokio::test]
async fn only_the_copy_of_a_prompt_that_was_sent_or_tapped_last_has_buttons() {
    let running = RunningBot::open().await;
    let chat = running.person().await.id;
    running.send(&[prompt(chat, "#asked"), prompt(chat, "#again")]).await;
    assert_eq!(running.with_buttons(chat), ["#again"]);
    let first = running.messages(chat)[0].0;
    running.telegram.disturb(Trouble::new(Mishap::BadGateway).in_chat(chat).times(1));
    running.send(&["#collapsed", "#asked"].map(|text| edit_into(chat, first, text, Slot::Decision(1)))).await;
    assert_eq!(running.with_buttons(chat), ["#asked"]);
    let calls = || running.telegram.read(|world| world.count("editMessageReplyMarkup"));
    let before = calls();
    running.send(&[edit_into(chat, first, "#next", Slot::Decision(1))]).await;
    assert_eq!((running.texts(chat), calls()), (vec!["#next".to_owned(), "#again".to_owned()], before));
}

#[tokio::test]
async fn a_message_that_has_passed_to_another_slot_keeps_its_buttons_and_a_deleted_one_stops_nothing() {
    let running = RunningBot::open().await;
    let person = running.person().await;
    let chat = person.id;
    let aside = |text| outgoing(chat, Urgency::Reply, Content::Send { card: card(text), slot: Some(Slot::Aside) });
    running.send(&[aside("#aside")]).await;
    running.send(&[edit_into(chat, running.messages(chat)[0].0, "#prompt", Slot::Decision(1)), aside("#gone")]).await;
    person.delete(chat, running.messages(chat)[1].0).unwrap();
    running.send(&[aside("#old"), aside("#new")]).await;
    assert_eq!(running.with_buttons(chat), ["#prompt", "#new"]);
}

#[tokio::test]
async fn a_replacement_supersedes_the_old_message_and_an_amendment_reaches_the_new() {
    let running = RunningBot::open().await;
    let chat = running.person().await.id;
    let again = |text| replace(chat, Urgency::Asked, Slot::Decision(1), text);
    running.send(&[again("#first")]).await;
    running.send(&[again("#collapsed"), again("#second"), amend(chat, "#closed", true)]).await;
    assert_eq!(running.texts(chat), ["#superseded", "#closed"]);
}

#[tokio::test]
async fn a_growing_message_is_sent_once_then_edited_and_sent_anew_if_deleted() {
    let running = RunningBot::open().await;
    let person = running.person().await;
    let group = person.found_group("Штаб");
    person.set_bot(group, Standing::Member).unwrap();
    for chat in [person.id, group] {
        running.send(&[grow(chat, 1, "#a"), news(chat, "#later"), grow(chat, 1, "#ab")]).await;
        running.send(&[grow(chat, 1, "#abc")]).await;
        assert_eq!(running.texts(chat), ["#abc", "#later"]);
        person.delete(chat, running.messages(chat)[0].0).unwrap();
        running.send(&[grow(chat, 1, "#abcd")]).await;
        assert_eq!(running.texts(chat), ["#later", "#abcd"]);
    }
}

#[tokio::test]
async fn thousands_of_requests_get_one_notice_and_the_messages_around_them_all_leave() {
    let running = RunningBot::open().await;
    let chat = running.person().await.id;
    // So many that the first are no longer in memory as they leave.
    let flood = (0..2_100).map(|_| asked(chat, "#answer"));
    running.send(&Vec::from_iter([post(chat, "#post")].into_iter().chain(flood).chain([prompt(chat, "#asked")]))).await;
    let count =
        |text: &str| running.telegram.read(|world| world.messages(chat).filter(|it| it.text.contains(text)).count());
    assert_eq!(["#answer", "слишком много запросов", "#asked", "#post"].map(count), [20, 1, 1, 1]);
}
