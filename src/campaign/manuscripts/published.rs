//! Texts after they have gone out: which pieces went together, and taking them back.

use super::{Manuscripts, Piece, PostKind, joined};
use crate::campaign::{Prose, Rebuff, User};

/// How many messages one character can answer in a game.
const REPLY_LIMIT: usize = 30;

/// What went out of a text at one time.
pub(crate) struct Published {
    pub(crate) kind: PostKind,
    /// None for all that the first release published.
    pub(crate) edition: Option<u16>,
    pub(crate) prose: Prose,
}

impl Piece {
    fn went_in(&self, kind: PostKind, edition: Option<u16>) -> bool {
        self.published && (self.kind, self.edition) == (kind, edition)
    }
}

impl Manuscripts {
    /// Notes the edition in which the pieces that were just published have gone out.
    pub(crate) fn stamp(&mut self, kind: PostKind, edition: u16) {
        for piece in self.pieces.iter_mut().filter(|piece| piece.kind == kind && piece.fresh) {
            (piece.fresh, piece.edition) = (false, Some(edition));
        }
    }

    /// Empty if it is none of these.
    pub(crate) fn edition(&self, number: u16) -> Prose {
        joined(self.pieces.iter().filter(|piece| piece.edition == Some(number)))
    }

    /// The text that a published message is part of, and its edition, unless it went out before there were any.
    pub(crate) fn edition_of(&self, author: User, message: i32) -> Option<(PostKind, Option<u16>)> {
        let piece = self.pieces.iter().rfind(|piece| (piece.author, piece.message) == (author, message))?;
        piece.published.then_some((piece.kind, piece.edition))
    }

    /// In the order of going out. With an author, only theirs.
    pub(crate) fn all_published(&self, author: Option<User>) -> Vec<Published> {
        let pieces = || self.pieces.iter().filter(|it| it.published && author.is_none_or(|author| it.author == author));
        let mut all: Vec<Published> = Vec::new();
        for &Piece { kind, edition, .. } in pieces() {
            if !all.iter().any(|it| (it.kind, it.edition) == (kind, edition)) {
                all.push(Published { kind, edition, prose: joined(pieces().filter(|it| it.went_in(kind, edition))) });
            }
        }
        all.sort_by_key(|it| it.edition);
        all
    }

    /// With an author, only their part of it.
    pub(crate) fn unpublish(&mut self, kind: PostKind, edition: Option<u16>, author: Option<User>) {
        self.pieces.retain(|it| !(it.went_in(kind, edition) && author.is_none_or(|author| it.author == author)));
    }

    /// Each once, begun or published.
    pub(crate) fn replies(&self) -> Vec<PostKind> {
        let mut kinds = Vec::new();
        for &Piece { kind, .. } in &self.pieces {
            if kind.thread().is_some() && !kinds.contains(&kind) {
                kinds.push(kind);
            }
        }
        kinds
    }

    pub(crate) fn require_room_for_reply(&self, kind: PostKind) -> Result<(), Rebuff> {
        let replies = self.replies();
        let room = kind.thread().is_none() || replies.contains(&kind) || replies.len() < REPLY_LIMIT;
        Rebuff::TooManyReplies { limit: REPLY_LIMIT }.unless(room)
    }
}
