//! Which store to use, and opening it.

use std::path::PathBuf;

#[derive(Clone)]
pub(crate) enum Location {
    /// The embedded store, one file a bot.
    Folder(PathBuf),
}
