//! The buttons of the field post.

use serde::{Deserialize, Serialize};

use crate::{
    campaign::{PostKind, Screen},
    rules::Seat,
};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum MailTap {
    /// In a list of addressees, which becomes the editor.
    Pick(PostKind),
    /// Under a letter.
    Answer(Seat),
    SendTraceless(PostKind),
    /// Opens the list of addressees for a last letter.
    Farewell,
    Seal {
        to: Seat,
        traceless: bool,
    },
    /// Lets a last letter with this number go, or not: its finder's choice, or its writer's.
    Decide {
        letter: u32,
        send: bool,
    },
    Refuse(Seat),
    /// Opens the list of the refused.
    Refusals,
    Lift(Seat),
}

impl MailTap {
    /// The letter that a reply to the button's message is written into.
    pub(crate) fn draft(self) -> Option<PostKind> {
        match self {
            Self::Answer(to) => Some(PostKind::Letter(to)),
            Self::SendTraceless(kind) => Some(kind),
            Self::Seal { to, .. } => Some(PostKind::LastLetter(to)),
            _ => None,
        }
    }

    pub(super) fn screen(self) -> Option<Screen> {
        (matches!(self, Self::Pick(_)) || self.draft().is_some()).then_some(Screen::Aside)
    }

    pub(super) fn seat(self) -> Option<Seat> {
        match self {
            Self::Pick(kind) => kind.addressee(),
            Self::Refuse(seat) | Self::Lift(seat) => Some(seat),
            _ => self.draft()?.addressee(),
        }
    }
}
