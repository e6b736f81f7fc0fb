//! What the recent messages show, so that an edit that changes nothing is not sent. It lasts one term.

use std::{
    collections::HashMap,
    hash::{BuildHasher, RandomState},
    mem,
};

use crate::{campaign::Chat, card::Card};

const REMEMBERED: usize = 14_000;

#[derive(Default)]
pub(super) struct Shown {
    hasher: RandomState,
    newer: HashMap<(Chat, i32), u64>,
    older: HashMap<(Chat, i32), u64>,
}

impl Shown {
    /// Forgets the message, as an edit may fail half-way. True if it showed this card.
    pub(super) fn take(&mut self, message: (Chat, i32), card: &Card) -> bool {
        self.newer.remove(&message).or_else(|| self.older.remove(&message)) == Some(self.hasher.hash_one(card))
    }

    pub(super) fn remember(&mut self, message: (Chat, i32), card: &Card) {
        if self.newer.len() >= REMEMBERED {
            self.older = mem::take(&mut self.newer);
        }
        self.newer.insert(message, self.hasher.hash_one(card));
    }
}
