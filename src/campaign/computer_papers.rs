//! What a computer's character has written, and has yet to. It is kept as text, so no later release changes it.

use serde::{Deserialize, Serialize};

use super::PostKind;
use crate::rules::Seats;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct ComputerPapers {
    /// By part: a sentence about its living, and one about the other thing in its story. Any may be empty.
    pub(crate) living: [String; 3],
    pub(crate) detail: [String; 3],
    /// What it will ask for, should it die.
    pub(crate) bequest: String,
    /// How often it has answered a judge, as a deserter and as a prisoner.
    pub(crate) answers: [u8; 2],
    written: Vec<Fragment>,
}

/// A sentence or two of a post.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Fragment {
    kind: PostKind,
    text: String,
    /// Whom it may name.
    about: Seats,
}

impl ComputerPapers {
    pub(super) fn is_blank(&self) -> bool {
        *self == Self::default()
    }

    pub(crate) fn write(&mut self, kind: PostKind, text: String, about: Seats) {
        self.written.extend((!text.is_empty()).then_some(Fragment { kind, text, about }));
    }

    /// Empty if it wrote none.
    pub(crate) fn post(&self, kind: PostKind) -> String {
        let fragments = self.written.iter().filter(|fragment| fragment.kind == kind);
        fragments.map(|fragment| fragment.text.as_str()).collect::<Vec<_>>().join(" ")
    }

    /// Strikes out what it wrote of those whose names have been erased, and tells whether there was any.
    pub(crate) fn forget(&mut self, erased: Seats) -> bool {
        self.written.extract_if(.., |fragment| !(fragment.about & erased).is_empty()).count() > 0
    }
}
