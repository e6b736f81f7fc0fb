//! The buttons of the host's own voice. New variants go last.

use serde::{Deserialize, Serialize};

use crate::{campaign::Screen, rules::Seat};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum HostingTap {
    /// With how often the sheet had been returned, so that a button judges the sheet that it stands under.
    Sheet(Seat, u8, Review),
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
            Self::Sheet(.., Review::Accept) => None,
            Self::Sheet(..) => Some(Screen::Aside),
        }
    }
}
