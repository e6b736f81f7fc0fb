//! Waiting for a condition, never for a time.

use std::time::Duration;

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
