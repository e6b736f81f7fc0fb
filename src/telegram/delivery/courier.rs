//! Carries one letter: the calls to Telegram, what a refusal means, and the commit that takes it out of the outbox.

use std::{
    panic::AssertUnwindSafe,
    sync::{Arc, Mutex},
    time::Instant,
};

use futures::FutureExt;
use tokio::sync::Semaphore;

use super::{mailbox::Job, outbox::Report, shown::Shown};
use crate::{
    engine::{Bounce, Content, Ending, EngineError, Errand, Outgoing, Queues, Term, Transaction, TransactionError},
    store::{Change, Commit, LetterId},
    telegram::{api::Failure, context::Context},
};

/// A letter that Telegram chokes on this often, while others pass, would block its chat for ever. At the slowest
/// retry this is a quarter of an hour or more.
const MOST_STRIKES: u32 = 180;
const DOWNLOADS: usize = 2;

pub(super) struct Courier {
    pub(super) context: Arc<Context>,
    term: Term,
    pub(super) shown: Mutex<Shown>,
    makers: Arc<Semaphore>,
    pub(super) downloads: Semaphore,
    /// Letters with the same file wait here for the first of them to upload it.
    pub(super) uploads: Queues,
}

/// One attempt at one letter.
pub(super) struct Trip<'a> {
    pub(super) courier: &'a Courier,
    pub(super) context: &'a Context,
    pub(super) job: &'a Job,
    pub(super) letter: &'a Outgoing,
    answered: Option<Instant>,
}

