//! What is written of one character. It is stored apart from the campaign, and can be erased.

use serde::{Deserialize, Serialize};

use super::{ComputerPapers, KinQuestion, Manuscripts, Prose, Quote, Stage, User};

pub(super) fn take_signed<T>(authors: &mut Vec<(T, User)>, user: User) -> Vec<T> {
    authors.extract_if(.., |(_, author)| *author == user).map(|(signed, _)| signed).collect()
}

/// What a player has written of one character.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Papers {
    pub(crate) story: Prose,
    pub(crate) temper: Prose,
    /// Who gave the name, the portrait, the story and the temper: a seat can change hands.
    #[serde(default)]
    authors: Vec<(Stage, User)>,
    /// The names under which the seat's players wish to stand in the book.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    signatures: Vec<(String, User)>,
    #[serde(rename = "pieces")]
    pub(crate) texts: Manuscripts,
    /// The computer's own words, which stay its own whoever takes the seat.
    #[serde(default, skip_serializing_if = "ComputerPapers::is_blank")]
    pub(crate) computer: ComputerPapers,
    /// From those whom other characters have left behind.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) questions: Vec<KinQuestion>,
    /// The parent's lines, for an heir to pick from.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) sayings: Vec<Quote>,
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

    pub(crate) fn sign_book(&mut self, user: User, signature: Option<String>) {
        take_signed(&mut self.signatures, user);
        self.signatures.extend(signature.zip(Some(user)));
    }

    pub(crate) fn signature(&self, user: User) -> Option<&String> {
        self.signatures.iter().find(|&&(_, author)| author == user).map(|(signature, _)| signature)
    }

    pub(crate) fn signatures(&self) -> impl Iterator<Item = &str> {
        self.signatures.iter().map(|(signature, _)| signature.as_str())
    }

    pub(crate) fn is_signed(&self, stage: Stage) -> bool {
        self.author(stage).is_some()
    }

    pub(crate) fn author(&self, stage: Stage) -> Option<User> {
        self.authors.iter().find(|&&(signed, _)| signed == stage).map(|&(_, author)| author)
    }

    /// Whether the person has given the character an answer, or published a text.
    pub(crate) fn bears_hand_of(&self, user: User) -> bool {
        self.authors.iter().any(|&(_, author)| author == user) || !self.texts.all_published(Some(user)).is_empty()
    }

    /// The answer is a ready-made one again.
    pub(crate) fn unsign(&mut self, stage: Stage) {
        self.authors.retain(|&(signed, _)| signed != stage);
    }

    /// Whoever gave it.
    pub(crate) fn erase(&mut self, stage: Stage) {
        self.unsign(stage);
        match stage {
            Stage::Story => self.story = Prose::default(),
            Stage::Temper => self.temper = Prose::default(),
            _ => {}
        }
    }

    pub(crate) fn erase_signatures(&mut self) {
        self.signatures.clear();
    }

    /// Erases one person's words, and leaves those of the seat's other players. Tells which answers were theirs.
    pub(crate) fn forget(&mut self, user: User) -> Vec<Stage> {
        self.texts.forget(user);
        self.sign_book(user, None);
        self.questions.iter_mut().for_each(|it| drop(it.answer.take_if(|(_, author)| *author == Some(user))));
        let own = take_signed(&mut self.authors, user);
        own.iter().for_each(|&stage| self.erase(stage));
        own
    }
}
