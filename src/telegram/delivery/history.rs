//! What a chat's earlier messages mean for its next ones. A chat that only waits for its turn has none of it.

use std::{collections::HashMap, time::Instant};

use super::{
    entry::Target,
    lines::Line,
    pace::{ChatPace, MINUTE},
};
use crate::{engine::Backoff, store::OutgoingId};

/// The failures of the message at a line's head.
#[derive(Clone, Copy)]
pub(super) struct Retry {
    pub(super) at: Instant,
    pub(super) backoff: Backoff,
    pub(super) strikes: u32,
    /// How many messages the bot had delivered at the last strike.
    pub(super) struck: Option<u64>,
}

impl Retry {
    pub(super) fn new(now: Instant) -> Self {
        Self { at: now, backoff: Backoff::TELEGRAM, strikes: 0, struck: None }
    }
}

pub(super) struct History {
    pub(super) retries: HashMap<Line, Retry>,
    pub(super) pace: ChatPace,
    /// By a 429.
    pub(super) paused_until: Instant,
    pub(super) next_board: Instant,
    /// When each growing message that a group is known to have may next be edited.
    pub(super) next_growth: HashMap<Target, Instant>,
    pub(super) capped: Vec<OutgoingId>,
    /// When an answer was last past the cap.
    pub(super) last_capped: Option<Instant>,
    pub(super) last_active: Instant,
}

impl History {
    pub(super) fn new(now: Instant) -> Self {
        Self {
            retries: HashMap::new(),
            pace: ChatPace::default(),
            paused_until: now,
            next_board: now,
            next_growth: HashMap::new(),
            capped: Vec::new(),
            last_capped: None,
            last_active: now,
        }
    }

    /// Forgets what no limit remembers. False if that is all of it. `waits` says that the chat has messages waiting.
    pub(super) fn sweep(&mut self, waits: bool, now: Instant) -> bool {
        self.next_growth.retain(|_, next| now < *next + MINUTE);
        let holds_back = !self.retries.is_empty() || !self.next_growth.is_empty();
        (waits && holds_back) || !self.capped.is_empty() || now < self.last_active + MINUTE
    }
}
