//! The alarm's question to whoever receives updates: has everything that was sent until now been handled?

use std::time::Instant;

use tokio::sync::watch;

/// Both marks are moments: one that the alarm waits for, and one up to which Telegram is known to hold nothing back.
#[derive(Default)]
pub(crate) struct Backlog {
    wanted: watch::Sender<Option<Instant>>,
    cleared: watch::Sender<Option<Instant>>,
}

impl Backlog {
    /// Returns once every update sent before this call is handled. While Telegram is down, that is not yet.
    pub(crate) async fn clear(&self) {
        let now = Some(Instant::now());
        self.wanted.send_replace(now);
        _ = self.cleared.subscribe().wait_for(|cleared| *cleared >= now).await;
    }

    pub(crate) fn is_awaited(&self) -> bool {
        *self.wanted.borrow() > *self.cleared.borrow()
    }

    pub(crate) async fn awaited(&self) {
        _ = self.wanted.subscribe().wait_for(|wanted| *wanted > *self.cleared.borrow()).await;
    }

    pub(crate) fn cleared_as_of(&self, moment: Instant) {
        self.cleared.send_replace(Some(moment));
    }
}
