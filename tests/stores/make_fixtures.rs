//! Writes this version's stored formats to `fixtures/VERSION`: `cargo test --test make-fixtures`.
//!
//! Run it before a release that changes one of them. The sets of earlier releases are never touched.

#[path = "../e2e/kit/mod.rs"]
pub mod kit;
pub mod operator;
mod sequel;

use std::{collections::BTreeMap, fs, path::Path};

use self::{
    kit::{
        Company, Gathering, Launch, Manner, Redis, Store, Table, eventually,
        telegram::{BOT_ID, Mishap, Trouble},
    },
    operator::{Snapshot, send_a_photo, succeeds},
};

/// The steps at which a game can wait. Some need rare dice, so games are played until each has been met.
const STEPS: &str = "creation life_before fortune posts_before election plan orders tribunal battle rear prisoners \
                     posts_war life_after posts_after over";
const MOST_GAMES: u64 = 100;

type Backups = BTreeMap<String, Snapshot>;

/// Plays one game, keeps a backup of each step that it is the first to meet, and returns its record.
/// The players make the wanted step likely.
async fn play(seed: u64, wanted: &str, backups: &mut Backups) -> Vec<u8> {
    let (table, bot) = Table::with_binary(Store::Embedded).await;
    let gathering = Gathering::in_private(&table, 4).await;
    let players = &gathering.players.clone();
    let mut keep = |name: &str, snapshot| _ = backups.entry(name.to_owned()).or_insert(snapshot);
    keep("lobby", Snapshot::take(&bot.launch).await);

    table.telegram.disturb(Trouble::new(Mishap::BadGateway).on("sendMessage"));
    let mut company = Company::begin(&gathering, seed, Manner::Hasty).await;
    company.wish(match wanted {
        "tribunal" => &[&["Всех в бой", "Бежать в тыл"]],
        "rear" => &[&[]],
        _ => &[&["Всех в бой", "Героически"]],
    });
    keep("outbox", Snapshot::take(&bot.launch).await);
    table.telegram.calm();
    if seed == 0 {
        send_a_photo(&players[0], &bot.launch).await;
        keep("creation", Snapshot::take(&bot.launch).await);
        // The portrait would be most of every later file.
        return Vec::new();
    }

    let mut steps = Backups::new();
    while !company.is_over() {
        company.play(1).await;
        let snapshot = Snapshot::take(&bot.launch).await;
        // The last moment of a step, when most answers and drafts are there.
        steps.insert(snapshot.state()["table"]["game"]["step"].as_str().unwrap().to_owned(), snapshot);
    }
    let record = players[0].document(".json").await;
    let sent = async || Some(Snapshot::take(&bot.launch).await).filter(|all| all.lines("letter").is_empty());
    steps.insert("over".to_owned(), eventually("the last letter", sent).await);
    steps.into_iter().for_each(|(step, snapshot)| keep(&step, snapshot));
    record
}

/// The stores' own layouts. A restore fills them, so that they remember no update's id.
async fn write_stores(folder: &Path) {
    let backup = folder.join("orders.unfinished.jsonl");
    let restore = ["restore", backup.to_str().unwrap()];
    let launch = Launch::new(&Table::empty().await.telegram);
    succeeds(&launch, &restore).await;
    fs::copy(launch.folder().join(format!("data/{BOT_ID}.sqlite")), folder.join("embedded.sqlite")).unwrap();

    let redis = Redis::start_with(&["--dir", folder.to_str().unwrap(), "--dbfilename", "redis.rdb"]).await;
    succeeds(&launch.with("REDIS_URL", &redis.url()), &restore).await;
    redis.ask("SAVE").await;
}

#[tokio::test]
async fn make_fixtures() {
    let (mut backups, mut record) = (Backups::new(), Vec::new());
    for seed in 0.. {
        let Some(missing) = STEPS.split(' ').find(|step| !backups.contains_key(*step)) else { break };
        assert!(seed < MOST_GAMES, "no game has waited at {missing}");
        println!("game {seed}, for {missing}");
        record = play(seed, missing, &mut backups).await;
    }
    backups.insert("sequel".to_owned(), sequel::in_mid_game().await);
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stores/fixtures").join(env!("CARGO_PKG_VERSION"));
    if folder.exists() {
        fs::remove_dir_all(&folder).unwrap();
    }
    fs::create_dir_all(&folder).unwrap();
    for (name, Snapshot(text)) in backups {
        let kind = if name == "over" { "" } else { ".unfinished" };
        fs::write(folder.join(format!("{name}{kind}.jsonl")), text).unwrap();
    }
    fs::write(folder.join("record.json"), record).unwrap();
    write_stores(&folder).await;
}
