//! `chasha check --chat`.

use crate::{
    kit::{
        Launch, Player, Table, assert_clean,
        telegram::{Mishap, Person, Rights, Standing, Trouble},
    },
    operator::outcome,
};

/// Anna has started the bot.
async fn acquainted() -> (Table, Launch, Player) {
    let table = Table::empty().await;
    let anna = table.player("Анна");
    Person::say(&anna, "/start").unwrap();
    let launch = Launch::new(&table.telegram);
    (table, launch, anna)
}

async fn check(launch: &Launch, chat: i64) -> (Option<i32>, String) {
    outcome(launch, &["check", "--chat", &chat.to_string()]).await
}

fn assert_marked(output: &str, mark: &str, subjects: &[&str]) {
    assert!(subjects.iter().all(|subject| output.contains(&format!("{mark:<8}{subject}: "))), "{output}");
}

#[tokio::test]
async fn every_kind_of_message_is_tried_in_private_and_none_is_left() {
    let (table, launch, anna) = acquainted().await;
    table.telegram.disturb(Trouble::new(Mishap::TooManyRequests(1)).on("sendPhoto").times(1));
    let (code, output) = check(&launch, anna.id).await;
    assert_eq!(code, Some(0), "{output}");
    assert_marked(&output, "ok", &["marks", "local time", "account link", "buttons", "edit", "delete"]);
    assert_marked(
        &output,
        "ok",
        &["group picker", "group picker's removal", "photo", "HTML document", "JSON document"],
    );
    let methods = ["sendMessage", "editMessageText", "sendPhoto", "sendDocument", "getFile", "deleteMessage"];
    assert_eq!(table.telegram.read(|world| methods.map(|method| world.count(method))), [7, 1, 2, 4, 3, 13]);
    assert_eq!(table.telegram.read(|world| (world.messages(anna.id).count(), world.unconfirmed())), (1, 1));
    assert_clean(&table.telegram).await;
}

#[tokio::test]
async fn in_a_group_it_also_asks_for_membership_and_pins() {
    let (table, launch, anna) = acquainted().await;
    let group = anna.found_group("Клуб");
    let (code, output) = check(&launch, group).await;
    assert!(code == Some(1) && output.contains("FAILED  chat: ") && output.contains("must hold it"), "{output}");

    anna.set_bot(group, Standing::Admin(Rights::ALL)).unwrap();
    let (code, output) = check(&launch, group).await;
    assert!(code == Some(0) && output.contains("administrator") && !output.contains("picker"), "{output}");
    assert_marked(&output, "ok", &["marks", "membership", "pin", "delete"]);
    assert_eq!(table.telegram.read(|world| world.count("pinChatMessage")), 1);

    anna.set_bot(group, Standing::Member).unwrap();
    let (code, output) = check(&launch, group).await;
    assert_eq!(code, Some(0), "{output}");
    assert_marked(&output, "warning", &["pin"]);

    let moved = anna.upgrade(group).unwrap();
    assert!(check(&launch, group).await.1.contains(&format!("use --chat {moved}")));
}

#[tokio::test]
async fn a_failure_is_printed_and_the_rest_is_still_tried_and_deleted() {
    let (table, launch, anna) = acquainted().await;
    table.telegram.disturb(Trouble::new(Mishap::BadGateway).on("sendPhoto"));
    let (code, output) = check(&launch, anna.id).await;
    assert!(code == Some(1) && output.contains("502"), "{output}");
    assert_marked(&output, "FAILED", &["photo"]);
    assert_marked(&output, "ok", &["JSON document", "delete"]);
    assert_eq!(table.telegram.read(|world| world.messages(anna.id).count()), 1);
    assert!(outcome(&launch, &["check", "--chat", "@club"]).await.1.contains("numeric id"));
}

#[tokio::test]
async fn it_says_what_a_server_in_local_mode_needs() {
    let (table, launch, anna) = acquainted().await;
    table.telegram.serve_files_from(launch.folder());
    let (code, output) = check(&launch, anna.id).await;
    assert!(code == Some(1) && output.contains("set CHASHA_API_FILES"), "{output}");
    assert_eq!(check(&launch.with("CHASHA_API_FILES", "."), anna.id).await.0, Some(0));
}
