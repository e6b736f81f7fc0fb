//! The store fails in mid-game, and the bot is left to recover by itself.
//!
//! No deadline comes within a test, so a game that ends has missed no prompt; and a record that verifies has no die
//! rolled twice. `CHASHA_STORE_GAMES` asks for more games of each kind than one.

use std::time::Duration;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::Value;
use tokio::time::sleep;

use crate::{
    kit::{Cluster, Company, Launch, Manner, Redis, Table, eventually, seed, telegram::BOT_ID},
    operator::{Snapshot, begin},
};

struct Game {
    launch: Launch,
    company: Company,
}

impl Game {
    async fn begin(table: &Table, launch: &Launch, seed: u64) -> Self {
        let mut company = Company::new(&begin(table, 4).await, seed, Manner::Stubborn);
        company.play(50).await;
        Self { launch: launch.clone(), company }
    }

    /// The moves that the store holds.
    async fn moves(&self) -> Vec<Value> {
        Snapshot::take(&self.launch).await.log()
    }

    /// Plays on through the fault. The moves made before it must stand.
    async fn suffer(&mut self, fault: impl Future) {
        let before = self.moves().await;
        tokio::join!(self.company.play(20), fault);
        let kept = eventually("the store", async || Snapshot::attempt(&self.launch).await).await.log();
        assert!(kept.starts_with(&before), "{before:?} became {kept:?}");
    }

    async fn finish(mut self) {
        self.company.finish().await;
    }
}

fn seeds() -> impl Iterator<Item = u64> {
    (seed()..).take(std::env::var("CHASHA_STORE_GAMES").map_or(1, |games| games.parse().expect("a number of games")))
}

#[tokio::test]
#[ignore = "needs redis-server"]
async fn a_game_outlives_a_redis_that_is_killed_again_and_again() {
    for seed in seeds() {
        let mut redis = Redis::start_with(&["--appendonly", "yes", "--appendfsync", "always"]).await;
        let (table, mut dice) = (Table::empty().await, ChaCha8Rng::seed_from_u64(seed));
        let launch = Launch::new(&table.telegram).with("REDIS_URL", &redis.url());
        let _bot = launch.start().await;
        let (mut game, mut kills) = (Game::begin(&table, &launch, seed).await, 0);
        while !game.company.is_over() && kills < 5 {
            game.suffer(async {
                sleep(Duration::from_millis(dice.random_range(0..40))).await;
                redis.restart().await;
            })
            .await;
            kills += 1;
        }
        game.finish().await;
        println!("seed {seed}: {kills} kills");
    }
}

/// A frozen master is the harder case: its sockets stay open, and it wakes believing that it still leads.
#[tokio::test]
#[ignore = "needs redis-server"]
async fn a_game_outlives_the_failover_of_a_killed_master_and_of_a_frozen_one() {
    for seed in seeds() {
        let (mut cluster, table) = (Cluster::start(1).await, Table::empty().await);
        let launch = Launch::new(&table.telegram).with("REDIS_URL", &cluster.url());
        let _bot = launch.start().await;
        let mut game = Game::begin(&table, &launch, seed).await;

        let first = cluster.master_of(BOT_ID as u64).await;
        game.suffer(async { cluster.nodes[first].process.kill() }).await;
        cluster.nodes[first].restart().await;
        cluster.heal(first).await;

        let second = cluster.master_of(BOT_ID as u64).await;
        assert_ne!(second, first);
        game.suffer(async { cluster.nodes[second].process.signal("STOP") }).await;
        cluster.nodes[second].process.signal("CONT");
        game.finish().await;
    }
}

#[tokio::test]
#[ignore = "needs redis-server"]
async fn a_game_waits_out_a_redis_with_no_memory_left() {
    let (redis, table) = (Redis::start().await, Table::empty().await);
    let launch = Launch::new(&table.telegram).with("REDIS_URL", &redis.url());
    let bot = launch.start().await;
    let mut game = Game::begin(&table, &launch, seed()).await;
    redis.ask("CONFIG SET maxmemory 1").await;
    game.suffer(async {
        eventually("a complaint", async || bot.output().contains("OOM").then_some(())).await;
        redis.ask("CONFIG SET maxmemory 0").await;
    })
    .await;
    game.finish().await;
}

/// A limit on the size of the bot's files stands in for the full disk, since mounting a small one takes root.
#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_game_waits_out_a_full_disk() {
    use std::process::Command;

    use crate::{kit::Process, operator::outcome};

    let table = Table::empty().await;
    let launch = Launch::new(&table.telegram).with("CHASHA_LISTEN", "127.0.0.1:0");
    let (run, mut shell) = (launch.command(&["run"]), Command::new("/bin/sh"));
    // Without the trap, the limit would kill the bot instead of failing its writes.
    shell.args(["-c", r#"trap '' XFSZ; exec "$0" run"#]).arg(run.get_program()).current_dir(launch.folder());
    let mut bot = Process::spawn(shell.env_clear().envs(run.get_envs().filter_map(|(name, set)| Some((name, set?)))));
    let metrics = format!("http://{}/metrics", bot.prints("address=").await.unwrap());
    let limit = async |bytes: &str| {
        let mut prlimit = Command::new("prlimit");
        prlimit.args([format!("--pid={}", bot.id()), format!("--fsize={bytes}:")]);
        assert_eq!(outcome(prlimit).await, (true, String::new()));
    };

    let mut game = Game::begin(&table, &launch, seed()).await;
    limit("0").await;
    game.suffer(async {
        game_waits(&table, &metrics).await;
        limit("unlimited").await;
    })
    .await;
    game.finish().await;
}

/// A newcomer writes, and the bot fails to store that several times without confirming it.
#[cfg(target_os = "linux")]
async fn game_waits(table: &Table, metrics: &str) {
    let newcomer = table.telegram.sign_up("Ирина");
    newcomer.say_in(newcomer.id, "/help").unwrap();
    eventually("the store to fail", async || {
        let page = crate::kit::http().get(metrics).send().await.ok()?.text().await.ok()?;
        let errors = page.lines().find_map(|line| line.strip_prefix("chasha_store_errors_total "))?;
        (errors.parse::<u32>().unwrap() > 5).then_some(())
    })
    .await;
    assert!(table.telegram.read(|world| world.unconfirmed() > 0 && world.messages(newcomer.id).count() == 1));
}
