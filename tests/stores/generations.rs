//! A club's generations through the real binary, with its whole store moved between them.

use std::{
    fs,
    time::{Duration, UNIX_EPOCH},
};

use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::{
    fixtures::{fixtures, reunion},
    kit::{
        Binary, Company, DAY, Gathering, Launch, Manner, Player, Redis, Store, assert_omits, assert_says,
        assert_verifies, eventually, seed,
        telegram::{Media, Message},
    },
    operator::{Snapshot, send_a_photo, succeeds},
};

/// The same four people before a new Telegram, and a new store that holds a backup.
struct Restored {
    launch: Launch,
    redis: Option<Redis>,
    players: Vec<Player>,
}

impl Restored {
    async fn from(backup: &str, store: Store) -> Self {
        let (mut launch, players) = reunion().await;
        let redis = if store == Store::Redis { Some(Redis::start().await) } else { None };
        if let Some(redis) = &redis {
            launch = launch.with("REDIS_URL", &redis.url());
        }
        fs::write(launch.folder().join("backup"), backup).unwrap();
        succeeds(&launch, &["restore", "backup"]).await;
        Self { launch, redis, players }
    }

    /// A restore is an outage, and for as long again as one lasted the bot erases nothing.
    async fn outwait_outages(self) -> Self {
        let records = Snapshot::take(&self.launch).await.lines("record");
        let ledger = records.iter().find(|record| record[1] == "ledger").unwrap()[2].as_str().unwrap();
        let ledger: Value = serde_json::from_str(ledger.split_once(' ').unwrap().1).unwrap();
        let doubted = |outage: &Value| 2 * outage["to"].as_u64().unwrap() - outage["from"].as_u64().unwrap() + 1;
        let until = Duration::from_secs(ledger["outages"].as_array().unwrap().iter().map(doubted).max().unwrap());
        tokio::time::sleep(until.saturating_sub(UNIX_EPOCH.elapsed().unwrap())).await;
        self
    }

    async fn start(self, keep_days: &str) -> (Binary, Vec<Player>) {
        let launch = self.launch.with("CHASHA_KEEP_DAYS", keep_days);
        (Binary { process: launch.start().await, launch, redis: self.redis }, self.players)
    }
}

/// Taken once every message has left.
async fn backup_at_rest(bot: &Binary) -> String {
    let sent = async || Some(Snapshot::take(&bot.launch).await).filter(|all| all.lines("letter").is_empty());
    eventually("the last message", sent).await.0
}

async fn clean_backup(bot: &Binary) -> String {
    let backup = backup_at_rest(bot).await;
    assert!(!bot.process.output().contains("ERROR"), "{}", bot.process.output());
    backup
}

/// The backup as it would be had this game ended a hundred days earlier.
fn aged(backup: &str, game: &Value) -> String {
    let mut text = String::new();
    for line in backup.lines().filter(|line| !line.starts_with("{\"sha256\"")) {
        let mut value: Value = serde_json::from_str(line).unwrap();
        let Some(campaign) = value.get_mut("campaign").filter(|campaign| campaign["id"] == *game) else {
            text += &format!("{line}\n");
            continue;
        };
        campaign["wake"] = json!({ "expiry": 0 });
        let state = campaign["records"].as_array_mut().unwrap().iter_mut().find(|record| record[1] == "state").unwrap();
        let (format, stored) = state[2].as_str().unwrap().split_once(' ').unwrap();
        let ended = serde_json::from_str::<Value>(stored).unwrap()["ended"].as_i64().unwrap();
        let earlier = stored.replace(&format!("\"ended\":{ended}"), &format!("\"ended\":{}", ended - 100 * DAY));
        state[2] = json!(format!("{format} {earlier}"));
        text += &format!("{value}\n");
    }
    format!("{text}{}\n", json!({ "sha256": hex::encode(Sha256::digest(&text)) }))
}

/// Opens it from the host's panel, seats everyone, and begins.
async fn next_generation(players: &[Player]) -> Company {
    let host = &players[0];
    host.say("/host").await;
    host.tap("Следующее поколение").await;
    let link = host.link_in(host.id, "?start=j").await;
    for player in players {
        player.follow(&link).await;
        player.sees("Ты из семьи").await;
    }
    let gathering = Gathering { players: players.to_vec(), link, common: host.id, teams: Vec::new() };
    let mut company = Company::begin(&gathering, seed(), Manner::Hasty).await;
    company.seats.iter_mut().for_each(|seat| seat.wanders = false);
    company
}

