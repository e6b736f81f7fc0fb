//! What every part of a running bot shares, and the one way in which a transaction becomes a commit.

use std::{
    mem,
    panic::AssertUnwindSafe,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use futures::FutureExt;
use tokio::sync::{Notify, RwLock, watch};

use super::{
    backoff::Backoff,
    clock::Clock,
    delivery_handle::DeliveryHandle,
    downtime::{BEAT, Heartbeat, LONGEST_GAP, OwnBeat, take_beat},
    metrics::Metrics,
    queues::Queues,
    transaction::{Toast, Transaction, TransactionError},
};
use crate::store::{self, Change, Commit, Store, Verdict, Wake};

pub(crate) struct Engine {
    pub(crate) store: Arc<dyn Store>,
    pub(crate) metrics: Arc<Metrics>,
    pub(crate) clock: Clock,
    heartbeat: Heartbeat,
    /// Written while the clock follows a step, so that no transaction has the time from before it and the outages from
    /// after.
    clock_setting: RwLock<()>,
    pub(crate) delivery: DeliveryHandle,
    /// Notified when a commit makes a campaign due at once.
    pub(super) due_now: Notify,
    /// Transactions for one campaign queue here, where waiting is cheaper than a conflict in the store.
    campaigns: Arc<Queues>,
    /// No other process is expected to write, so this one's copies of records are nearly always right.
    alone: AtomicBool,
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
        let (metrics, delivery, due_now, campaigns, clock_setting, alone) = Default::default();
        let heartbeat = Heartbeat::new(&clock);
        Self { store, metrics, heartbeat, clock, clock_setting, delivery, due_now, campaigns, alone }
    }

    /// Says that every update comes to this process while it holds the lease.
    pub(crate) fn note_alone(&self) {
        self.alone.store(true, Ordering::Relaxed);
    }

    /// Runs `work` afresh until it commits. It waits out a store that is down; `seal` adds the conditions.
    pub(crate) async fn transact<Work: Future<Output = Result<(), TransactionError>>>(
        &self,
        work: impl Fn(Transaction) -> Work,
        seal: impl Fn(&mut Commit),
    ) -> Result<Completion, EngineError> {
        // Before every attempt, since the wait for the store may itself have been an outage.
        let prelude = || async {
            self.beat().await;
            self.clock_setting.read().await
        };
        self.transact_after(prelude, work, seal).await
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

    /// A transaction's time is read after its prelude, and what the prelude gives is kept until the attempt ends.
    async fn transact_after<Prelude: Future, Work: Future<Output = Result<(), TransactionError>>>(
        &self,
        prelude: impl Fn() -> Prelude,
        work: impl Fn(Transaction) -> Work,
        seal: impl Fn(&mut Commit),
    ) -> Result<Completion, EngineError> {
        let (mut backoff, mut conflicts) = (Backoff::STORE, 0_u64);
        let mut recalls = self.alone.load(Ordering::Relaxed);
        loop {
            let kept = prelude().await;
            let (store, queues) = (Arc::clone(&self.store), Arc::clone(&self.campaigns));
            let tx = Transaction::queued(store, self.clock.now(), queues, mem::take(&mut recalls));
            let attempt = async {
                work(tx.clone()).await?;
                self.commit(&tx, &seal).await
            };
            let outcome = AssertUnwindSafe(attempt).catch_unwind().await;
            let recalled = tx.has_recalled();
            drop((tx, kept));
            match outcome {
                Ok(Ok(Some(completion))) => return Ok(completion),
                Ok(Ok(None)) => {
                    self.metrics.conflicts.inc();
                    conflicts += 1;
                    // Replicas that collide would otherwise collide again, in step.
                    tokio::time::sleep(Duration::from_millis(rand::random_range(0..=conflicts.min(20)))).await;
                }
                Ok(Err(TransactionError::Store(error))) if !error.is_damage() => {
                    self.wait_for_store(&error, &mut backoff).await
                }
                // No commit has checked the copies, and the record may have been mended since.
                _ if recalled => {}
                Ok(Err(error)) => return Err(error.into()),
                Err(_) => return Err(EngineError::Panic),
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
            let attempt = async { work(Transaction::new(Arc::clone(&self.store), self.clock.now())).await };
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
        // While the system's clock stands apart, another replica may follow it at any moment.
        let is_due = || !self.heartbeat.beat_within(if self.clock.step().is_some() { 1 } else { BEAT });
        if is_due() {
            let mut own = self.heartbeat.own.lock().await;
            if is_due() {
                self.store_beat(&mut own).await;
            }
        }
    }

    pub(crate) fn has_beaten(&self) -> bool {
        self.heartbeat.has_beaten()
    }

    /// Marks the moment of a stop, unless the bot was already down.
    pub(crate) async fn last_beat(&self) {
        if self.heartbeat.beat_within(LONGEST_GAP / 2) {
            self.store_beat(&mut *self.heartbeat.own.lock().await).await;
        }
    }

    async fn store_beat(&self, own: &mut OwnBeat) {
        let (step, earlier, taken) = (self.clock.step(), *own, &watch::Sender::new(None));
        let _alone = if step.is_some() { Some(self.clock_setting.write().await) } else { None };
        let work = |tx| async move {
            let beat = take_beat(&tx, self.clock.reading(), step, earlier).await?;
            taken.send_replace(Some(beat));
            Ok(())
        };
        let outage = || taken.borrow().is_some_and(|beat| beat.outage);
        let seal = |commit: &mut Commit| commit.changes.extend(outage().then_some(Change::Rouse));
        match self.transact_after(|| async {}, work, seal).await {
            Ok(Completion::Committed(_)) if outage() => {
                tracing::warn!("back after downtime; deadlines move by its length");
                self.metrics.outages.inc();
                self.delivery.note_outage();
            }
            Ok(_) => {}
            Err(error) => tracing::error!(cause = %error, "downtime cannot be recorded"),
        }
        let beat = *taken.borrow();
        *own = beat.map_or(OwnBeat { lead: self.clock.reading().1, ..earlier }, |beat| beat.own);
        if let Some(seconds) = beat.and_then(|beat| beat.followed) {
            tracing::warn!(seconds, "the system's clock was set, or the machine slept; game time follows");
            self.clock.follow(seconds);
        }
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
