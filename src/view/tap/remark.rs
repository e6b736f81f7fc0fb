//! The buttons of a line, or an epilogue, in a player's own words.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum RemarkTap {
    Open,
    /// The line that was written for another choice goes with this one.
    Keep,
    Remove,
    Back,
    /// Under the closing message, which stays as it is: opens one's own epilogue.
    Epilogue,
}
