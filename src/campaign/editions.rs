//! The list of texts that have gone out to the chats, by which their messages are found again.

use serde::{Deserialize, Serialize};

use super::{PostKind, Rebuff, Thread, User};
use crate::rules::{Seat, Side};

/// Each audience has numbers of its own, or a gap in the public ones would show that a side was told something.
const NUMBERS: u16 = 20_000;
/// A withdrawn text leaves room for another, so only this ends a character's publishing.
const SEAT_LIMIT: usize = 200;

/// Whose text, and which.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct TextId {
    /// None for the host's.
    pub(crate) seat: Option<Seat>,
    pub(crate) kind: PostKind,
}

/// What went out of a text at one time. Whatever is added to the text later is another edition.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Edition {
    pub(crate) number: u16,
    pub(crate) text: TextId,
    /// None is everyone.
    pub(crate) audience: Option<Side>,
    /// None once they are forgotten.
    pub(crate) author: Option<User>,
    /// Whether it went as its opening: to the group, and in private.
    pub(crate) abridged: [bool; 2],
    /// The most messages that it has ever taken in a chat.
    pub(crate) messages: u8,
    /// How many edits have reached the chats.
    pub(crate) edits: u8,
    pub(crate) removed: Option<Removal>,
}

/// Why a stub stands in a text's place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Removal {
    Withdrawn,
    Hidden,
    Forgotten,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Editions {
    all: Vec<Edition>,
}

impl Edition {
    pub(crate) const EDIT_LIMIT: u8 = 10;
}

impl Editions {
    pub(crate) fn next_number(&self, audience: Option<Side>) -> u16 {
        let first = NUMBERS * audience.map_or(0, |side| side as u16 + 1);
        first + self.all.iter().filter(|edition| edition.audience == audience).count() as u16
    }

    pub(crate) fn add(&mut self, text: TextId, audience: Option<Side>, author: Option<User>) -> &mut Edition {
        let number = self.next_number(audience);
        let (abridged, place) = ([false; 2], self.all.len());
        let (messages, edits, removed) = (0, 0, None);
        self.all.push(Edition { number, text, audience, author, abridged, messages, edits, removed });
        &mut self.all[place]
    }

    /// Those that have not been removed.
    pub(crate) fn standing(&mut self) -> impl Iterator<Item = &mut Edition> {
        self.all.iter_mut().filter(|edition| edition.removed.is_none())
    }

    pub(crate) fn get(&self, number: u16) -> Option<&Edition> {
        self.all.iter().find(|edition| edition.number == number && edition.removed.is_none())
    }

    /// Whether a button under one of these could have begun such a reply.
    pub(crate) fn knows(&self, thread: Thread) -> bool {
        self.all.iter().any(|edition| Thread::answering(edition) == Some(thread))
    }

    pub(crate) fn require_room(&self, seat: Seat) -> Result<(), Rebuff> {
        let count = self.all.iter().filter(|edition| edition.text.seat == Some(seat)).count();
        Rebuff::TooManyEditions { limit: SEAT_LIMIT }.unless(count < SEAT_LIMIT)
    }

    pub(crate) fn disown(&mut self, user: User) {
        self.all.iter_mut().for_each(|edition| _ = edition.author.take_if(|author| *author == user));
    }
}
