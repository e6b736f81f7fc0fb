//! Replies in character, which make a scene under a post.

use serde::{Deserialize, Serialize};

use super::{Edition, PostKind};
use crate::rules::{Part, Seat, Seats};

/// What a reply answers. It names the post itself, so that the reply keeps its place if what it answers is withdrawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Thread {
    /// Whose post it stands under.
    owner: Seat,
    /// None for last words.
    part: Option<Part>,
    /// Of the post, or of another reply under it.
    pub(crate) edition: u16,
    pub(crate) addressee: Seat,
}

impl Thread {
    /// None for a text that takes no replies.
    pub(crate) fn answering(edition: &Edition) -> Option<Self> {
        let addressee = edition.text.seat?;
        let (owner, part) = match edition.text.kind {
            PostKind::Reply(thread) => (thread.owner, thread.part),
            PostKind::Post(part) => (addressee, Some(part)),
            PostKind::LastWords => (addressee, None),
            _ => return None,
        };
        Some(Self { owner, part, edition: edition.number, addressee })
    }

    pub(crate) fn post(self) -> (Seat, PostKind) {
        (self.owner, self.part.map_or(PostKind::LastWords, PostKind::Post))
    }

    /// A button can name any seats.
    pub(crate) fn is_among(self, seats: Seats) -> bool {
        seats.contains(self.owner) && seats.contains(self.addressee)
    }
}
