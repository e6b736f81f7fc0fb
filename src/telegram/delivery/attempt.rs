//! Delivers one message: the calls to Telegram, what a refusal means, and the commit that takes it out of the outbox.

use std::{panic::AssertUnwindSafe, sync::Arc, time::Instant};

use futures::{FutureExt, StreamExt, stream};
use tokio::sync::Semaphore;

use super::{
    bounce::{bounce, readdressed},
    entry::Kind,
    files::MadeFiles,
    job::{Job, Lane, Outcome, Report, Turn},
    notes::NoteKey,
};
use crate::{
    campaign::Chat,
    engine::{
        Backoff, Completion, Content, EngineError, Errand, Outgoing, Queues, Term, Transaction, TransactionError,
    },
    store::{self, Change, Commit, OutgoingId, Recent},
    telegram::{api::ApiError, context::Context, game::Purpose},
};

/// A message that Telegram chokes on this often, while others pass, would block its chat for ever. At the slowest
/// retry this is a quarter of an hour or more.
const MOST_STRIKES: u32 = 180;
const DISCARDS_AT_ONCE: usize = 8;
const BODIES_KEPT: usize = 250;
const MESSAGES_KNOWN: usize = 14_000;

pub(super) struct Worker {
    pub(super) context: Arc<Context>,
    term: Term,
    /// The latest messages, which saves a read of the store. Any other is read as it leaves.
    pub(super) bodies: Recent<OutgoingId, Box<Outgoing>>,
    /// The hash of what each message shows, so that an edit that changes nothing is not sent.
    pub(super) shown: Recent<(Chat, i32), u64>,
    /// The message that each slot names, if any, which saves a read of the store. Only the lease's holder points slots.
    pub(super) slots: Recent<NoteKey, Option<i32>>,
    makers: Arc<Semaphore>,
    pub(super) made: MadeFiles,
    /// Messages with the same file wait here for the first of them to upload it.
    pub(super) uploads: Queues,
}

/// One attempt at one message.
pub(super) struct Attempt<'a> {
    pub(super) worker: &'a Worker,
    pub(super) context: &'a Context,
    pub(super) job: &'a Job,
    pub(super) outgoing: &'a Outgoing,
    pub(super) answered: Option<Instant>,
}

