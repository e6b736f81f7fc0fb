//! `kill -9` at random moments of running games.

use std::time::{Duration, Instant};

use futures::future::join_all;
use rand::RngExt;

use crate::{
    by_form,
    evening::{Evening, Tally},
    kit::{Store, Table},
    seed,
};

/// One bot, killed again and again. Gives how long each restart took to poll again.
async fn suffer(store: Store, kills: usize, seed: u64) -> (Tally, Vec<Duration>) {
    let (table, mut bot) = Table::with_binary(store).await;
    let mut evening = Evening::begin(&table, seed).await;
    let mut restarts = Vec::new();
    for _ in 0..kills {
        evening.play_on().await;
        evening.reach_a_busy_moment().await;
        bot.process.kill();
        let killed = Instant::now();
        if evening.dice.random_bool(0.5) {
            evening.call_a_witness();
        }
        bot.process = bot.launch.start().await;
        restarts.push(killed.elapsed());
    }
    (evening.end().await, restarts)
}

/// A restart waits for the dead bot's lease, so several bots suffer side by side.
async fn nothing_is_lost_or_doubled(store: Store) {
    let (bots, kills) = by_form((1, 4), (10, 50));
    let outcomes = join_all((0..bots).map(|bot| suffer(store, kills, seed() * 100 + bot))).await;
    let sum = |of: fn(&Tally) -> usize| outcomes.iter().map(|(tally, _)| of(tally)).sum::<usize>();
    let mut restarts: Vec<_> = outcomes.iter().flat_map(|(_, restarts)| restarts).collect();
    restarts.sort();
    println!(
        "{store:?}: {} kills, {} games, {} acts, {} witnesses; back at work in {:.2?} (median), {:.2?} at worst",
        restarts.len(),
        sum(|tally| tally.games),
        sum(|tally| tally.acts),
        sum(|tally| tally.witnesses),
        restarts[restarts.len() / 2],
        restarts[restarts.len() - 1],
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn kills_lose_and_double_nothing_on_the_embedded_store() {
    nothing_is_lost_or_doubled(Store::Embedded).await;
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs redis-server"]
async fn kills_lose_and_double_nothing_on_redis() {
    nothing_is_lost_or_doubled(Store::Redis).await;
}
