//! What the narrator is asked to say: which kind of line, and about whom.

use crate::rules::{Seats, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Cue {
    /// The lines are the messages `stem-1`, `stem-2`…
    pub(super) stem: &'static str,
    pub(super) subject: Seats,
    pub(super) other: Seats,
    pub(super) side: Option<Side>,
    pub(super) count: usize,
    /// The sentence before this one has named somebody else, so a pronoun would not do.
    pub(super) interrupted: bool,
}

impl Cue {
    pub(super) fn new(stem: &'static str, subject: impl Into<Seats>) -> Self {
        Self { stem, subject: subject.into(), other: Seats::NONE, side: None, count: 0, interrupted: false }
    }

    pub(super) fn with(self, other: impl Into<Seats>) -> Self {
        Self { other: other.into(), ..self }
    }

    pub(super) fn of_side(self, side: Side) -> Self {
        Self { side: Some(side), ..self }
    }

    pub(super) fn counting(self, count: usize) -> Self {
        Self { count, ..self }
    }
}
