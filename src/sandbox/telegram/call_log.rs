//! The record of what the bot called, what was refused, and how taps were answered.

use std::time::{Duration, Instant};

use serde::Serialize;

use super::ids::ChatId;

#[derive(Default)]
pub(super) struct CallLog {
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
