//! The list of a campaign's stored pictures. The texts own them: one that no text holds is deleted.

use serde::{Deserialize, Serialize};

use super::Rebuff;
use crate::rules::{Seat, Side};

/// The most pictures in one game.
const GAME_LIMIT: usize = 100;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Gallery {
    /// No number is used twice, so a number always means the same bytes.
    last: u16,
    pub(crate) entries: Vec<GalleryEntry>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct GalleryEntry {
    pub(crate) number: u16,
    /// False while it is being fetched.
    pub(crate) stored: bool,
    /// None until its text is published.
    pub(crate) showing: Option<Showing>,
}

/// How a picture stands in the chats, or will once it is stored.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Showing {
    /// None is everyone.
    pub(crate) audience: Option<Side>,
    /// Where its text went as an opening, it comes only on request: in the group, and in private.
    pub(crate) abridged: [bool; 2],
    /// None for the host's.
    pub(crate) seat: Option<Seat>,
    /// The digest of its caption.
    pub(crate) caption: u32,
}

/// Why a file made no picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Spoiled {
    TooHeavy,
    TooManyPixels,
    NotAPicture,
    /// The download failed for good.
    Unavailable,
    /// The process kept ending while it worked on this one.
    Abandoned,
}

impl Gallery {
    /// Gives a new picture its number.
    pub(crate) fn add(&mut self) -> Result<u16, Rebuff> {
        let next = self.last.checked_add(1).filter(|_| self.entries.len() < GAME_LIMIT);
        self.last = next.ok_or(Rebuff::GalleryFull { limit: GAME_LIMIT })?;
        self.entries.push(GalleryEntry { number: self.last, stored: false, showing: None });
        Ok(self.last)
    }

    pub(crate) fn entry(&mut self, number: u16) -> Option<&mut GalleryEntry> {
        self.entries.iter_mut().find(|entry| entry.number == number)
    }

    pub(crate) fn numbers(&self, stored: bool) -> impl Iterator<Item = u16> {
        self.entries.iter().filter(move |entry| entry.stored == stored).map(|entry| entry.number)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_deleted_picture_frees_its_place_but_not_its_number() {
        let mut gallery = Gallery::default();
        (1..=100).for_each(|number| assert_eq!(gallery.add(), Ok(number)));
        assert_eq!(gallery.add(), Err(Rebuff::GalleryFull { limit: 100 }));
        gallery.entries.pop();
        assert_eq!(gallery.add(), Ok(101));
    }
}
