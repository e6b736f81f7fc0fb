//! Texts after they have gone out: which pieces went together.

use super::{Manuscripts, PostKind};
use crate::campaign::{Prose, User};

impl Manuscripts {
    /// Notes the edition in which the pieces that were just published have gone out.
    pub(crate) fn stamp(&mut self, kind: PostKind, edition: u16) {
        for piece in self.pieces.iter_mut().filter(|piece| piece.kind == kind && piece.fresh) {
            (piece.fresh, piece.edition) = (false, Some(edition));
        }
    }

    /// Empty if it is none of these.
    pub(crate) fn edition(&self, number: u16) -> Prose {
        let pieces: Vec<_> = self.pieces.iter().filter(|piece| piece.edition == Some(number)).cloned().collect();
        pieces.first().map(|piece| piece.kind).map(|kind| Self { pieces }.published(kind)).unwrap_or_default()
    }

    /// The text that a published message is part of, and its edition, unless it went out before there were any.
    pub(crate) fn edition_of(&self, author: User, message: i32) -> Option<(PostKind, Option<u16>)> {
        let piece = self.pieces.iter().rfind(|piece| (piece.author, piece.message) == (author, message))?;
        piece.published.then_some((piece.kind, piece.edition))
    }
}
