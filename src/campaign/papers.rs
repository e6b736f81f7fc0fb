//! The long texts that people write. They are stored apart from the campaign, and can be erased.

use serde::{Deserialize, Serialize};

use super::{
    ComputerPapers, NameList, Rebuff, Setting, Stage, User,
    text::{self, Field},
};
use crate::rules::{BySide, Part, Side};

/// The most messages in one post.
const PIECE_LIMIT: usize = 50;

/// What the host tells of the war. An empty text is one not written.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Lore {
    pub(crate) premise: String,
    pub(crate) sides: BySide<String>,
    openings: [String; 3],
    /// Who typed what, the war's title and the sides' names included. Only members, whom `/forget` can reach.
    #[serde(default)]
    authors: Vec<(Setting, User)>,
    #[serde(default)]
    pub(crate) names: BySide<NameList>,
    /// The ready-made war that this one was made from.
    #[serde(default)]
    pub(crate) war: Option<u8>,
    /// The texts that came with that war.
    #[serde(default)]
    ready: Vec<Setting>,
    /// The texts that the host wants none of.
    #[serde(default)]
    cleared: Vec<Setting>,
}

impl Lore {
    pub(crate) fn opening(&self, part: Part) -> &str {
        &self.openings[part as usize]
    }

    /// None for a setting that is no part of the lore.
    pub(crate) fn text(&self, setting: Setting) -> Option<&str> {
        match setting {
            Setting::Premise => Some(&self.premise),
            Setting::SideLore(side) => Some(&self.sides[side]),
            Setting::Opening(part) => Some(self.opening(part)),
            _ => None,
        }
    }

    /// Whether the host has written this text or cleared it.
    pub(crate) fn is_own(&self, setting: Setting) -> bool {
        let written = self.text(setting).is_some_and(|text| !text.is_empty()) && !self.ready.contains(&setting);
        written || self.cleared.contains(&setting)
    }

    /// The host's word. An empty text keeps the ready-made one away too.
    pub(crate) fn write(&mut self, setting: Setting, text: String, author: User) {
        let empty = text.is_empty();
        self.set(setting, text);
        self.cleared.extend(empty.then_some(setting));
        if !empty {
            self.sign(setting, Some(author));
        }
    }

    /// A ready-made text, which stands unless the host has a word of their own.
    pub(crate) fn offer(&mut self, setting: Setting, text: String) {
        if !self.is_own(setting) {
            self.set(setting, text);
            self.sign(setting, None);
            self.ready.push(setting);
        }
    }

    /// Any text clears a list of names.
    pub(crate) fn set(&mut self, setting: Setting, text: String) {
        self.ready.retain(|&other| other != setting);
        self.cleared.retain(|&other| other != setting);
        match setting {
            Setting::Names(side) => self.names[side] = NameList::default(),
            Setting::Premise => self.premise = text,
            Setting::SideLore(side) => self.sides[side] = text,
            Setting::Opening(part) => self.openings[part as usize] = text,
            _ => {}
        }
    }

    /// `None` is for a ready-made text.
    pub(crate) fn sign(&mut self, setting: Setting, author: Option<User>) {
        self.authors.retain(|&(signed, _)| signed != setting);
        self.authors.extend(author.map(|author| (setting, author)));
    }

    /// A list is added to, so it may have several authors, and any of them takes it all away.
    pub(crate) fn list(&mut self, side: Side, names: NameList, author: User) {
        let signature = (Setting::Names(side), author);
        if self.names[side].is_empty() {
            self.sign(signature.0, None);
        }
        self.authors.retain(|&other| other != signature);
        self.authors.push(signature);
        self.names[side] = names;
    }

    /// Leaves the texts of these people to the campaign, unsigned.
    pub(crate) fn disown(&mut self, gone: impl Fn(User) -> bool) {
        self.authors.retain(|&(_, author)| !gone(author));
    }

    /// Erases one person's texts, and tells which settings they were.
    pub(crate) fn forget(&mut self, user: User) -> Vec<Setting> {
        let own: Vec<Setting> = take_signed(&mut self.authors, user);
        own.iter().for_each(|&setting| self.set(setting, String::new()));
        own
    }
}

fn take_signed<T>(authors: &mut Vec<(T, User)>, user: User) -> Vec<T> {
    authors.extract_if(.., |(_, author)| *author == user).map(|(signed, _)| signed).collect()
}

/// What a player has written of one character.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Papers {
    pub(crate) story: String,
    pub(crate) temper: String,
    /// Who gave the name, the portrait, the story and the temper: a seat can change hands.
    #[serde(default)]
    authors: Vec<(Stage, User)>,
    /// In the order of writing.
    pieces: Vec<Piece>,
    /// The computer's own words, which stay its own whoever takes the seat.
    #[serde(default, skip_serializing_if = "ComputerPapers::is_blank")]
    pub(crate) computer: ComputerPapers,
}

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
    text: String,
    published: bool,
    /// Its author has published it, but it waits until a death may be known.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    held: bool,
}

impl Piece {
    fn is_draft_of(&self, kind: PostKind, author: User) -> bool {
        self.kind == kind && self.author == author && !self.published
    }
}

