//! Close ones: proposing, accepting, breaking, the bonus at each part's end, and grief.

use serde::{Deserialize, Serialize};

use super::{Fact, Game, Part, Question, Refusal, Seat, Seats, Stat, Step, command::require};

pub(super) const GRIEF: i32 = -3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Bond {
    Friendship,
    Love,
    Rivalry,
}

impl Bond {
    pub(crate) const ALL: [Self; 3] = [Self::Friendship, Self::Love, Self::Rivalry];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Tie {
    pub(crate) from: Seat,
    pub(crate) to: Seat,
    pub(crate) bond: Bond,
    pub(crate) made: Part,
}

impl Tie {
    pub(crate) fn other(self, seat: Seat) -> Option<Seat> {
        [(self.from, self.to), (self.to, self.from)].into_iter().find_map(|(one, other)| (one == seat).then_some(other))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Ties {
    pub(super) standing: Vec<Tie>,
    /// Who asked whom in this part.
    asked: Vec<(Seat, Seat)>,
    /// Those whose proposal was accepted in this part.
    accepted: Seats,
}

impl Ties {
    pub(super) fn open_part(&mut self) {
        self.asked.clear();
        self.accepted = Seats::NONE;
    }
}

impl Game {
    pub(crate) fn close_ones(&self, seat: Seat) -> Seats {
        self.ties.standing.iter().filter_map(|tie| tie.other(seat)).collect()
    }

    /// Those to whom a seat may propose closeness now.
    pub(crate) fn may_propose(&self, seat: Seat) -> Seats {
        let awaits_answer = (self.decisions.iter())
            .any(|decision| matches!(decision.question, Question::Proposal { from, .. } if from == seat));
        if !self.step.is_life() || !self[seat].in_play() || awaits_answer || self.ties.accepted.contains(seat) {
            return Seats::NONE;
        }
        let asked = |other| self.ties.asked.iter().any(|&pair| pair == (seat, other) || pair == (other, seat));
        (self.compatriots(seat) - self.close_ones(seat)).filter(|other| !asked(other))
    }

    /// Those with whom a seat may break now.
    pub(crate) fn may_break(&self, seat: Seat) -> Seats {
        if !matches!(self.step, Step::Election | Step::LifeAfter) {
            return Seats::NONE;
        }
        self.ties.standing.iter().filter(|tie| tie.made < self.step.part()).filter_map(|tie| tie.other(seat)).collect()
    }

    pub(super) fn propose(&mut self, from: Seat, to: Seat, bond: Bond) -> Result<(), Refusal> {
        require(self.step.is_life(), Refusal::WrongStep)?;
        require(self.in_play().contains(from), Refusal::OutOfPlay)?;
        require(self.may_propose(from).contains(to), Refusal::BadTarget)?;
        self.ties.asked.push((from, to));
        self.announce(Fact::Proposed { from, to, bond });
        self.ask(to, Question::Proposal { from, bond });
        Ok(())
    }

    pub(super) fn accept(&mut self, from: Seat, to: Seat, bond: Bond) {
        let tie = Tie { from, to, bond, made: self.step.part() };
        self.ties.standing.push(tie);
        self.ties.accepted.insert(from);
        self.announce(Fact::Tied { tie });
    }

    pub(super) fn break_tie(&mut self, from: Seat, with: Seat) -> Result<(), Refusal> {
        require(matches!(self.step, Step::Election | Step::LifeAfter), Refusal::WrongStep)?;
        require(self.may_break(from).contains(with), Refusal::BadTarget)?;
        self.ties.standing.retain(|tie| tie.other(from) != Some(with));
        self.announce(Fact::Broke { from, with });
        self.change(with, Stat::Sanity, GRIEF);
        self.settle();
        Ok(())
    }

    pub(super) fn cherish(&mut self) {
        for tie in self.ties.standing.clone() {
            self.announce(Fact::Cherished { tie });
            for seat in [tie.from, tie.to] {
                self.change_all(seat, &[(Stat::Empathy, 1), (Stat::Sanity, 1)]);
            }
        }
        self.settle();
    }

    pub(super) fn mourn(&mut self, gone: Seats) {
        for lost in gone {
            for seat in self.close_ones(lost) & self.in_play() {
                self.tell_side_of(seat, Fact::Mourned { seat, lost });
                self.change(seat, Stat::Sanity, GRIEF);
            }
            self.ties.standing.retain(|tie| tie.other(lost).is_none());
        }
    }
}
