//! A game under way, and who sits behind each character.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::{Code, Heard, Heir, Kin, Time, User, postbag::Postbag, timers::Timers};
use crate::rules::{Decision, DecisionId, Event, Fact, Game, Question, Seat, Seats, Step, Temperament};

/// Missed main decisions in a row after which a player is no longer waited for.
pub(super) const ABSENCE: u8 = 2;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Table {
    pub(crate) game: Game,
    pub(super) roles: Vec<Role>,
    pub(crate) timers: Timers,
    /// How many of the game's events the digests have covered.
    pub(crate) told: usize,
    /// Whose last words wait until their death may be known.
    pub(crate) hushed: Seats,
    /// The former enemies who have met after the war.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) meetings: Vec<[Seat; 2]>,
    #[serde(default, skip_serializing_if = "Postbag::is_empty")]
    pub(crate) postbag: Postbag,
    /// Whose newcomer may make the character anew, for as long as Creation waits for the others.
    #[serde(default, skip_serializing_if = "is_nobody")]
    pub(super) reopened: Seats,
    /// Whose finished sheet has gone to the host.
    #[serde(default, skip_serializing_if = "is_nobody")]
    pub(super) submitted: Seats,
    /// Whose ready-made name nobody has been shown yet, so that it can give way to a typed one.
    #[serde(default, skip_serializing_if = "is_nobody")]
    pub(crate) unseen: Seats,
    /// Until when the posts so far hold the common chat, and the private ones.
    #[serde(default)]
    pub(crate) posts_until: [Time; 2],
    /// The lines that the computer's characters have used.
    #[serde(default, skip_serializing_if = "Heard::is_empty")]
    pub(crate) spoken: Heard,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Role {
    pub(crate) name: String,
    pub(crate) gender: Gender,
    /// None while the rules of grammar decline the name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) cases: Option<Cases>,
    pub(crate) player: Player,
    /// Counts the portraits so far.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub(crate) portraits: u8,
    #[serde(default, skip_serializing_if = "is_zero")]
    pub(super) missed: u8,
    /// How often the sealed answer has been changed.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub(super) changes: u8,
    /// How often the name has changed since Creation.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub(super) renamings: u8,
    /// How often the host has returned the sheet.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub(crate) returns: u8,
    /// The step in which the character left play, which tells a death of wounds from one of illness.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) left_in: Option<Step>,
    /// Whose letters, scenes, replies and questions the seat's player does not want.
    #[serde(default, skip_serializing_if = "is_nobody")]
    pub(crate) refused: Seats,
    /// Who is left, once the character is out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) kin: Option<Box<Kin>>,
    /// None for a stranger, and in a first generation.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) heir: Option<Box<Heir>>,
    /// The secret in the link that hands this seat to a newcomer.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) handover: Option<Code>,
}

pub(super) fn is_nobody(seats: &Seats) -> bool {
    seats.is_empty()
}

fn is_zero(count: &u8) -> bool {
    *count == 0
}

/// What a player has said of their character's name, against the rules of grammar.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Cases {
    Unchanging,
    /// From the genitive to the prepositional.
    Typed(Box<[String; 5]>),
}

impl Cases {
    /// The longest form: the longest name, and its endings.
    pub(crate) const LIMIT: usize = 50;
}

/// Grammatical gender.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Gender {
    Male,
    Female,
}

impl Gender {
    pub(crate) const ALL: [Self; 2] = [Self::Male, Self::Female];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Player {
    Person(User),
    Computer(Temperament),
}

impl Role {
    pub(crate) fn new(name: String, gender: Gender, player: Player) -> Self {
        Self {
            name,
            gender,
            cases: None,
            player,
            portraits: 0,
            missed: 0,
            changes: 0,
            renamings: 0,
            returns: 0,
            left_in: None,
            refused: Seats::NONE,
            kin: None,
            heir: None,
            handover: None,
        }
    }

    pub(crate) fn user(&self) -> Option<User> {
        match self.player {
            Player::Person(user) => Some(user),
            Player::Computer(_) => None,
        }
    }

    pub(crate) fn is_absent(&self) -> bool {
        self.user().is_some() && self.missed >= ABSENCE
    }

    pub(crate) fn is_present(&self) -> bool {
        self.user().is_some() && self.missed < ABSENCE
    }
}

impl Table {
    /// One role for each of the game's seats.
    pub(crate) fn new(game: Game, roles: Vec<Role>) -> Self {
        Self {
            game,
            roles,
            timers: Timers::default(),
            told: 0,
            hushed: Seats::NONE,
            meetings: Vec::new(),
            postbag: Postbag::default(),
            reopened: Seats::NONE,
            submitted: Seats::NONE,
            unseen: Seats::NONE,
            posts_until: Default::default(),
            spoken: Heard::default(),
        }
    }

    /// Takes the game's new events. `step` is the one that they begin in.
    pub(crate) fn take_events(&mut self, mut step: Step) -> Vec<Event> {
        let events: Vec<Event> = self.game.drain_events().collect();
        for event in &events {
            match event.fact {
                Fact::Opened { step: next } => step = next,
                Fact::Aftermath { seat, enemy: Some(enemy), .. } => self.note_meeting(seat, enemy),
                Fact::Left { seat, .. } => self[seat].left_in = Some(step),
                _ => {}
            }
        }
        events
    }

    pub(crate) fn refuses(&self, listener: Seat, sender: Seat) -> bool {
        self[listener].refused.contains(sender)
    }

    /// The seats that people play.
    pub(crate) fn people(&self) -> Seats {
        self.game.seats().filter(|seat| self[seat].user().is_some())
    }

    /// The characters that the computer has played from the start. A seat that a person has left is not among them.
    pub(crate) fn computers(&self) -> Seats {
        self.game.seats().filter(|seat| matches!(self[seat].player, Player::Computer(it) if it != Temperament::Idle))
    }

    pub(crate) fn present(&self) -> Seats {
        self.game.seats().filter(|seat| self[seat].is_present())
    }

    /// The game's open decisions, and each reopened Creation under an id that the game never gives.
    pub(crate) fn prompts(&self) -> impl Iterator<Item = Decision> {
        let id = |seat: Seat| DecisionId(u32::MAX - u32::from(seat.number()));
        let reopened = self.reopened.iter().filter(|_| self.game.step() == Step::Creation);
        let reopened =
            reopened.map(move |seat| Decision { id: id(seat), seat, question: Question::Creation, sealed: None });
        self.game.decisions().iter().copied().chain(reopened)
    }

    pub(crate) fn decisions_of(&self, seat: Seat) -> impl Iterator<Item = Decision> {
        self.prompts().filter(move |decision| decision.seat == seat)
    }
}

impl Index<Seat> for Table {
    type Output = Role;

    fn index(&self, seat: Seat) -> &Role {
        &self.roles[seat.index()]
    }
}

impl IndexMut<Seat> for Table {
    fn index_mut(&mut self, seat: Seat) -> &mut Role {
        &mut self.roles[seat.index()]
    }
}