impl Papers {
    /// What anyone may read, as paragraphs; empty if nothing.
    pub(crate) fn published(&self, kind: PostKind) -> String {
        self.text(kind, true)
    }

    /// Without the drafts of the seat's other players.
    pub(crate) fn seen_by(mut self, user: User) -> Self {
        self.pieces.retain(|piece| piece.published || piece.author == user);
        self
    }

    /// What only its author has seen yet.
    pub(crate) fn unpublished(&self, kind: PostKind) -> String {
        self.text(kind, false)
    }

    fn text(&self, kind: PostKind, published: bool) -> String {
        let pieces = self.pieces.iter().filter(|piece| piece.kind == kind && piece.published == published);
        pieces.map(|piece| piece.text.as_str()).collect::<Vec<_>>().join("\n\n")
    }

    pub(crate) fn write(&mut self, kind: PostKind, author: User, message: i32, typed: &str) -> Result<(), Rebuff> {
        if self.counted(kind, author).count() >= PIECE_LIMIT {
            return Err(Rebuff::TooManyPieces { limit: PIECE_LIMIT });
        }
        let text = self.fit(kind, author, typed, 0)?;
        self.pieces.push(Piece { kind, author, message, text, published: false, held: false });
        Ok(())
    }

    /// Follows the author's edit of a message, and tells whether it changed anything. None if it is no part of these.
    pub(crate) fn correct(&mut self, author: User, message: i32, typed: &str) -> Option<Result<bool, Rebuff>> {
        let place = self.pieces.iter().rposition(|piece| (piece.author, piece.message) == (author, message))?;
        let Piece { kind, text: old, .. } = &self.pieces[place];
        let text = self.fit(*kind, author, typed, text::length(old));
        Some(text.map(|text| std::mem::replace(&mut self.pieces[place].text, text) != self.pieces[place].text))
    }

    /// The pieces that count towards an author's limits.
    fn counted(&self, kind: PostKind, author: User) -> impl Iterator<Item = &Piece> {
        self.pieces
            .iter()
            .filter(move |piece| piece.kind == kind && (piece.published || piece.held || piece.author == author))
    }

    fn fit(&self, kind: PostKind, author: User, typed: &str, replaced: usize) -> Result<String, Rebuff> {
        let text = kind.field().accept(typed)?;
        let written = self.counted(kind, author).map(|piece| text::length(&piece.text));
        kind.field().holds(written.sum::<usize>() - replaced + text::length(&text))?;
        Ok(text)
    }

    pub(crate) fn sign(&mut self, stage: Stage, author: User) {
        self.authors.retain(|&(signed, _)| signed != stage);
        self.authors.push((stage, author));
    }

    pub(crate) fn is_signed(&self, stage: Stage) -> bool {
        self.authors.iter().any(|&(signed, _)| signed == stage)
    }

    /// The answer is a ready-made one again.
    pub(crate) fn unsign(&mut self, stage: Stage) {
        self.authors.retain(|&(signed, _)| signed != stage);
    }

    /// Erases one person's words, and leaves those of the seat's other players. Tells which answers were theirs.
    pub(crate) fn forget(&mut self, user: User) -> Vec<Stage> {
        self.pieces.retain(|piece| piece.author != user);
        let own = take_signed(&mut self.authors, user);
        for (stage, text) in [(Stage::Story, &mut self.story), (Stage::Temper, &mut self.temper)] {
            if own.contains(&stage) {
                text.clear();
            }
        }
        own
    }

    /// Takes back the last unpublished message.
    pub(crate) fn retract(&mut self, kind: PostKind, author: User) -> Result<(), Rebuff> {
        let place = self.pieces.iter().rposition(|piece| piece.is_draft_of(kind, author));
        self.pieces.remove(place.ok_or(Rebuff::Stale)?);
        Ok(())
    }

    /// Gives the text that has just become public; empty if there was none.
    pub(crate) fn publish(&mut self, kind: PostKind, author: User) -> String {
        self.publish_where(|piece| piece.is_draft_of(kind, author))
    }

    pub(crate) fn hold(&mut self, author: User) -> Result<(), Rebuff> {
        let drafts = self.pieces.iter_mut().filter(|piece| piece.is_draft_of(PostKind::LastWords, author));
        Rebuff::Stale.unless(drafts.map(|piece| piece.held = true).count() > 0)
    }

    /// Publishes the last words that were held. The first release marked none, so then they are the holder's.
    pub(crate) fn release(&mut self, holder: Option<User>) -> String {
        match holder.filter(|_| self.pieces.iter().all(|piece| !piece.held)) {
            Some(holder) => self.publish(PostKind::LastWords, holder),
            None => self.publish_where(|piece| piece.held && !piece.published),
        }
    }

    fn publish_where(&mut self, wanted: impl Fn(&Piece) -> bool) -> String {
        let pieces = self.pieces.iter_mut().filter(|piece| wanted(piece)).map(|piece| {
            piece.published = true;
            piece.text.as_str()
        });
        pieces.collect::<Vec<_>>().join("\n\n")
    }
}
