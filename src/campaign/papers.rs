//! What is written of one character. It is stored apart from the campaign, and can be erased.

use serde::{Deserialize, Serialize};

use super::{ComputerPapers, Manuscripts, Stage, User};

pub(super) fn take_signed<T>(authors: &mut Vec<(T, User)>, user: User) -> Vec<T> {
    authors.extract_if(.., |(_, author)| *author == user).map(|(signed, _)| signed).collect()
}

/// What a player has written of one character.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Papers {
    pub(crate) story: String,
    pub(crate) temper: String,
    /// Who gave the name, the portrait, the story and the temper: a seat can change hands.
    #[serde(default)]
    authors: Vec<(Stage, User)>,
    #[serde(rename = "pieces")]
    pub(crate) texts: Manuscripts,
    /// The computer's own words, which stay its own whoever takes the seat.
    #[serde(default, skip_serializing_if = "ComputerPapers::is_blank")]
    pub(crate) computer: ComputerPapers,
}

impl Papers {
    /// Without the drafts of the seat's other players.
    pub(crate) fn seen_by(self, user: User) -> Self {
        Self { texts: self.texts.seen_by(user), ..self }
    }

    pub(crate) fn sign(&mut self, stage: Stage, author: User) {
        self.authors.retain(|&(signed, _)| signed != stage);
        self.authors.push((stage, author));
    }

    pub(crate) fn is_signed(&self, stage: Stage) -> bool {
        self.authors.iter().any(|&(signed, _)| signed == stage)
    }

    /// The answer is a ready-made one again.
    pub(crate) fn unsign(&mut self, stage: Stage) {
        self.authors.retain(|&(signed, _)| signed != stage);
    }

    /// Erases one person's words, and leaves those of the seat's other players. Tells which answers were theirs.
    pub(crate) fn forget(&mut self, user: User) -> Vec<Stage> {
        self.texts.forget(user);
        let own = take_signed(&mut self.authors, user);
        for (stage, text) in [(Stage::Story, &mut self.story), (Stage::Temper, &mut self.temper)] {
            if own.contains(&stage) {
                text.clear();
            }
        }
        own
    }
}
