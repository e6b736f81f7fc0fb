//! Why the page's request came to nothing.

use serde::Serialize;

use crate::sandbox::telegram::Impossible;

/// Each is a key among the page's words.
#[derive(Debug, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Failure {
    NoSuchPerson,
    BadName,
    Crowded,
    UnreadableFile,
    ManyFiles,
    NoAnswer,
    #[serde(untagged)]
    Impossible(Impossible),
}

impl From<Impossible> for Failure {
    fn from(reason: Impossible) -> Self {
        Self::Impossible(reason)
    }
}
