//! The buttons that a draft has wherever it is shown: in the Posts step, or beside the prompts.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum DraftTap {
    /// All of a draft that its screen shows in part.
    Whole,
    /// The other texts that its writer may write.
    Others,
    /// With the digest of the draft that the writer was asked about.
    Discard(u32),
}
