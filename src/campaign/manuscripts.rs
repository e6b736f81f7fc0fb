//! Long texts as their writers send them: message by message, first a draft and then published.

mod pictures;
mod published;

use serde::{Deserialize, Serialize};

pub(crate) use self::pictures::CAPTION_LIMIT;
use super::{Prose, Rebuff, Received, Thread, Time, User, seam::Seam, text::Field};
use crate::rules::{Part, Seat};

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
    /// In place of the narrator's.
    Epilogue,
    /// The host's: what is being told now, and the lore.
    Tale,
    Premise,
    Opening(Part),
    Reply(Thread),
    /// To this seat. Only its draft is among the manuscripts.
    Letter(Seat),
    /// The same, to be sealed before the battle. One to the writer's own seat goes home.
    LastLetter(Seat),
}

impl PostKind {
    pub(crate) fn addressee(self) -> Option<Seat> {
        if let Self::Letter(to) | Self::LastLetter(to) = self { Some(to) } else { None }
    }

    pub(crate) fn part(self) -> Option<Part> {
        if let Self::Post(part) = self { Some(part) } else { None }
    }

    pub(crate) fn thread(self) -> Option<Thread> {
        if let Self::Reply(thread) = self { Some(thread) } else { None }
    }

    pub(crate) fn field(self) -> Field {
        match self {
            Self::Post(_) => Field::Post,
            Self::Tale | Self::Premise | Self::Opening(_) => Field::Lore,
            Self::LastWords => Field::LastWords,
            Self::Epilogue => Field::Epilogue,
            Self::Reply(_) => Field::Reply,
            Self::Letter(_) | Self::LastLetter(_) => Field::Letter,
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
    /// Its author has published it, but it waits until a death may be known, or until the end.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    held: bool,
    /// It has just been published, and has yet to get its edition.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    fresh: bool,
    /// The first release kept none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    edition: Option<u16>,
    #[serde(default)]
    sent: Time,
    /// Found when it comes, since an edit changes the lengths that tell a cut.
    #[serde(default)]
    seam: Seam,
}

fn joined<'a>(pieces: impl Iterator<Item = &'a Piece>) -> Prose {
    let mut whole = Prose::default();
    pieces.for_each(|piece| whole.append(piece.seam.text(), &piece.text));
    whole
}

impl Piece {
    fn is_draft_of(&self, kind: PostKind, author: User) -> bool {
        self.kind == kind && self.author == author && !self.published
    }

    fn received(&self) -> Received {
        Received { message: self.message, text: self.text.clone(), sent: self.sent }
    }
}

impl Manuscripts {
    /// What anyone may read; empty if nothing.
    pub(crate) fn published(&self, kind: PostKind) -> Prose {
        self.text(kind, true)
    }

    /// Without the drafts of the seat's other players.
    pub(crate) fn seen_by(mut self, user: User) -> Self {
        self.pieces.retain(|piece| piece.published || piece.author == user);
        self
    }

    pub(crate) fn drop_drafts(&mut self) {
        self.pieces.retain(|piece| piece.published);
    }

    /// What only its author has seen yet.
    pub(crate) fn unpublished(&self, kind: PostKind) -> Prose {
        self.text(kind, false)
    }

    fn text(&self, kind: PostKind, published: bool) -> Prose {
        let pieces = self.pieces.iter().filter(|piece| piece.kind == kind && piece.published == published);
        joined(pieces)
    }

    /// Of all that is written of a text, with the gaps between its messages.
    pub(crate) fn length(&self, kind: PostKind) -> usize {
        joined(self.pieces.iter().filter(|piece| piece.kind == kind)).length()
    }

    /// How long the next message may be.
    pub(crate) fn room(&self, kind: PostKind) -> usize {
        match self.pieces.iter().filter(|piece| piece.kind == kind).count() {
            0 => kind.field().limit(),
            PIECE_LIMIT.. => 0,
            _ => kind.field().limit().saturating_sub(self.length(kind) + Seam::WIDEST),
        }
    }

    /// The text whose draft holds this message.
    pub(crate) fn draft_with(&self, author: User, message: i32) -> Option<PostKind> {
        let piece = self.pieces.iter().find(|it| (it.author, it.message, it.published) == (author, message, false));
        piece.map(|piece| piece.kind)
    }

    /// Whether any of this text waits for its time.
    pub(crate) fn holds(&self, kind: PostKind) -> bool {
        self.pieces.iter().any(|piece| piece.kind == kind && piece.held && !piece.published)
    }

