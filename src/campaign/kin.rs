//! The one who is left when a character is out of play, and the one question that they may put.

use serde::{Deserialize, Serialize};

use super::{Cases, Gender, Prose, Role, Table, User};
use crate::rules::{Part, Question, Seat, Step};

/// How many questions open one post prompt. Later ones come as letters.
const IN_A_PROMPT: usize = 3;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Kin {
    pub(crate) name: String,
    pub(crate) gender: Gender,
    pub(crate) cases: Option<Cases>,
    /// What they are to the character: «мать».
    pub(crate) relation: String,
    /// Which of the ready relations it is; none for a typed one.
    pub(crate) ready: Option<u8>,
    pub(crate) standing: Standing,
    pub(crate) portrait: bool,
    /// All who have given them a word or a face: a seat can change hands.
    pub(crate) authors: Vec<User>,
    pub(crate) inquiry: Option<Inquiry>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Standing {
    Draft,
    /// The fate is still secret.
    Named,
    /// Everyone has been told. The seat's texts are theirs from this edition on.
    Known(u16),
}

/// How the one move stands. Its words are in the papers of the one who is asked.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Inquiry {
    pub(crate) to: Seat,
    /// The part whose posts it waits for.
    pub(crate) part: Part,
    pub(crate) by_letter: bool,
    /// The one who is asked refuses the sender, who is not told so.
    pub(crate) withheld: bool,
    pub(crate) answered: bool,
    /// The answer is there, or is no longer waited for.
    pub(crate) ripe: bool,
    pub(crate) forgiven: Option<bool>,
}

/// A question that a character has been asked.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct KinQuestion {
    pub(crate) from: Seat,
    pub(crate) text: String,
    /// One that is no post, with its author unless that is the computer.
    pub(crate) answer: Option<(Prose, Option<User>)>,
}

impl Kin {
    pub(crate) fn draft(name: String, gender: Gender, relation: String, ready: Option<u8>, author: User) -> Self {
        let (standing, authors) = (Standing::Draft, vec![author]);
        Self { name, gender, cases: None, relation, ready, standing, portrait: false, authors, inquiry: None }
    }

    pub(crate) fn sign(&mut self, author: User) {
        if !self.authors.contains(&author) {
            self.authors.push(author);
        }
    }
}

impl Role {
    /// As everyone may know them.
    pub(crate) fn known_kin(&self) -> Option<&Kin> {
        self.kin.as_deref().filter(|kin| matches!(kin.standing, Standing::Known(_)))
    }

    /// As their own player knows them.
    pub(crate) fn named_kin(&self) -> Option<&Kin> {
        self.kin.as_deref().filter(|kin| kin.standing != Standing::Draft)
    }

    /// The one left behind, if an edition is theirs and not the character's.
    pub(crate) fn kin_at(&self, edition: Option<u16>) -> Option<&Kin> {
        self.kin.as_deref().filter(|kin| matches!(kin.standing, Standing::Known(first) if edition >= Some(first)))
    }

    pub(crate) fn inquiry(&self) -> Option<Inquiry> {
        self.kin.as_ref()?.inquiry
    }
}

impl Table {
    /// The question that one seat has put to another, unless that one does not want it.
    pub(crate) fn inquiry(&self, from: Seat, to: Seat) -> Option<Inquiry> {
        self[from].inquiry().filter(|it| it.to == to && !it.withheld && !self.refuses(to, from))
    }

    /// A question as it would be put now.
    pub(crate) fn new_inquiry(&self, from: Seat, to: Seat) -> Inquiry {
        let step = self.game.step();
        let writing = self.decisions_of(to).any(|it| it.question == Question::Post && it.is_awaited());
        let next = Part::ALL.into_iter().find(|&it| step < Step::posts(it) || (step == Step::posts(it) && writing));
        let waiting = self.game.seats().filter(|seat| self.inquiry(seat, to).is_some_and(|it| Some(it.part) == next));
        let (part, by_letter) = (next.unwrap_or(Part::After), next.is_none() || waiting.len() >= IN_A_PROMPT);
        Inquiry { to, part, by_letter, withheld: self.refuses(to, from), answered: false, ripe: false, forgiven: None }
    }

    pub(crate) fn inquiry_mut(&mut self, from: Seat) -> Option<&mut Inquiry> {
        self[from].kin.as_mut()?.inquiry.as_mut()
    }
}
