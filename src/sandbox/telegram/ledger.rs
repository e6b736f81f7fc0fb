//! The record of what the bot called, what was refused, and how taps were answered.

use std::time::{Duration, Instant};

use serde::Serialize;

use super::{chat::ChatId, world::World};

#[derive(Default)]
pub(super) struct Ledger {
    pub(super) calls: Vec<Call>,
    pub(super) refused: Vec<Refused>,
    pub(super) taps: Vec<Tap>,
    pub(super) lost_marks: usize,
}

/// A call that took effect.
#[derive(Clone, Copy, Debug)]
pub struct Call {
    /// As the Bot API's documentation spells it.
    pub method: &'static str,
    pub chat: Option<ChatId>,
    pub at: Instant,
}

/// A call refused on its merits. Injected troubles are not among these.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refused {
    pub method: String,
    pub chat: Option<ChatId>,
    pub code: u16,
    pub description: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TapId(pub(super) usize);

#[derive(Clone, Debug)]
pub struct Tap {
    pub person: ChatId,
    pub data: String,
    pub at: Instant,
    pub answer: Option<Answer>,
    pub(super) date: i64,
}

#[derive(Clone, Debug, Serialize)]
pub struct Answer {
    /// The toast; empty when the bot only stopped the spinner.
    pub text: String,
    pub alert: bool,
    /// A link for the client to open.
    pub url: Option<String>,
    /// How long after the tap it came.
    #[serde(skip)]
    pub after: Duration,
}

impl World {
    pub fn calls(&self) -> &[Call] {
        &self.ledger.calls
    }

    pub fn count(&self, method: &str) -> usize {
        self.calls().iter().filter(|call| call.method == method).count()
    }

    pub fn refused(&self) -> &[Refused] {
        &self.ledger.refused
    }

    /// How many marks Telegram has silently dropped from the bot's messages, for being past a message's first 100.
    pub fn lost_marks(&self) -> usize {
        self.ledger.lost_marks
    }

    pub fn taps(&self) -> &[Tap] {
        &self.ledger.taps
    }

    pub fn answer(&self, tap: TapId) -> Option<&Answer> {
        self.taps().get(tap.0)?.answer.as_ref()
    }

    pub fn unanswered_taps(&self) -> impl Iterator<Item = &Tap> {
        self.taps().iter().filter(|tap| tap.answer.is_none())
    }

    /// How many updates the bot has yet to confirm.
    pub fn unconfirmed(&self) -> usize {
        self.updates.waiting.len()
    }

    /// How many times the bot has begun to poll.
    pub fn polls(&self) -> u64 {
        self.updates.poll
    }

    pub fn webhook_url(&self) -> Option<&str> {
        self.webhook.as_ref().map(|webhook| webhook.url.as_str())
    }
}
