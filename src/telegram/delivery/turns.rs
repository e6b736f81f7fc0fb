//! A fair order of ready chats: campaigns take turns, and so do the chats of each.

use std::{
    collections::{BTreeSet, HashMap, VecDeque},
    time::Instant,
};

use super::lines::SHORT;
use crate::campaign::{CampaignId, Chat};

/// A chat's place. Messages with no campaign are one more share.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Ticket {
    pub(super) share: Option<CampaignId>,
    /// Within a share the earliest goes first, and of those the lowest number.
    pub(super) at: Instant,
    pub(super) number: u64,
    pub(super) chat: Chat,
}

struct Share {
    number: u64,
    /// Sorted.
    chats: VecDeque<(Instant, u64, Chat)>,
}

#[derive(Default)]
pub(super) struct Turns {
    order: BTreeSet<(u64, Option<CampaignId>)>,
    shares: HashMap<Option<CampaignId>, Share>,
    len: usize,
}

impl Turns {
    pub(super) fn len(&self) -> usize {
        self.len
    }

    /// The number of the share whose turn it is.
    pub(super) fn next_number(&self) -> Option<u64> {
        self.order.first().map(|&(number, _)| number)
    }

    pub(super) fn insert(&mut self, ticket: Ticket) {
        let share = self.shares.entry(ticket.share).or_insert_with(|| {
            self.order.insert((ticket.number, ticket.share));
            Share { number: ticket.number, chats: VecDeque::new() }
        });
        let chat = (ticket.at, ticket.number, ticket.chat);
        if let Err(index) = share.chats.binary_search(&chat) {
            if share.chats.len() < SHORT {
                share.chats.reserve_exact(1);
            }
            share.chats.insert(index, chat);
            self.len += 1;
        }
    }

    pub(super) fn remove(&mut self, ticket: Ticket) {
        let Some(share) = self.shares.get_mut(&ticket.share) else { return };
        if let Ok(index) = share.chats.binary_search(&(ticket.at, ticket.number, ticket.chat)) {
            share.chats.remove(index);
            self.len -= 1;
        }
        if share.chats.is_empty() {
            self.order.remove(&(share.number, ticket.share));
            self.shares.remove(&ticket.share);
        }
    }

    /// The chat whose turn it is, still to be removed. Its share goes to the back, as `number`.
    pub(super) fn advance(&mut self, number: u64) -> Option<Chat> {
        let (_, key) = self.order.pop_first()?;
        let share = self.shares.get_mut(&key)?;
        share.number = number;
        self.order.insert((number, key));
        share.chats.front().map(|&(.., chat)| chat)
    }
}
