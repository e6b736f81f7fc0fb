//! Delivers one message: the calls to Telegram, what a refusal means, and the commit that takes it out of the outbox.

use std::{panic::AssertUnwindSafe, sync::Arc, time::Instant};

use futures::FutureExt;
use tokio::sync::Semaphore;

use super::{
    bounce::{bounce, readdressed},
    notes::NoteKey,
    outbox::Report,
    queue::Job,
    recent::Recent,
};
use crate::{
    campaign::Chat,
    engine::{Completion, Content, EngineError, Errand, Outgoing, Queues, Term, Transaction, TransactionError},
    store::{Change, Commit, OutgoingId},
    telegram::{api::ApiError, context::Context},
};

/// A message that Telegram chokes on this often, while others pass, would block its chat for ever. At the slowest
/// retry this is a quarter of an hour or more.
const MOST_STRIKES: u32 = 180;

pub(super) struct Worker {
    pub(super) context: Arc<Context>,
    term: Term,
    /// The hash of what each message shows, so that an edit that changes nothing is not sent.
    pub(super) shown: Recent<(Chat, i32), u64>,
    /// The message that each slot names, if any, which saves a read of the store.
    pub(super) slots: Recent<NoteKey, Option<i32>>,
    makers: Arc<Semaphore>,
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
        Self { context, term, shown: Recent::new(), slots: Recent::new(), makers, uploads: Queues::default() }
    }

    pub(super) async fn deliver(&self, job: &Job) -> Report {
        let (engine, outgoing) = (&self.context.engine, &*job.outgoing);
        let mut attempt = Attempt { worker: self, context: &self.context, job, outgoing, answered: None };
        let outcome = AssertUnwindSafe(attempt.step()).catch_unwind().await.unwrap_or(Err(EngineError::Panic.into()));
        let answered = attempt.answered;
        match outcome {
            Ok(false) => return Report { answered, failure: None, unfinished: true },
            Ok(true) if answered.is_none() => engine.metrics.messages.count("skipped"),
            Ok(true) => {
                engine.metrics.messages.count("sent");
                engine.metrics.message_seconds.observe(job.id.age().as_secs_f64());
            }
            Err(DeliveryError::Telegram(failure)) if !failure.is_final() && job.strikes < MOST_STRIKES => {
                if job.failures.is_multiple_of(60) {
                    tracing::warn!(outgoing = job.id.0, cause = %failure, "a message did not leave; trying again");
                }
                return Report { answered, failure: Some(failure), unfinished: false };
            }
            Err(error) => {
                engine.metrics.messages.count("dropped");
                Box::pin(self.give_up(job, &error)).await;
            }
        }
        Report { answered, ..Report::default() }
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

    async fn give_up(&self, job: &Job, error: &DeliveryError) {
        let outgoing = &*job.outgoing;
        let campaign = outgoing.campaign.map(tracing::field::display);
        let bounce = if let DeliveryError::Telegram(failure) = error { bounce(outgoing, failure) } else { None };
        let Some(bounce) = bounce else {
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
    /// False if the message needs another attempt, at its chat's pace.
    async fn step(&mut self) -> Result<bool, DeliveryError> {
        if self.retire_other_copy().await? || self.supersede_old_copy().await? {
            return Ok(false);
        }
        self.go().await.map(|()| true)
    }

    /// On success the message is out of the outbox.
    async fn go(&mut self) -> Result<(), DeliveryError> {
        let notes = match &self.outgoing.content {
            Content::Send { card, slot } => self.post(card, *slot).await?,
            Content::Edit { message, card, slot } => self.rewrite(*message, card, *slot).await?,
            Content::Amend { .. } | Content::Replace { .. } | Content::Grow { .. } | Content::Board
                if self.job.superseded =>
            {
                Vec::new()
            }
            Content::Replace { slot, card, .. } => self.post(card, Some(*slot)).await?,
            Content::Grow { slot, card } => self.grow(*slot, card).await?,
            Content::Amend { slot, card, last } => self.amend(*slot, card, *last).await?,
            Content::Board => Vec::from_iter(self.board().await?),
            // Boxed, or every message would deliver the state of these large and rare futures.
            Content::File { attachment, caption } => return Box::pin(self.file(attachment, caption)).await,
            Content::Errand(Errand::Portrait { seat, file }) => return Box::pin(self.portrait(*seat, file)).await,
            Content::Errand(Errand::Invite) => return Box::pin(self.invite()).await,
            Content::Errand(Errand::Survey { round, users }) => return Box::pin(self.survey(*round, users)).await,
            Content::Errand(Errand::VetAdmin(wish)) => return Box::pin(self.vet_admin(wish)).await,
        };
        self.worker.settle(self.job.id, &notes).await;
        Ok(())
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