/// Why a message was not delivered.
#[derive(Debug, thiserror::Error)]
pub(super) enum DeliveryError {
    #[error(transparent)]
    Telegram(#[from] ApiError),
    #[error(transparent)]
    Broken(#[from] EngineError),
}

impl Worker {
    pub(super) fn new(context: Arc<Context>, term: Term) -> Self {
        // Pictures and books get half of the cores, and taps the rest.
        let makers = std::thread::available_parallelism().map_or(1, |cores| (cores.get() / 2).max(1));
        let makers = Arc::new(Semaphore::new(makers));
        Self {
            context,
            term,
            shown: Recent::new(MESSAGES_KNOWN),
            slots: Recent::new(MESSAGES_KNOWN),
            bodies: Recent::new(BODIES_KEPT),
            makers,
            made: MadeFiles::default(),
            uploads: Queues::default(),
        }
    }

    pub(super) async fn serve(&self, turn: &Turn) -> Report {
        if !turn.discards.is_empty() {
            self.discard(turn).await;
        }
        let Some(job) = &turn.job else { return Report::default() };
        let Some(mut outgoing) = self.body(job.id).await else {
            self.drop_anchor(job).await;
            self.settle(job.id, &[]).await;
            return Report { answered: None, outcome: Outcome::Dropped };
        };
        (outgoing.urgency, outgoing.silent) = (job.entry.urgency, job.entry.silent);
        let report = self.deliver(job, &outgoing).await;
        if !matches!(report.outcome, Outcome::Done | Outcome::Dropped) {
            self.bodies.put(job.id, outgoing);
        }
        report
    }

    async fn discard(&self, turn: &Turn) {
        let why = if turn.lane == Lane::Dropping { "capped" } else { "skipped" };
        let discard = |id| async move {
            self.bodies.take(&id);
            self.context.engine.metrics.messages.count(why);
            self.settle(id, &[]).await
        };
        stream::iter(turn.discards.clone()).for_each_concurrent(DISCARDS_AT_ONCE, discard).await;
    }

    /// `None` if the store has lost it. It waits out a store that is down.
    async fn body(&self, id: OutgoingId) -> Option<Box<Outgoing>> {
        if let Some(body) = self.bodies.take(&id) {
            return Some(body);
        }
        let (engine, mut backoff) = (&self.context.engine, Backoff::STORE);
        loop {
            match engine.store.outbox(OutgoingId(id.0 - 1), 1).await {
                Ok(page) => {
                    return store::decode(&page.first().filter(|(found, _)| *found == id)?.1).ok().map(Box::new);
                }
                Err(error) => engine.wait_for_store(&error, &mut backoff).await,
            }
        }
    }

    async fn deliver(&self, job: &Job, outgoing: &Outgoing) -> Report {
        let metrics = &self.context.engine.metrics;
        let mut attempt = Attempt { worker: self, context: &self.context, job, outgoing, answered: None };
        let outcome = AssertUnwindSafe(attempt.step()).catch_unwind().await.unwrap_or(Err(EngineError::Panic.into()));
        let answered = attempt.answered;
        let outcome = match outcome {
            Ok(outcome) => outcome,
            Err(DeliveryError::Telegram(failure)) if !failure.is_final() && job.strikes < MOST_STRIKES => {
                if job.failures.is_multiple_of(60) {
                    tracing::warn!(outgoing = job.id.0, cause = %failure, "a message did not leave; trying again");
                }
                Outcome::Failed(failure)
            }
            Err(error) => {
                Box::pin(self.give_up(job, outgoing, &error)).await;
                Outcome::Dropped
            }
        };
        match outcome {
            Outcome::Done if job.entry.kind == Kind::Notice => metrics.messages.count("capped"),
            Outcome::Done if answered.is_none() => metrics.messages.count("skipped"),
            Outcome::Done => {
                metrics.messages.count("sent");
                metrics.message_seconds.observe(job.id.age().as_secs_f64());
            }
            Outcome::Dropped => metrics.messages.count("dropped"),
            _ => {}
        }
        Report { answered, outcome }
    }

    /// Just before the message itself, or a crash would leave the older text to be sent after the newer.
    async fn drop_anchor(&self, job: &Job) {
        if let Some(anchor) = job.entry.anchor.get() {
            self.bodies.take(&anchor);
            self.context.engine.metrics.messages.count("skipped");
            self.settle(anchor, &[]).await;
        }
    }

    /// Takes the message out of the outbox, with what there is to remember of it.
    pub(super) async fn settle(&self, outgoing: OutgoingId, notes: &[Change]) {
        if self.conclude(outgoing, notes, |_| async { Ok(()) }).await.is_err() && !notes.is_empty() {
            _ = self.conclude(outgoing, &[], |_| async { Ok(()) }).await;
        }
    }

    /// Takes the message out of the outbox in one commit with `work`.
    pub(super) async fn conclude<Work: Future<Output = Result<(), TransactionError>>>(
        &self,
        outgoing: OutgoingId,
        notes: &[Change],
        work: impl Fn(Transaction) -> Work,
    ) -> Result<(), EngineError> {
        let seal = |commit: &mut Commit| {
            (commit.epoch, commit.settles) = (Some(self.term.epoch), Some(outgoing));
            commit.changes.extend_from_slice(notes);
        };
        if let Completion::Deposed = self.context.engine.transact(work, seal).await? {
            self.term.abdicate().await;
        }
        Ok(())
    }

    /// Runs slow work off the async threads.
    pub(super) async fn make<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, EngineError> {
        let permit = Arc::clone(&self.makers).acquire_owned().await;
        // The permit is freed after the thread, or the next job would start another, with a heap of its own.
        let made = tokio::task::spawn_blocking(move || (work(), permit));
        made.await.map(|(made, _permit)| made).map_err(|_| EngineError::Panic)
    }

    async fn give_up(&self, job: &Job, outgoing: &Outgoing, error: &DeliveryError) {
        self.drop_anchor(job).await;
        let campaign = outgoing.campaign.map(tracing::field::display);
        let bounce = if let DeliveryError::Telegram(failure) = error { bounce(outgoing, failure) } else { None };
        // What the notice stood in for is dropped, and is not the game's to deliver some other way.
        let Some(bounce) = bounce.filter(|_| job.entry.kind != Kind::Notice) else {
            tracing::error!(outgoing = job.id.0, campaign, cause = %error, "a message is dropped");
            return self.settle(job.id, &[]).await;
        };
        tracing::info!(outgoing = job.id.0, campaign, cause = %error, "a message bounced");
        let tell_the_game = |tx: Transaction| async move {
            readdressed(outgoing, bounce).into_iter().for_each(|outgoing| tx.post(outgoing));
            self.context.game.bounced(tx, outgoing, bounce).await
        };
        if let Err(error) = self.conclude(job.id, &[], tell_the_game).await {
            tracing::error!(outgoing = job.id.0, cause = %error, "the game cannot be told of a bounce");
            self.settle(job.id, &[]).await;
        }
    }
}

impl Attempt<'_> {
    async fn step(&mut self) -> Result<Outcome, DeliveryError> {
        if self.job.entry.kind == Kind::Notice {
            self.notice().await?;
            return Ok(self.settle(&[]).await);
        }
        if self.retire_other_copy().await? || self.supersede_old_copy().await? {
            return Ok(Outcome::Unfinished);
        }
        let notes = match &self.outgoing.content {
            Content::Send { card, slot } => self.post(card, *slot).await?,
            Content::Edit { message, card, slot } => self.rewrite(*message, card, *slot).await?,
            Content::Amend { slot, card, last } => self.amend(*slot, card, *last).await?,
            Content::Replace { slot, card, .. } => self.post(card, Some(*slot)).await?,
            Content::Grow { slot, card } => self.grow(*slot, card).await?,
            Content::Reply { card, slot, to } => self.reply(card, *slot, self.named_by(*to).await?).await?,
            Content::Revise { slot, card, after } => self.revise(*slot, card, *after).await?,
            Content::AmendPhoto { slot, caption } => Box::pin(self.amend_photo(*slot, caption.as_deref())).await?,
            Content::Board => Vec::from_iter(self.board().await?),
            // Boxed, or every message would deliver the state of these large and rare futures.
            Content::File { attachment, caption } => return Box::pin(self.file(attachment, caption)).await,
            Content::Errand(errand) => return Box::pin(self.errand(errand)).await.map(|()| Outcome::Done),
        };
        Ok(self.settle(&notes).await)
    }

    /// On success the errand is out of the outbox.
    async fn errand(&mut self, errand: &Errand) -> Result<(), DeliveryError> {
        match errand {
            Errand::Portrait { seat, file } => self.develop(Purpose::Portrait { seat: *seat }, file).await,
            Errand::Picture { number, file } => self.develop(Purpose::Picture { number: *number }, file).await,
            Errand::Invite => self.invite().await,
            Errand::Survey { round, users } => self.survey(*round, users).await,
            Errand::VetAdmin(wish) => self.vet_admin(wish).await,
        }
    }

    pub(super) async fn settle(&self, notes: &[Change]) -> Outcome {
        self.worker.drop_anchor(self.job).await;
        self.worker.settle(self.job.id, notes).await;
        Outcome::Done
    }

    /// Makes a call that counts against the flood limits, and only while the lease is surely ours.
    pub(super) async fn counted<T>(&mut self, call: impl Future<Output = Result<T, ApiError>>) -> Result<T, ApiError> {
        self.worker.term.assured().await;
        let outcome = call.await;
        if matches!(outcome, Ok(_) | Err(ApiError::Unavailable(_))) {
            self.answered = Some(Instant::now());
        }
        outcome
    }
}
