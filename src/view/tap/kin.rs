//! The buttons of the one who is left behind.

use serde::{Deserialize, Serialize};

use crate::{campaign::Gender, rules::Seat};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum KinTap {
    /// In a message of its own.
    Open(KinPage),
    Show(KinPage),
    /// A ready relation, by its number.
    Relation(u8),
    /// Another name in place of the one with this digest.
    Rename(u32),
    Gender(Gender),
    Unchanging,
    /// With the digest of the name.
    Name(u32),
    /// A ready question, by its number.
    Ready(Seat, u8),
    /// With the digest of the question.
    Ask(Seat, u32),
    Forgive(bool),
    Close,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum KinPage {
    /// The one who has been named.
    Main,
    Relations,
    Review,
    Cases,
    Whom,
    Question(Seat),
    Forgive(bool),
    /// For the one who is asked by letter, with the seat that asks.
    Answer(Seat),
}

impl KinTap {
    pub(super) fn seat(self) -> Option<Seat> {
        match self {
            Self::Open(page) | Self::Show(page) => match page {
                KinPage::Question(seat) | KinPage::Answer(seat) => Some(seat),
                _ => None,
            },
            Self::Ready(seat, _) | Self::Ask(seat, _) => Some(seat),
            _ => None,
        }
    }
}