/// Why a letter was not delivered.
#[derive(Debug, thiserror::Error)]
pub(super) enum DeliveryError {
    #[error(transparent)]
    Telegram(#[from] Failure),
    #[error(transparent)]
    Broken(#[from] EngineError),
}

impl Courier {
    pub(super) fn new(context: Arc<Context>, term: Term) -> Self {
        // Pictures and books get half of the cores, and taps the rest.
        let makers = std::thread::available_parallelism().map_or(1, |cores| (cores.get() / 2).max(1));
        let (makers, downloads) = (Arc::new(Semaphore::new(makers)), Semaphore::new(DOWNLOADS));
        Self { context, term, shown: Mutex::default(), makers, downloads, uploads: Queues::default() }
    }

    pub(super) async fn carry(&self, job: &Job) -> Report {
        let (engine, letter) = (&self.context.engine, &*job.letter);
        let mut trip = Trip { courier: self, context: &self.context, job, letter, answered: None };
        let outcome = AssertUnwindSafe(trip.go()).catch_unwind().await.unwrap_or(Err(EngineError::Panic.into()));
        let answered = trip.answered;
        match outcome {
            Ok(()) if answered.is_none() => engine.metrics.letters.count("skipped"),
            Ok(()) => {
                engine.metrics.letters.count("sent");
                engine.metrics.letter_seconds.observe(job.id.age().as_secs_f64());
            }
            Err(DeliveryError::Telegram(failure)) if !failure.is_final() && job.strikes < MOST_STRIKES => {
                if job.failures.is_multiple_of(60) {
                    tracing::warn!(letter = job.id.0, cause = %failure, "a letter did not leave; trying again");
                }
                return Report { answered, failure: Some(failure) };
            }
            Err(snag) => {
                engine.metrics.letters.count("dropped");
                Box::pin(self.give_up(job, &snag)).await;
            }
        }
        Report { answered, failure: None }
    }

    /// Takes the letter out of the outbox, with what there is to remember of it.
    pub(super) async fn settle(&self, letter: LetterId, notes: &[Change]) {
        if self.conclude(letter, notes, |_| async { Ok(()) }).await.is_err() && !notes.is_empty() {
            _ = self.conclude(letter, &[], |_| async { Ok(()) }).await;
        }
    }

    /// Takes the letter out of the outbox in one commit with `work`.
    pub(super) async fn conclude<Work: Future<Output = Result<(), TransactionError>>>(
        &self,
        letter: LetterId,
        notes: &[Change],
        work: impl Fn(Transaction) -> Work,
    ) -> Result<(), EngineError> {
        let seal = |commit: &mut Commit| {
            (commit.epoch, commit.settles) = (Some(self.term.epoch), Some(letter));
            commit.changes.extend_from_slice(notes);
        };
        if let Ending::Deposed = self.context.engine.transact(work, seal).await? {
            self.term.abdicate().await;
        }
        Ok(())
    }

    /// Runs slow work off the async threads.
    pub(super) async fn make<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, EngineError> {
        let place = Arc::clone(&self.makers).acquire_owned().await;
        // The place is freed after the thread, or the next job would start another, with a heap of its own.
        let made = tokio::task::spawn_blocking(move || (work(), place));
        made.await.map(|(made, _place)| made).map_err(|_| EngineError::Panic)
    }

    async fn give_up(&self, job: &Job, snag: &DeliveryError) {
        let letter = &*job.letter;
        let campaign = letter.campaign.map(tracing::field::display);
        let bounce = || if let DeliveryError::Telegram(failure) = snag { bounce(letter, failure) } else { None };
        if bounce().is_none() {
            tracing::error!(letter = job.id.0, campaign, cause = %snag, "a letter is dropped");
            return self.settle(job.id, &[]).await;
        }
        tracing::info!(letter = job.id.0, campaign, cause = %snag, "a letter bounced");
        let tell_the_game = |tx: Transaction| async move {
            let Some(bounce) = bounce() else { return Ok(()) };
            readdressed(letter, &bounce).into_iter().for_each(|letter| tx.post(letter));
            self.context.game.bounced(tx, letter, bounce).await
        };
        if let Err(breakdown) = self.conclude(job.id, &[], tell_the_game).await {
            tracing::error!(letter = job.id.0, cause = %breakdown, "the game cannot be told of a bounce");
            self.settle(job.id, &[]).await;
        }
    }
}

impl Trip<'_> {
    /// On success the letter is out of the outbox.
    async fn go(&mut self) -> Result<(), DeliveryError> {
        let note = match &self.letter.content {
            Content::Send { card, slot } => self.post(card, *slot).await?,
            Content::Edit { message, card, slot } => self.rewrite(*message, card, *slot).await?,
            Content::Amend { .. } | Content::Board if self.job.superseded => None,
            Content::Amend { slot, card, last } => self.amend(*slot, card, *last).await?,
            Content::Board => self.board().await?,
            // Boxed, or every letter would carry the state of these large and rare futures.
            Content::File { attachment, caption } => return Box::pin(self.file(attachment, caption)).await,
            Content::Errand(Errand::Portrait { seat, file }) => return Box::pin(self.portrait(*seat, file)).await,
            Content::Errand(Errand::Invite) => return Box::pin(self.invite()).await,
            Content::Errand(Errand::Survey { round, users }) => return Box::pin(self.survey(*round, users)).await,
            Content::Errand(Errand::VetAdmin(wish)) => return Box::pin(self.vet_admin(wish)).await,
        };
        self.courier.settle(self.job.id, note.as_slice()).await;
        Ok(())
    }

    /// Makes a call that counts against the flood limits, and only while the lease is surely ours.
    pub(super) async fn counted<T>(&mut self, call: impl Future<Output = Result<T, Failure>>) -> Result<T, Failure> {
        self.courier.term.assured().await;
        let outcome = call.await;
        if matches!(outcome, Ok(_) | Err(Failure::Unavailable(_))) {
            self.answered = Some(Instant::now());
        }
        outcome
    }
}

fn bounce(letter: &Outgoing, failure: &Failure) -> Option<Bounce> {
    let says = |phrases: &[&str]| phrases.iter().any(|words| failure.says(words));
    match failure {
        Failure::Moved(chat) => (*chat != letter.chat).then_some(Bounce::Moved(*chat)),
        Failure::Refused { code: 403, .. } => Some(Bounce::Gone),
        _ if says(&["chat not found", "rights to send text", "no rights to send", "chat_write_forbidden"]) => {
            Some(Bounce::Gone)
        }
        _ if says(&["message thread not found", "topic_closed", "topic_deleted"]) => {
            letter.topic.map(|_| Bounce::TopicGone)
        }
        _ => None,
    }
}

/// The letter for where its chat has gone. An edit stays behind with its message, and the game asks its errands anew.
fn readdressed(letter: &Outgoing, bounce: &Bounce) -> Option<Outgoing> {
    match (bounce, &letter.content) {
        (Bounce::Gone, _) | (Bounce::Moved(_), Content::Edit { .. } | Content::Amend { .. } | Content::Errand(_)) => {
            None
        }
        (Bounce::Moved(chat), _) => Some(Outgoing { chat: *chat, topic: None, ..letter.clone() }),
        (Bounce::TopicGone, _) => Some(Outgoing { topic: None, ..letter.clone() }),
    }
}