    /// Puts a message in the draft at the place of its id, whenever it has come.
    pub(crate) fn write(&mut self, kind: PostKind, author: User, received: &Received) -> Result<(), Rebuff> {
        self.require_room_for_reply(kind)?;
        if self.counted(kind, author).count() >= PIECE_LIMIT {
            return Err(Rebuff::TooManyPieces { limit: PIECE_LIMIT });
        }
        let (&Received { message, sent, .. }, text) = (received, kind.field().accept_prose(&received.text)?);
        let is_open = |piece: &Piece| piece.is_draft_of(kind, author) && !piece.held;
        let next = self.pieces.iter().position(|piece| is_open(piece) && piece.message > message);
        let place = next.unwrap_or(self.pieces.len());
        let before = self.pieces[..place].iter().rfind(|piece| is_open(piece));
        let seam = before.map_or(Seam::Paragraph, |before| Seam::between(&before.received(), received));
        self.change_within_limit(kind, author, |pieces| {
            if let Some(next) = next {
                pieces[next].seam = Seam::between(received, &pieces[next].received());
            }
            pieces.insert(
                place,
                Piece {
                    kind,
                    author,
                    message,
                    text,
                    published: false,
                    held: false,
                    fresh: false,
                    edition: None,
                    sent,
                    seam,
                },
            );
        })
    }

    /// Follows the author's edit of a message, and tells whether it changed anything. None if it is no part of these.
    pub(crate) fn correct(&mut self, author: User, message: i32, typed: &Prose) -> Option<Result<bool, Rebuff>> {
        let place = self.pieces.iter().rposition(|piece| (piece.author, piece.message) == (author, message))?;
        let Piece { kind, ref text, .. } = self.pieces[place];
        let text = text.reworded(typed).and_then(|typed| kind.field().accept_prose(&typed));
        Some(text.and_then(|text| {
            let changed = self.pieces[place].text != text;
            self.change_within_limit(kind, author, |pieces| pieces[place].text = text).map(|()| changed)
        }))
    }

    /// The pieces that count towards an author's limits.
    fn counted(&self, kind: PostKind, author: User) -> impl Iterator<Item = &Piece> {
        self.pieces
            .iter()
            .filter(move |piece| piece.kind == kind && (piece.published || piece.held || piece.author == author))
    }

    /// A text from before gaps were counted may be over the limit, and can still be changed if it does not grow.
    fn change_within_limit(
        &mut self,
        kind: PostKind,
        author: User,
        change: impl FnOnce(&mut Vec<Piece>),
    ) -> Result<(), Rebuff> {
        let mut changed = self.clone();
        change(&mut changed.pieces);
        let [old, new] = [&*self, &changed].map(|texts| joined(texts.counted(kind, author)).length());
        if new > old {
            kind.field().holds(new)?;
        }
        *self = changed;
        Ok(())
    }

    pub(crate) fn forget(&mut self, user: User) {
        self.pieces.retain(|piece| piece.author != user);
    }

    /// Gives all that was written of a text, and keeps none of it.
    pub(crate) fn take(&mut self, kind: PostKind, author: User) -> Prose {
        let text = joined(self.pieces.iter().filter(|piece| piece.is_draft_of(kind, author)));
        self.pieces.retain(|piece| !piece.is_draft_of(kind, author));
        text
    }

    pub(super) fn clear(&mut self, kind: PostKind) {
        self.pieces.retain(|piece| piece.kind != kind);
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

    pub(crate) fn hold(&mut self, kind: PostKind, author: User) -> Result<(), Rebuff> {
        let drafts = self.pieces.iter_mut().filter(|piece| piece.is_draft_of(kind, author));
        Rebuff::Stale.unless(drafts.map(|piece| piece.held = true).count() > 0)
    }

    /// Publishes the last words that were held. The first release marked none, so then they are the holder's.
    pub(crate) fn release(&mut self, holder: Option<User>) -> Prose {
        match holder.filter(|_| self.pieces.iter().all(|piece| !piece.held || piece.kind != PostKind::LastWords)) {
            Some(holder) => self.publish(PostKind::LastWords, holder),
            None => self.publish_held(PostKind::LastWords),
        }
    }

    pub(crate) fn publish_held(&mut self, kind: PostKind) -> Prose {
        self.publish_where(|piece| piece.kind == kind && piece.held && !piece.published)
    }

    fn publish_where(&mut self, wanted: impl Fn(&Piece) -> bool) -> Prose {
        let pieces = self.pieces.iter_mut().filter(|piece| wanted(piece)).map(|piece| {
            (piece.published, piece.fresh) = (true, true);
            &*piece
        });
        joined(pieces)
    }
}
