//! Buttons about texts that are published already.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum TextTap {
    /// The whole of an edition that went as its opening.
    Read(u16),
}
