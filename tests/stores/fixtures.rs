//! What earlier releases stored must open and play to the end. `make_fixtures.rs` adds a release's set.

use std::{env, fs, path::PathBuf};

use futures::future::join_all;

use crate::{
    kit::{
        Company, Gathering, Launch, Manner, Player, Redis, Table, assert_says, assert_verifies, eventually, seed,
        telegram::{BOT_ID, Person},
    },
    operator::{Snapshot, succeeds},
};

/// Every release's files whose names end so.
pub fn fixtures(ending: &str) -> Vec<PathBuf> {
    let entries = |folder: PathBuf| fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let releases = entries(PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/stores/fixtures"));
    let files: Vec<_> = releases.flat_map(entries).filter(|file| file.to_str().unwrap().ends_with(ending)).collect();
    assert!(!files.is_empty(), "no fixture ends with {ending}");
    files
}

/// The fixture's four people, in a new Telegram. A bot may write only to those who have written to it.
pub async fn reunion() -> (Launch, Vec<Player>) {
    let table = Table::empty().await;
    let players = table.players(4);
    for player in &players {
        Person::say(player, "/help").unwrap();
    }
    (Launch::new(&table.telegram), players)
}

#[derive(Clone, Copy)]
enum Until {
    NextMove,
    End,
}

async fn play(launch: &Launch, players: &[Player], until: Until) {
    let moves = async || Snapshot::take(launch).await.log().len();
    let (before, bot) = (moves().await, launch.start().await);
    let gathering =
        Gathering { players: players.to_vec(), link: String::new(), common: players[0].id, teams: Vec::new() };
    // Its /begin starts a lobby's game, and changes no other.
    let mut company = Company::begin(&gathering, seed(), Manner::Hasty).await;
    match until {
        Until::NextMove => {
            let moved = async || {
                company.round().await;
                (moves().await > before).then_some(())
            };
            eventually("a move", moved).await;
        }
        Until::End => {
            company.play(usize::MAX).await;
            assert_verifies(&players[0].document(".json").await);
        }
    }
    assert!(!bot.output().contains("ERROR"), "{}", bot.output());
}

/// One move each, or with `CHASHA_FAULTS=long` to the end.
#[tokio::test]
async fn a_backup_of_every_step_plays_on() {
    let until = if env::var("CHASHA_FAULTS").is_ok_and(|form| form == "long") { Until::End } else { Until::NextMove };
    for files in fixtures(".unfinished.jsonl").chunks(3) {
        let plays = files.iter().map(async |file| {
            println!("{}", file.display());
            let (launch, players) = reunion().await;
            succeeds(&launch, &["restore", file.to_str().unwrap()]).await;
            play(&launch, &players, until).await;
        });
        join_all(plays).await;
    }
}

/// A finished game is kept for a time and then erased. Either takes reading it.
#[tokio::test]
async fn a_finished_game_gives_its_chronicle_until_it_expires() {
    for file in fixtures("over.jsonl") {
        let (launch, players) = reunion().await;
        succeeds(&launch, &["restore", file.to_str().unwrap()]).await;
        let bot = launch.start().await;
        players[0].say("/chronicle").await;
        eventually("the chronicle or the game's expiry", async || {
            let erased = Snapshot::take(&launch).await.games().is_empty();
            (erased || players[0].transcript().contains(".html)")).then_some(())
        })
        .await;
        assert!(!bot.output().contains("ERROR"), "{}", bot.output());
    }
}

#[tokio::test]
async fn an_embedded_store_plays_to_the_end() {
    for file in fixtures(".sqlite") {
        let (launch, players) = reunion().await;
        fs::create_dir(launch.folder().join("data")).unwrap();
        fs::copy(file, launch.folder().join(format!("data/{BOT_ID}.sqlite"))).unwrap();
        play(&launch, &players, Until::End).await;
    }
}

#[tokio::test]
#[ignore = "needs redis-server"]
async fn a_redis_plays_to_the_end() {
    for file in fixtures("redis.rdb") {
        // It saves nothing, so it can read the fixture in place.
        let folder = file.parent().unwrap().to_str().unwrap();
        let redis = Redis::start_with(&["--dir", folder, "--dbfilename", "redis.rdb"]).await;
        let (launch, players) = reunion().await;
        play(&launch.with("REDIS_URL", &redis.url()), &players, Until::End).await;
    }
}

#[test]
fn a_record_verifies() {
    fixtures("record.json").iter().for_each(|file| assert_verifies(&fs::read(file).unwrap()));
}

/// Plain play makes the others.
#[test]
fn the_newest_set_holds_every_kind_of_record() {
    let sequel =
        fs::read_to_string(&fixtures(concat!(env!("CARGO_PKG_VERSION"), "/sequel.unfinished.jsonl"))[0]).unwrap();
    let kinds = "lore\" pages\" editions\" remarks\" talks\" mail\" gallery\" picture: print: club\" war: face:";
    for kind in kinds.split(' ').map(|name| format!(",\"{name}")).chain([":kin\"", "[\"groups\""].map(String::from)) {
        assert!(sequel.contains(&kind), "no {kind}");
    }
}

/// Whatever the records are for must still come out of them.
#[tokio::test]
async fn a_clubs_second_war_ends_with_its_whole_book_and_both_wars_on_the_wall() {
    for file in fixtures("sequel.unfinished.jsonl") {
        let (launch, players) = reunion().await;
        succeeds(&launch, &["restore", file.to_str().unwrap()]).await;
        let _bot = launch.start().await;
        Company::new(&players, seed(), Manner::Hasty).play(usize::MAX).await;
        let book = String::from_utf8(players[0].document(".html").await).unwrap();
        for words in ["Анна Ким", "Зима в тот год", "Проживём и так", "Дом стоит", "Наши матери", "Агата Лунц", "<img"]
        {
            assert_says(&book, words);
        }
        players[0].say("/memorial").await;
        assert_says(&String::from_utf8(players[0].document("памяти.html").await).unwrap(), " II");
    }
}
