//! The buttons that change one's own sheet after Creation.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum RevisionTap {
    /// In a message of its own.
    Open,
    Show(Revision),
    /// Signs the book with the account's name, or takes the signature off.
    Sign(bool),
    Unchanging,
    Close,
}

/// A page of that screen.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Revision {
    Menu,
    Name,
    Cases,
    Portrait,
    Story,
    Temper,
    Signature,
}

impl Revision {
    pub(crate) fn takes_text(self) -> bool {
        !matches!(self, Self::Menu | Self::Portrait)
    }
}
