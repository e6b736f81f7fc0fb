//! The buttons under a portrait that waits for approval.

use serde::{Deserialize, Serialize};

use crate::campaign::Framing;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct PortraitTap {
    /// The checksum of the cropped print, which tells it from that of a later photo.
    pub(crate) print: u32,
    pub(crate) choice: PortraitChoice,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum PortraitChoice {
    Keep(Framing),
    Show(Framing),
    Decline,
    /// For the one who is left behind.
    KeepForKin(Framing),
}
