//! The pictures of long texts. Each is a piece of its own, as it is a message of its own.

use super::{Manuscripts, PostKind};
use crate::campaign::{Picture, Prose, Rebuff, User, text::Field};

/// The most pictures in one text.
const PICTURE_LIMIT: usize = 3;
/// The longest caption that a bot may send.
pub(crate) const CAPTION_LIMIT: usize = 1024;

impl PostKind {
    pub(crate) fn takes_pictures(self) -> bool {
        match self {
            Self::Tale | Self::Premise | Self::Opening(_) => true,
            Self::Post(_) | Self::Reply(_) => true,
            Self::Letter(_) | Self::LastLetter(_) => true,
            Self::LastWords | Self::Epilogue => false,
        }
    }
}

impl Prose {
    /// A picture with the words that came under it. Those too long for a caption become text above it.
    pub(crate) fn illustrated(number: u16, words: &Self) -> Result<Self, Rebuff> {
        let words = match Field::Post.accept_prose(words) {
            Err(Rebuff::Blank) => Self::default(),
            words => words?,
        };
        let (mut piece, caption) =
            if words.length() > CAPTION_LIMIT { (words, Self::default()) } else { (Self::default(), words) };
        piece.pictures.push(Picture { number, caption });
        Ok(piece)
    }

    /// What this piece becomes when its message is edited to these words.
    pub(super) fn reworded(&self, words: &Self) -> Result<Self, Rebuff> {
        self.pictures.first().map_or_else(|| Ok(words.clone()), |picture| Self::illustrated(picture.number, words))
    }
}

impl Manuscripts {
    /// Those of drafts too.
    pub(crate) fn pictures(&self) -> impl Iterator<Item = &Picture> {
        self.pieces.iter().flat_map(|piece| &piece.text.pictures)
    }

    pub(crate) fn require_room_for_picture(&self, kind: PostKind, author: User) -> Result<(), Rebuff> {
        let count: usize = self.counted(kind, author).map(|piece| piece.text.pictures.len()).sum();
        Rebuff::TooManyPictures { limit: PICTURE_LIMIT }.unless(count < PICTURE_LIMIT)
    }

    /// Leaves its caption as text, and gives that. None if the picture is not among these.
    pub(crate) fn lose_picture(&mut self, number: u16) -> Option<Prose> {
        let place = self.pieces.iter().position(|piece| piece.text.pictures.iter().any(|it| it.number == number))?;
        let text = &mut self.pieces[place].text;
        let caption = text.pictures.extract_if(.., |it| it.number == number).last()?.caption;
        text.append("\n\n", &caption);
        if text.is_empty() {
            self.pieces.remove(place);
        }
        Some(caption)
    }
}
