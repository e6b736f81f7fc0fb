//! What every part of a running bot shares, and the one way in which a transaction becomes a commit.

use std::{
    panic::AssertUnwindSafe,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicI64, Ordering::Relaxed},
    },
    time::Duration,
};

use futures::FutureExt;
use tokio::sync::Notify;

use super::{
    backoff::Backoff,
    clock::Clock,
    delivery_handle::DeliveryHandle,
    downtime::{BEAT, Heartbeat, LONGEST_GAP, take_beat},
    metrics::Metrics,
    transaction::{Queues, Toast, Transaction, TransactionError},
};
use crate::{
    campaign::Seconds,
    store::{self, Change, Commit, Store, Verdict, Wake},
};

pub(crate) struct Engine {
    pub(crate) store: Arc<dyn Store>,
    pub(crate) metrics: Arc<Metrics>,
    pub(crate) clock: Clock,
    heartbeat: Heartbeat,
    pub(crate) delivery: DeliveryHandle,
    /// Notified when a commit makes a campaign due at once.
    pub(super) due_now: Notify,
    /// Transactions for one campaign queue here, where waiting is cheaper than a conflict in the store.
    campaigns: Arc<Queues>,
}

/// How a piece of work ended, when it did not fail.
pub(crate) enum Completion {
    Committed(Option<Toast>),
    /// The update or the message was dealt with before.
    Repeat,
    Deposed,
}

/// Why a piece of work cannot succeed, however often it is tried.
#[derive(Debug, thiserror::Error)]
pub(crate) enum EngineError {
    #[error(transparent)]
    TransactionError(#[from] TransactionError),
    #[error("a panic")]
    Panic,
}

impl Engine {
    pub(crate) fn new(store: Arc<dyn Store>, clock: Clock) -> Self {
        let (metrics, delivery, due_now, campaigns) = Default::default();
        Self { store, metrics, heartbeat: Heartbeat::new(&clock), clock, delivery, due_now, campaigns }
    }

    /// Runs `work` afresh until it commits. It waits out a store that is down; `seal` adds the conditions.
    pub(crate) async fn transact<Work: Future<Output = Result<(), TransactionError>>>(
        &self,
        work: impl Fn(Transaction) -> Work,
        seal: impl Fn(&mut Commit),
    ) -> Result<Completion, EngineError> {
        // Before every attempt, since the wait for the store may itself have been an outage.
        self.transact_after(|| self.beat(), work, seal).await
    }

    /// [`Self::transact`] for work that reads nothing.
    pub(crate) async fn record(
        &self,
        write: impl Fn(&Transaction),
        seal: impl Fn(&mut Commit),
    ) -> Result<Completion, EngineError> {
        let work = |tx| {
            write(&tx);
            async { Ok(()) }
        };
        self.transact(work, seal).await
    }

    /// A transaction's time is read after its prelude.
    async fn transact_after<Prelude: Future, Work: Future<Output = Result<(), TransactionError>>>(
        &self,
        prelude: impl Fn() -> Prelude,
        work: impl Fn(Transaction) -> Work,
        seal: impl Fn(&mut Commit),
    ) -> Result<Completion, EngineError> {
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
                Ok(Some(completion)) => return Ok(completion),
                Ok(None) => {
                    self.metrics.conflicts.inc();
                    conflicts += 1;
                    // Replicas that collide would otherwise collide again, in step.
                    tokio::time::sleep(Duration::from_millis(rand::random_range(0..=conflicts.min(20)))).await;
                }
                Err(TransactionError::Store(error)) if !error.is_damage() => {
                    self.wait_for_store(&error, &mut backoff).await
                }
                Err(error) => return Err(error.into()),
            }
        }
    }

    /// Runs `work` in a transaction that is never committed. It waits out a store that is down.
    pub(crate) async fn consult<T, Work: Future<Output = Result<T, TransactionError>>>(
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

    pub(crate) async fn wait_for_store(&self, error: &store::Error, backoff: &mut Backoff) {
        self.metrics.store_errors.inc();
        if backoff.is_news() {
            tracing::warn!(cause = %error, "the store fails; trying again");
        }
        tokio::time::sleep(backoff.fail()).await;
    }

    /// Call this when Telegram has just worked, and before acting on what it said: an outage must be stored
    /// before any campaign moves on. It waits out a store that is down.
    pub(crate) async fn beat(&self) {
        if !self.heartbeat.beat_within(BEAT) {
            let mut lead = self.heartbeat.lead.lock().await;
            if !self.heartbeat.beat_within(BEAT) {
                self.store_beat(&mut lead).await;
            }
        }
    }

    pub(crate) fn has_beaten(&self) -> bool {
        self.heartbeat.has_beaten()
    }

    /// Marks the moment of a stop, unless the bot was already down.
    pub(crate) async fn last_beat(&self) {
        if self.heartbeat.beat_within(LONGEST_GAP / 2) {
            self.store_beat(&mut *self.heartbeat.lead.lock().await).await;
        }
    }

    async fn store_beat(&self, known_lead: &mut Seconds) {
        let (earlier_lead, lead, outage) = (*known_lead, &AtomicI64::new(*known_lead), &AtomicBool::new(false));
        let work = |tx| async move {
            let (now, current_lead) = self.clock.reading();
            lead.store(current_lead, Relaxed);
            outage.store(take_beat(&tx, now, current_lead - earlier_lead).await?, Relaxed);
            Ok(())
        };
        let seal = |commit: &mut Commit| commit.changes.extend(outage.load(Relaxed).then_some(Change::Rouse));
        match self.transact_after(|| async {}, work, seal).await {
            Ok(Completion::Committed(_)) if outage.load(Relaxed) => {
                tracing::warn!("back after downtime; deadlines move by its length");
                self.metrics.outages.inc();
                self.delivery.note_outage();
            }
            Ok(_) => {}
            Err(error) => tracing::error!(cause = %error, "downtime cannot be recorded"),
        }
        *known_lead = lead.load(Relaxed);
        self.heartbeat.note_beat();
    }

    /// `None` is a conflict.
    async fn commit(
        &self,
        tx: &Transaction,
        seal: impl Fn(&mut Commit),
    ) -> Result<Option<Completion>, TransactionError> {
        let (mut commit, effects) = tx.finish();
        seal(&mut commit);
        Ok(Some(match self.store.commit(&commit).await? {
            Verdict::Done { previous, first } => {
                self.delivery.announce(previous, first, effects.outgoing);
                effects.milestones.into_iter().for_each(|milestone| self.metrics.milestone(milestone));
                let due = |change: &Change| match change {
                    Change::Wake(_, Wake::Deadline(at) | Wake::Expiry(at)) => *at <= tx.now(),
                    other => matches!(other, Change::Rouse),
                };
                if commit.changes.iter().any(due) {
                    self.due_now.notify_one();
                }
                Completion::Committed(effects.toast)
            }
            Verdict::Conflict => return Ok(None),
            Verdict::Repeat => Completion::Repeat,
            Verdict::Deposed => Completion::Deposed,
        }))
    }
}
