//! Long texts as their writers send them: message by message, first a draft and then published.

mod pictures;
mod published;

use serde::{Deserialize, Serialize};

pub(crate) use self::pictures::CAPTION_LIMIT;
use super::{Prose, Rebuff, User, text::Field};
use crate::rules::Part;

/// The most messages in one text.
const PIECE_LIMIT: usize = 50;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Manuscripts {
    /// In the order of writing.
    pieces: Vec<Piece>,
}

/// Which text. Buttons carry these, so new variants go last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum PostKind {
    Post(Part),
    LastWords,
}

impl PostKind {
    pub(crate) fn part(self) -> Option<Part> {
        if let Self::Post(part) = self { Some(part) } else { None }
    }

    pub(crate) fn field(self) -> Field {
        match self {
            Self::Post(_) => Field::Post,
            Self::LastWords => Field::LastWords,
        }
    }
}

/// One message of a post.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Piece {
    #[serde(rename = "leaf")]
    kind: PostKind,
    author: User,
    /// Its id in the author's chat, by which an edit finds it.
    message: i32,
    text: Prose,
    published: bool,
    /// Its author has published it, but it waits until a death may be known.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    held: bool,
    /// It has just been published, and has yet to get its edition.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    fresh: bool,
    /// The first release kept none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    edition: Option<u16>,
}

impl Piece {
    fn is_draft_of(&self, kind: PostKind, author: User) -> bool {
        self.kind == kind && self.author == author && !self.published
    }
}

impl Manuscripts {
    /// What anyone may read, as paragraphs; empty if nothing.
    pub(crate) fn published(&self, kind: PostKind) -> Prose {
        self.text(kind, true)
    }

    /// Without the drafts of the seat's other players.
    pub(crate) fn seen_by(mut self, user: User) -> Self {
        self.pieces.retain(|piece| piece.published || piece.author == user);
        self
    }

    /// What only its author has seen yet.
    pub(crate) fn unpublished(&self, kind: PostKind) -> Prose {
        self.text(kind, false)
    }

    fn text(&self, kind: PostKind, published: bool) -> Prose {
        let pieces = self.pieces.iter().filter(|piece| piece.kind == kind && piece.published == published);
        Prose::paragraphs(pieces.map(|piece| &piece.text))
    }

    pub(crate) fn write(&mut self, kind: PostKind, author: User, message: i32, typed: &Prose) -> Result<(), Rebuff> {
        if self.counted(kind, author).count() >= PIECE_LIMIT {
            return Err(Rebuff::TooManyPieces { limit: PIECE_LIMIT });
        }
        let text = self.fit(kind, author, typed, 0)?;
        self.pieces.push(Piece {
            kind,
            author,
            message,
            text,
            published: false,
            held: false,
            fresh: false,
            edition: None,
        });
        Ok(())
    }

    /// Follows the author's edit of a message, and tells whether it changed anything. None if it is no part of these.
    pub(crate) fn correct(&mut self, author: User, message: i32, typed: &Prose) -> Option<Result<bool, Rebuff>> {
        let place = self.pieces.iter().rposition(|piece| (piece.author, piece.message) == (author, message))?;
        let Piece { kind, text: old, .. } = &self.pieces[place];
        let text = old.reworded(typed).and_then(|typed| self.fit(*kind, author, &typed, old.length()));
        Some(text.map(|text| std::mem::replace(&mut self.pieces[place].text, text) != self.pieces[place].text))
    }

    /// The pieces that count towards an author's limits.
    fn counted(&self, kind: PostKind, author: User) -> impl Iterator<Item = &Piece> {
        self.pieces
            .iter()
            .filter(move |piece| piece.kind == kind && (piece.published || piece.held || piece.author == author))
    }

    fn fit(&self, kind: PostKind, author: User, typed: &Prose, replaced: usize) -> Result<Prose, Rebuff> {
        let text = kind.field().accept_prose(typed)?;
        let written = self.counted(kind, author).map(|piece| piece.text.length());
        kind.field().holds(written.sum::<usize>() - replaced + text.length())?;
        Ok(text)
    }

    pub(crate) fn forget(&mut self, user: User) {
        self.pieces.retain(|piece| piece.author != user);
    }

    /// Takes back the last unpublished message.
    pub(crate) fn retract(&mut self, kind: PostKind, author: User) -> Result<(), Rebuff> {
        let place = self.pieces.iter().rposition(|piece| piece.is_draft_of(kind, author));
        self.pieces.remove(place.ok_or(Rebuff::Stale)?);
        Ok(())
    }

    /// Gives the text that has just become public; empty if there was none.
    pub(crate) fn publish(&mut self, kind: PostKind, author: User) -> Prose {
        self.publish_where(|piece| piece.is_draft_of(kind, author))
    }

    pub(crate) fn hold(&mut self, author: User) -> Result<(), Rebuff> {
        let drafts = self.pieces.iter_mut().filter(|piece| piece.is_draft_of(PostKind::LastWords, author));
        Rebuff::Stale.unless(drafts.map(|piece| piece.held = true).count() > 0)
    }

    /// Publishes the last words that were held. The first release marked none, so then they are the holder's.
    pub(crate) fn release(&mut self, holder: Option<User>) -> Prose {
        match holder.filter(|_| self.pieces.iter().all(|piece| !piece.held)) {
            Some(holder) => self.publish(PostKind::LastWords, holder),
            None => self.publish_where(|piece| piece.held && !piece.published),
        }
    }

    fn publish_where(&mut self, wanted: impl Fn(&Piece) -> bool) -> Prose {
        let pieces = self.pieces.iter_mut().filter(|piece| wanted(piece)).map(|piece| {
            (piece.published, piece.fresh) = (true, true);
            &piece.text
        });
        Prose::paragraphs(pieces)
    }
}
