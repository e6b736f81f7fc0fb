//! What end-to-end tests are written with: real servers, people at a table, and a player who taps at random.
//!
//! Another test binary takes it whole: `#[path = "../e2e/kit/mod.rs"] pub mod kit;`. Every wait here is for a
//! condition, and panics with what was on the screen if it does not come.

mod binary;
mod player;
mod process;
mod random;
mod redis;
mod table;

use std::time::Duration;

pub use chasha::sandbox::telegram;

pub use self::{
    binary::{Binary, Launch, Store, verify},
    player::Player,
    process::{Process, free_port},
    random::RandomPlayers,
    redis::Redis,
    table::{Table, assert_clean},
};

/// How long any one thing may take. Far above need, so that a loaded machine fails nothing.
pub const PATIENCE: Duration = Duration::from_secs(60);

pub async fn within<T>(what: &str, wait: impl Future<Output = T>) -> T {
    tokio::time::timeout(PATIENCE, wait).await.unwrap_or_else(|_| panic!("gave up waiting for {what}"))
}

/// Asks again and again, for what gives no signal when it is ready.
pub async fn eventually<T>(what: &str, mut ask: impl AsyncFnMut() -> Option<T>) -> T {
    within(what, async {
        loop {
            if let Some(found) = ask().await {
                return found;
            }
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
    })
    .await
}

/// A client for this machine only, whatever proxy the environment names.
pub fn http() -> reqwest::Client {
    reqwest::Client::builder().no_proxy().timeout(PATIENCE).build().unwrap()
}