/// The document that answers this command, and not an earlier one of that name.
async fn file(player: &Player, command: &str, ending: &str) -> String {
    let newest = player.last().id;
    player.say(command).await;
    let is_it = |message: &Message| {
        message.id > newest && matches!(&message.media, Some(Media::Document { name, .. }) if name.ends_with(ending))
    };
    player.wait(player.id, ending, |world| world.messages(player.id).any(is_it).then_some(())).await;
    String::from_utf8(player.document(ending).await).unwrap()
}

async fn three_generations(store: Store) {
    let (launch, players) = reunion().await;
    let bot = Binary::start(launch, store).await;
    let first = Gathering::seat(players.clone(), players[0].id).await;
    let mut company = Company::begin(&first, seed(), Manner::Hasty).await;
    company.seats.iter_mut().for_each(|seat| seat.wanders = false);
    send_a_photo(&players[1], &bot.launch).await;
    company.play(usize::MAX).await;
    let line = format!("Письмо-{}-", players[1].id);
    let backup = clean_backup(&bot).await;
    let first = Snapshot(backup.clone()).games()[0]["id"].clone();

    let (bot, players) = Restored::from(&backup, store).await.start("90").await;
    let mut company = next_generation(&players).await;
    players[1].sees("сын или дочь Анны Ким").await;
    company.finish().await;

    let (bot, players) =
        Restored::from(&aged(&clean_backup(&bot).await, &first), store).await.outwait_outages().await.start("90").await;
    let erased =
        async || Snapshot::take(&bot.launch).await.games().iter().all(|game| game["id"] != first).then_some(());
    eventually("the first game to be erased", erased).await;
    next_generation(&players).await.finish().await;
    let (book, wall) =
        (file(&players[0], "/chronicle", ".html").await, file(&players[0], "/memorial", "памяти.html").await);
    assert_says(&book, "Анна Ким");
    for words in ["3 войны, 12 имён", " III", "Анна Ким", "data:image/jpeg"] {
        assert_says(&wall, words);
    }
    assert_says(&clean_backup(&bot).await, &line);

    // The second war's stubs are for messages of another Telegram, so this one may refuse them.
    players[1].say("/forget").await;
    players[1].tap("Подтверждаю").await;
    players[1].sees("Стёрто").await;
    let (book, wall) =
        (file(&players[0], "/chronicle", ".html").await, file(&players[0], "/memorial", "памяти.html").await);
    assert_says(&wall, "3 войны, 12 имён");
    for kept in [book, wall, backup_at_rest(&bot).await] {
        for trace in [" Ким", &players[1].id.to_string(), "data:image/jpeg", "\"face:", "\"portrait:"] {
            assert_omits(&kept.replace('\u{2060}', ""), trace);
        }
    }
}

#[tokio::test]
async fn a_club_plays_three_generations_on_the_embedded_store() {
    three_generations(Store::Embedded).await;
}

#[tokio::test]
#[ignore = "needs redis-server"]
async fn a_club_plays_three_generations_on_redis() {
    three_generations(Store::Redis).await;
}

#[tokio::test]
async fn a_game_that_ended_under_the_first_release_is_a_first_generation_and_only_then_on_a_wall() {
    let over = fs::read_to_string(&fixtures("0.1.0/over.jsonl")[0]).unwrap();
    let (bot, players) = Restored::from(&over, Store::Embedded).await.start("3650").await;
    players[1].say("/memorial").await;
    players[1].sees("Стены памяти пока нет").await;

    let mut company = next_generation(&players).await;
    let invitation = players[1].sees("теперь на стене памяти").await;
    assert!(invitation.buttons().any(|button| button.label == "Не помещать на стену"));
    players[1].sees("помнят слова: Письмо-").await;
    company.play(usize::MAX).await;
    assert_verifies(&players[1].document(".json").await);
    assert_says(&file(&players[1], "/memorial", "памяти.html").await, "2 войны, 8 имён");
    clean_backup(&bot).await;
}
