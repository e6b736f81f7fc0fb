//! Buttons about texts that are published already.

use serde::{Deserialize, Serialize};

use crate::{campaign::PostKind, rules::Seat};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum TextTap {
    /// The whole of an edition that went as its opening.
    Read(u16),
    /// Opens a reply to this edition.
    Reply(u16),
    /// In a message of its own: what there is to remove.
    Open(Remover),
    /// The host's list of characters.
    Cast,
    /// A page of what one character has in public.
    List(Remover, Seat, u8),
    Consider(Remover, Seat, Item),
    Remove(Remover, Seat, Item),
}

/// An author withdraws, and the host hides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Remover {
    Author,
    Host,
}

/// One public thing of a character's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Item {
    /// With its edition, if it has one.
    Text(PostKind, Option<u16>),
    Story,
    Temper,
    Portrait,
    Signature,
    /// Of a text, by its number.
    Picture(u16),
    /// A line in the player's own words, by its digest.
    Remark(u32),
    /// The name and the portrait of the one who is left behind.
    Kin,
    /// A scene in the book, by its number.
    Talk(u16),
    /// That of the one who is left behind.
    Question,
    /// To the question that came from this seat.
    Answer(Seat),
    /// In the book, by its number.
    Letter(u32),
}

impl TextTap {
    pub(super) fn seat(self) -> Option<Seat> {
        match self {
            Self::List(_, seat, _) | Self::Consider(_, seat, _) | Self::Remove(_, seat, _) => Some(seat),
            _ => None,
        }
    }
}
