//! Who may talk to whom through the bot, and on what occasion.

use serde::{Deserialize, Serialize};

use super::{Player, Table};
use crate::rules::{Decision, Question, Seat, Seats, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Matter {
    Desertion,
    Shooting,
    Rescue,
    Captivity,
    Meeting,
}

/// Two characters face to face. It is another hearing once either seat changes hands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Hearing {
    pub(crate) matter: Matter,
    /// The one who decides, then the one whose fate it is.
    pub(crate) seats: [Seat; 2],
    pub(crate) players: [Player; 2],
}

impl Hearing {
    /// Whom this seat faces, if it is one of the two.
    pub(crate) fn other(self, seat: Seat) -> Option<Seat> {
        self.seats.iter().position(|&own| own == seat).map(|place| self.seats[1 - place])
    }
}

impl Table {
    /// None unless one is a person and the other can answer: a seat that its player has left says nothing.
    fn face(&self, matter: Matter, seats: [Seat; 2]) -> Option<Hearing> {
        let (people, both) = (self.people(), Seats::from_iter(seats));
        let speak = !(both & people).is_empty() && (both - people - self.computers()).is_empty();
        speak.then_some(Hearing { matter, seats, players: seats.map(|seat| self[seat].player) })
    }

    fn is_welcome(&self, hearing: &Hearing) -> bool {
        let [one, other] = hearing.seats;
        !self.refuses(one, other) && !self.refuses(other, one)
    }

    fn case(&self, decision: Decision) -> Option<Hearing> {
        let (matter, seats) = match decision.question {
            Question::Sentence { deserter, .. } => (Matter::Desertion, [decision.seat, deserter]),
            Question::Shoot { deserter } => (Matter::Shooting, [decision.seat, deserter]),
            Question::Rescue { exposed } => (Matter::Rescue, [decision.seat, exposed]),
            Question::Verdict { prisoner } => (Matter::Captivity, [decision.seat, prisoner]),
            Question::Offer { .. } => (Matter::Captivity, [self.game.captor(decision.seat)?, decision.seat]),
            _ => return None,
        };
        self.face(matter, seats)
    }

    /// The hearing that an open decision is made in.
    pub(crate) fn hearing(&self, decision: Decision) -> Option<Hearing> {
        self.case(decision).filter(|hearing| self.is_welcome(hearing))
    }

    /// The former enemies who have met, and can still talk of it.
    pub(crate) fn open_meetings(&self) -> impl Iterator<Item = [Seat; 2]> {
        let lasts = |seats: &[Seat; 2]| seats.iter().all(|&seat| self.game[seat].in_play());
        self.meetings.iter().copied().filter(|_| self.game.step() == Step::PostsAfter).filter(lasts)
    }

    /// Two who each meet the other have one meeting.
    pub(super) fn note_meeting(&mut self, seat: Seat, enemy: Seat) {
        if !self.meetings.contains(&[enemy, seat]) {
            self.meetings.push([seat, enemy]);
        }
    }

    /// Every hearing that the game calls for now, whoever refuses whom.
    pub(crate) fn cases(&self) -> impl Iterator<Item = Hearing> {
        // The judge stays while another is asked to shoot, since a refusal brings the case back.
        let judge = |decision: Decision| match decision.question {
            Question::Shoot { deserter } => self.face(Matter::Desertion, [self.game.judge_of(deserter)?, deserter]),
            _ => None,
        };
        let decided = self.game.decisions().iter().flat_map(move |&decision| [judge(decision), self.case(decision)]);
        decided.chain(self.open_meetings().map(|seats| self.face(Matter::Meeting, seats))).flatten()
    }

    pub(crate) fn hearings(&self) -> impl Iterator<Item = Hearing> {
        self.cases().filter(|hearing| self.is_welcome(hearing))
    }

    pub(crate) fn hearing_between(&self, seat: Seat, with: Seat) -> Option<Hearing> {
        self.hearings().find(|hearing| hearing.other(seat) == Some(with))
    }

    /// Those with whom a seat may talk through the bot now.
    pub(crate) fn interlocutors(&self, seat: Seat) -> Seats {
        self.hearings().filter_map(|hearing| hearing.other(seat)).collect()
    }
}
