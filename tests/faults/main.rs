//! The real binary under faults: kills, replicas, Telegram's troubles, floods, damage and bad settings.
//!
//! By default each test runs a short form. `CHASHA_FAULTS=long` runs the long one, and `CHASHA_SEED=N` another seed.

#[path = "../e2e/kit/mod.rs"]
pub mod kit;
mod operator;

use std::{env, net::SocketAddr};

use kit::{Launch, Process};

fn by_form<T>(short: T, long: T) -> T {
    if env::var("CHASHA_FAULTS").is_ok_and(|form| form == "long") { long } else { short }
}

fn seed() -> u64 {
    env::var("CHASHA_SEED").map_or(1, |seed| seed.parse().expect("CHASHA_SEED is a number"))
}

/// Starts a bot in webhook mode on a free port. The local Bot API reaches it through `balance_webhook`.
async fn replica(launch: &Launch) -> (Process, SocketAddr) {
    let launch = launch.clone().with("CHASHA_WEBHOOK_URL", "https://bot.invalid/hook");
    let mut process = launch.with("CHASHA_LISTEN", "127.0.0.1:0").spawn();
    let address = process.prints("listening address=").await.expect("the replica listens");
    process.prints("started").await.expect("the replica starts");
    (process, address.trim().parse().unwrap())
}
