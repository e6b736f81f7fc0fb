//! `chasha backup` and `chasha restore`.

use std::fs;

use crate::{
    kit::{Binary, Company, Gathering, Launch, Manner, Redis, Store, Table, assert_clean, seed},
    operator::{Snapshot, begin, is_refused, outcome, send_a_photo, succeeds},
};

/// Stops the bot, and carries its store through a pipe to another, where every campaign must arrive as it left.
async fn move_to(launch: Launch, bot: &mut Binary) {
    assert!(bot.process.terminate().await.success());
    succeeds(&bot.launch, &["backup", "moving"]).await;
    let mut restore = launch.command(&["restore", "-"]);
    restore.stdin(fs::File::open(bot.launch.folder().join("moving")).unwrap());
    let (success, output) = outcome(restore).await;
    assert!(success && output.contains("campaigns: 1,"), "{output}");
    assert_eq!(Snapshot::take(&launch).await.lines("campaign"), Snapshot::take(&bot.launch).await.lines("campaign"));
    (bot.process, bot.launch) = (launch.start().await, launch);
}

#[tokio::test]
#[ignore = "needs redis-server"]
async fn a_game_moves_from_the_embedded_store_to_redis_and_back_and_ends() {
    let ((table, mut bot), redis) = (Table::with_binary(Store::Embedded).await, Redis::start().await);
    let players = begin(&table, 3).await;
    send_a_photo(&players[0], &bot.launch).await;
    let mut company = Company::new(&players, seed(), Manner::InTurn);

    company.play(15).await;
    move_to(Launch::new(&table.telegram).with("REDIS_URL", &redis.url()), &mut bot).await;
    company.play_until(|_| players[0].has_read("#война")).await;
    move_to(Launch::new(&table.telegram), &mut bot).await;

    company.finish().await;
    assert!(String::from_utf8(players[1].document(".html").await).unwrap().contains("data:image/jpeg"));
    assert_clean(&table.telegram).await;
}

#[tokio::test]
async fn a_backup_taken_in_mid_play_asks_again_and_voids_the_buttons_sent_before() {
    let (table, mut bot) = Table::with_binary(Store::Embedded).await;
    let players = begin(&table, 2).await;
    let prompt = players[0].wait(players[0].id, "a prompt", |world| {
        world
            .messages(players[0].id)
            .find(|message| message.buttons().any(|it| it.label.contains("За женщину")))
            .cloned()
    });
    let prompt = prompt.await;
    let mut company = Company::new(&players[1..], seed(), Manner::InTurn);
    tokio::join!(company.play(5), succeeds(&bot.launch, &["backup", "nightly"]));
    bot.process.kill();

    let (launch, newest) = (Launch::new(&table.telegram), players[0].last().id);
    succeeds(&launch, &["restore", bot.launch.folder().join("nightly").to_str().unwrap()]).await;
    let _bot = launch.start().await;
    let asked_again = players[0].wait(players[0].id, "the prompt again", |world| {
        world.messages(players[0].id).find(|message| message.id > newest && message.text == prompt.text).map(drop)
    });
    asked_again.await;
    let before = Snapshot::take(&launch).await.records("dialogue");
    assert!(!players[0].tap_on(&prompt, "За женщину").await.text.is_empty());
    assert_eq!(Snapshot::take(&launch).await.records("dialogue"), before);
    Company::new(&players, seed(), Manner::InTurn).finish().await;
}

#[tokio::test]
async fn a_restore_that_is_refused_changes_nothing() {
    let (table, mut bot) = Table::with_binary(Store::Embedded).await;
    Gathering::in_private(&table, 1).await;
    assert!(bot.process.terminate().await.success());
    let whole = Snapshot::take(&bot.launch).await;
    let file = bot.launch.folder().join("file");
    let restore = ["restore", file.to_str().unwrap()];

    let fresh = Launch::new(&table.telegram);
    is_refused(&fresh, &restore, "No such file").await;
    for (text, cause) in [
        (String::new(), "not a Chasha backup"),
        (whole.0[..whole.0.len() - 30].to_owned(), "cut short"),
        (whole.0.replacen("state", "State", 1), "checksum"),
        (whole.0.replacen(":2,", ":3,", 1), "newer Chasha"),
    ] {
        fs::write(&file, text).unwrap();
        is_refused(&fresh, &restore, cause).await;
    }
    fs::write(&file, &whole.0).unwrap();
    is_refused(&fresh.clone().with("TELOXIDE_TOKEN", "1:another"), &restore, "bot 1").await;
    assert_eq!(fs::read_dir(fresh.folder()).unwrap().count(), 0);

    is_refused(&bot.launch, &restore, "not empty").await;
    let after = Snapshot::take(&bot.launch).await;
    assert_eq!((after.lines("campaign"), after.lines("record")), (whole.lines("campaign"), whole.lines("record")));

    let mut running = fresh.start().await;
    is_refused(&fresh, &restore, "a bot is running").await;
    assert!(Snapshot::take(&fresh).await.lines("campaign").is_empty());
    running.kill();
    succeeds(&fresh, &restore).await;
}

#[tokio::test]
async fn a_backup_replaces_only_an_earlier_backup_and_never_with_nothing() {
    let (table, bot) = Table::with_binary(Store::Embedded).await;
    Gathering::in_private(&table, 1).await;
    let file = bot.launch.folder().join("file");
    let backup = ["backup", file.to_str().unwrap()];

    fs::write(&file, "a diary").unwrap();
    is_refused(&bot.launch, &backup, "is not a Chasha backup").await;
    is_refused(&bot.launch, &["backup", "data"], "no plain file").await;
    is_refused(&bot.launch, &["backup", "nowhere/file"], "no folder nowhere").await;
    assert_eq!(fs::read(&file).unwrap(), b"a diary");

    fs::remove_file(&file).unwrap();
    for _ in 0..2 {
        assert!(succeeds(&bot.launch, &backup).await.contains("campaigns: 1,"));
    }
    let kept = fs::read(&file).unwrap();
    is_refused(&Launch::new(&table.telegram), &backup, "the store is empty").await;
    assert_eq!(fs::read(&file).unwrap(), kept);
    assert_eq!(fs::read_dir(bot.launch.folder()).unwrap().count(), 2, "a draft is left behind");
}
