//! What every part of a running bot shares, and the one way in which a turn becomes a commit.

use std::{panic::AssertUnwindSafe, sync::Arc, time::Duration};

use futures::FutureExt;
use tokio::sync::Notify;

use super::{
    Clock,
    api::Api,
    backoff::Backoff,
    chores::Chores,
    counter::Counter,
    heart::Heart,
    metrics::Metrics,
    referee::BotIdentity,
    transaction::{Queues, Toast, Transaction, TransactionError},
};
use crate::store::{self, Change, Commit, Store, Verdict, Wake};

pub(super) struct Engine {
    pub(super) store: Arc<dyn Store>,
    pub(super) api: Arc<Api>,
    pub(super) metrics: Arc<Metrics>,
    pub(super) clock: Clock,
    pub(super) identity: Arc<BotIdentity>,
    pub(super) pacing: bool,
    pub(super) heart: Heart,
    pub(super) chores: Chores,
    pub(super) counter: Counter,
    /// Rung when a commit makes a campaign due at once.
    pub(super) bell: Notify,
    /// Turns for one campaign take their turn here, where waiting is cheaper than a conflict in the store.
    pub(super) campaigns: Arc<Queues>,
}

/// How a piece of work ended, when it did not fail.
pub(super) enum Ending {
    Committed(Option<Toast>),
    /// The update or the letter was dealt with before.
    Repeat,
    Deposed,
}

/// Why a piece of work cannot succeed, however often it is tried.
#[derive(Debug, thiserror::Error)]
pub(super) enum EngineError {
    #[error(transparent)]
    TransactionError(#[from] TransactionError),
    #[error("a panic")]
    Panic,
}

impl Engine {
    /// Runs `work` in fresh turns until one commits. It waits out a store that is down; `seal` adds the conditions.
    pub(super) async fn transact<Work: Future<Output = Result<(), TransactionError>>>(
        &self,
        work: impl Fn(Transaction) -> Work,
        seal: impl Fn(&mut Commit),
    ) -> Result<Ending, EngineError> {
        // Before every attempt, since the wait for the store may itself have been an outage.
        self.transact_after(|| self.beat(), work, seal).await
    }

    /// [`Self::transact`] for work that reads nothing.
    pub(super) async fn record(
        &self,
        write: impl Fn(&Transaction),
        seal: impl Fn(&mut Commit),
    ) -> Result<Ending, EngineError> {
        let work = |tx| {
            write(&tx);
            async { Ok(()) }
        };
        self.transact(work, seal).await
    }

    /// A turn's time is read after its prelude.
    pub(super) async fn transact_after<Prelude: Future, Work: Future<Output = Result<(), TransactionError>>>(
        &self,
        prelude: impl Fn() -> Prelude,
        work: impl Fn(Transaction) -> Work,
        seal: impl Fn(&mut Commit),
    ) -> Result<Ending, EngineError> {
        let (mut backoff, mut conflicts) = (Backoff::STORE, 0_u64);
        loop {
            prelude().await;
            let tx = Transaction::new(Arc::clone(&self.store), self.clock.now(), Some(Arc::clone(&self.campaigns)));
            let attempt = async {
                work(tx.clone()).await?;
                self.commit(&tx, &seal).await
            };
            let outcome = AssertUnwindSafe(attempt).catch_unwind().await.map_err(|_| EngineError::Panic)?;
            drop(tx);
            match outcome {
                Ok(Some(ending)) => return Ok(ending),
                Ok(None) => {
                    self.metrics.conflicts.inc();
                    conflicts += 1;
                    // Replicas that collide would otherwise collide again, in step.
                    tokio::time::sleep(Duration::from_millis(rand::random_range(0..=conflicts.min(20)))).await;
                }
                Err(TransactionError::Store(error)) if !error.is_damage() => {
                    self.wait_for_store(&error, &mut backoff).await
                }
                Err(fault) => return Err(fault.into()),
            }
        }
    }

    /// Runs `work` in a turn that is never committed. It waits out a store that is down.
    pub(super) async fn consult<T, Work: Future<Output = Result<T, TransactionError>>>(
        &self,
        work: impl Fn(Transaction) -> Work,
    ) -> Result<T, EngineError> {
        let mut backoff = Backoff::STORE;
        loop {
            let attempt = async { work(Transaction::new(Arc::clone(&self.store), self.clock.now(), None)).await };
            let error = match AssertUnwindSafe(attempt).catch_unwind().await.map_err(|_| EngineError::Panic)? {
                Err(TransactionError::Store(error)) if !error.is_damage() => error,
                outcome => return Ok(outcome?),
            };
            self.wait_for_store(&error, &mut backoff).await;
        }
    }

    pub(super) async fn wait_for_store(&self, error: &store::Error, backoff: &mut Backoff) {
        self.metrics.store_errors.inc();
        if backoff.is_news() {
            tracing::warn!(cause = %error, "the store fails; trying again");
        }
        tokio::time::sleep(backoff.fail()).await;
    }

    /// `None` is a conflict.
    async fn commit(&self, tx: &Transaction, seal: impl Fn(&mut Commit)) -> Result<Option<Ending>, TransactionError> {
        let (mut commit, effects) = tx.finish();
        seal(&mut commit);
        Ok(Some(match self.store.commit(&commit).await? {
            Verdict::Done { previous, first } => {
                self.counter.hand_in(previous, first, effects.letters);
                effects.milestones.into_iter().for_each(|milestone| self.metrics.milestone(milestone));
                let due = |change: &Change| match change {
                    Change::Wake(_, Wake::Deadline(at) | Wake::Expiry(at)) => *at <= tx.now(),
                    other => matches!(other, Change::Rouse),
                };
                if commit.changes.iter().any(due) {
                    self.bell.notify_one();
                }
                Ending::Committed(effects.toast)
            }
            Verdict::Conflict => return Ok(None),
            Verdict::Repeat => Ending::Repeat,
            Verdict::Deposed => Ending::Deposed,
        }))
    }
}
