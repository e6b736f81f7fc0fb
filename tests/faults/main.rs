//! The real binary under faults: kills, replicas, Telegram's troubles, floods, damage and bad settings.
//!
//! By default each test runs a short form. `CHASHA_FAULTS=long` runs the long one, and `CHASHA_SEED=N` another seed.

mod descriptions;
mod evening;
mod floods;
mod kills;
#[path = "../e2e/kit/mod.rs"]
pub mod kit;
mod operator;
mod pictures;
mod portraits;
mod proxies;
mod replicas;
mod trial;
mod troubles;

use std::{env, net::SocketAddr};

use kit::{Launch, Process, http, seed};

fn by_form<T>(short: T, long: T) -> T {
    if env::var("CHASHA_FAULTS").is_ok_and(|form| form == "long") { long } else { short }
}

/// Starts a bot with a port of its own choosing.
async fn listening(launch: &Launch) -> (Process, SocketAddr) {
    let mut process = launch.clone().with("CHASHA_LISTEN", "127.0.0.1:0").spawn();
    let address = process.prints("listening address=").await.expect("the bot listens");
    process.prints("started").await.expect("the bot starts");
    (process, address.trim().parse().unwrap())
}

/// Starts a bot in webhook mode. The local Bot API reaches it through `balance_webhook`, never by the webhook's name.
async fn replica(launch: &Launch) -> (Process, SocketAddr) {
    listening(&launch.clone().with("CHASHA_WEBHOOK_URL", "https://bot.invalid/hook")).await
}

async fn metric(address: SocketAddr, name: &str) -> Option<f64> {
    let text = http().get(format!("http://{address}/metrics")).send().await.ok()?.text().await.ok()?;
    text.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(' ')?.parse().ok())
}
