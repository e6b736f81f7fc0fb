//! The buttons of the host's own voice. New variants go last.

use serde::{Deserialize, Serialize};

use crate::{
    campaign::{PostKind, Screen},
    rules::{Seat, Side},
};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum HostingTap {
    /// With how often the sheet had been returned, so that a button judges the sheet that it stands under.
    Sheet(Seat, u8, Review),
    /// The whole of one of the host's texts.
    Read(PostKind),
    /// Sends the draft of a tale to one side, or to everyone.
    Tell(Option<Side>),
    /// Opens the editor of a tale, in a message of its own.
    Open,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Review {
    Accept,
    /// Asks for the remark that it is returned with.
    Remark,
    /// With no remark.
    Return,
    Dismiss,
}

impl HostingTap {
    pub(super) fn screen(self) -> Option<Screen> {
        match self {
            Self::Sheet(.., Review::Accept) | Self::Read(_) => None,
            Self::Sheet(..) | Self::Tell(_) | Self::Open => Some(Screen::Aside),
        }
    }
}
