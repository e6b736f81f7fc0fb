//! The lease: one process at a time polls, delivers and fires deadlines.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use tokio::sync::watch;
use tokio_util::sync::CancellationToken;

use super::{backoff::Backoff, runner::Engine};
use crate::store::Epoch;

/// A killed holder's successor waits at most this and one [`RETRY`].
const LENGTH: Duration = Duration::from_secs(2);
const RENEWAL: Duration = Duration::from_millis(500);
const RETRY: Duration = Duration::from_millis(200);

#[derive(Clone, Copy)]
struct Grant {
    epoch: Epoch,
    until: Instant,
}

pub(crate) struct Lease {
    holder: u64,
    grant: watch::Sender<Option<Grant>>,
}

/// One unbroken stretch of holding the lease.
#[derive(Clone)]
pub(crate) struct Term {
    pub(crate) epoch: Epoch,
    grant: watch::Receiver<Option<Grant>>,
    deposed: CancellationToken,
}

impl Lease {
    pub(crate) fn new() -> Self {
        Self { holder: rand::random_range(1..1 << 53), grant: watch::Sender::default() }
    }

    /// Claims and renews until told to stop, and then frees the lease.
    ///
    /// A store that is down ends no term: nobody else can begin one meanwhile, or else the epoch will tell.
    pub(crate) async fn keep(self: Arc<Self>, engine: Arc<Engine>, stop: CancellationToken) {
        let mut backoff = Backoff::STORE;
        while !stop.is_cancelled() {
            let until = Instant::now() + LENGTH;
            match engine.store.claim(self.holder, LENGTH).await {
                Ok(epoch) => {
                    backoff = Backoff::STORE;
                    self.grant.send_replace(epoch.map(|epoch| Grant { epoch, until }));
                    stop.run_until_cancelled(tokio::time::sleep(if epoch.is_some() { RENEWAL } else { RETRY })).await;
                }
                Err(error) => engine.wait_for_store(&error, &mut backoff).await,
            }
        }
        if self.grant.send_replace(None).is_some() {
            // If this fails the lease runs out by itself.
            _ = engine.store.claim(self.holder, Duration::ZERO).await;
        }
    }

    /// Waits for a grant that was asked for after the last term ended.
    pub(crate) async fn next_term(&self, last_ended: Option<Instant>) -> Term {
        let mut grant = self.grant.subscribe();
        let fresh = |grant: &Grant| last_ended.is_none_or(|ended| grant.until > ended + LENGTH);
        loop {
            let current = *grant.borrow_and_update();
            if let Some(Grant { epoch, .. }) = current.filter(fresh) {
                return Term { epoch, grant, deposed: CancellationToken::new() };
            }
            _ = grant.changed().await;
        }
    }
}

impl Term {
    /// Waits while the lease may have run out, as after a freeze. If the term is over this never returns.
    pub(crate) async fn assured(&self) {
        let sure = |grant: &Option<Grant>| grant.is_some_and(|it| it.epoch == self.epoch && it.until > Instant::now());
        if self.grant.clone().wait_for(sure).await.is_err() {
            std::future::pending().await
        }
    }

    /// Ends the term because the store has refused its epoch. The caller is cancelled with the rest of the term's work.
    pub(crate) async fn abdicate(&self) {
        self.deposed.cancel();
        std::future::pending().await
    }

    pub(crate) async fn over(&self) {
        let mut grant = self.grant.clone();
        let lost = async { drop(grant.wait_for(|grant| grant.is_none_or(|grant| grant.epoch != self.epoch)).await) };
        self.deposed.run_until_cancelled(lost).await;
    }
}
