//! The exchange of prisoners.

use super::{Fact, Game, Question, Rules, Seat, Seats, Verdict};

impl Fact {
    /// Whether this is the exchange that frees the prisoner. It comes before the two releases.
    pub(crate) fn exchanges(self, prisoner: Seat) -> bool {
        matches!(self, Self::Exchanged { offered, asked } if offered == prisoner || asked == prisoner)
    }
}

impl Game {
    /// Whether this commander's verdict on the prisoner is open.
    pub(super) fn judges(&self, commander: Seat, prisoner: Seat) -> bool {
        let verdict = (commander, Question::Verdict { prisoner });
        self.decisions.iter().any(|open| (open.seat, open.question) == verdict)
    }

    /// Those in the enemy's hands for whom this prisoner's captor may propose to trade them.
    pub(crate) fn exchangeable_for(&self, prisoner: Seat) -> Seats {
        if self.rules == Rules::V1 || self.war.proposed.contains(prisoner) {
            return Seats::NONE;
        }
        let awaits_verdict = |other| self.captor(other).is_some_and(|captor| self.judges(captor, other));
        self.war.captured.filter(|other| self[other].home != self[prisoner].home && awaits_verdict(other))
    }

    /// Who has been asked for in return for this prisoner, while the enemy has not answered.
    pub(crate) fn asked_for(&self, prisoner: Seat) -> Option<Seat> {
        self.decisions.iter().find_map(|open| match open.question {
            Question::Exchange { offered, asked, .. } if offered == prisoner => Some(asked),
            _ => None,
        })
    }

    pub(super) fn propose_exchange(&mut self, from: Seat, offered: Seat, asked: Seat) {
        self.war.proposed.insert(offered);
        self.announce(Fact::ExchangeProposed { from, offered, asked });
        self.ask_all(self.captor(asked).into(), Question::Exchange { from, offered, asked });
    }

    /// Each commander with their prisoner, the proposer first.
    pub(super) fn exchange(&mut self, parties: [(Seat, Seat); 2]) {
        let [(_, offered), (_, asked)] = parties;
        self.announce(Fact::Exchanged { offered, asked });
        for (commander, prisoner) in parties {
            self.decisions.retain(|open| open.question != Question::Verdict { prisoner });
            self.judge(Some(commander), prisoner, Verdict::Release);
        }
    }
}
