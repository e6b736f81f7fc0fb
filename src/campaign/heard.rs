//! Which of the narrator's lines have been said.

use serde::{Deserialize, Serialize};

/// About three games of eight characters.
const REMEMBERED: usize = 900;

/// Lines by the short digests of their ids, which outlast a change of the locales. The latest is last.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Heard(Vec<u16>);

impl Heard {
    pub(crate) fn marks(&self) -> &[u16] {
        &self.0
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// These and then the later ones, without the oldest if they are too many.
    pub(crate) fn followed_by(&self, later: &Self) -> Self {
        let all: Vec<u16> = self.0.iter().filter(|mark| !later.0.contains(mark)).chain(&later.0).copied().collect();
        Self(all[all.len().saturating_sub(REMEMBERED)..].to_vec())
    }
}

impl FromIterator<u16> for Heard {
    fn from_iter<I: IntoIterator<Item = u16>>(marks: I) -> Self {
        Self(marks.into_iter().collect())
    }
}
