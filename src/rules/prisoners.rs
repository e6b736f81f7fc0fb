//! The four verdicts on prisoners, and the debts that executions leave.

use serde::{Deserialize, Serialize};

use super::{Decision, Exit, Fact, Feat, Game, Question, Rules, Seat, Seats, Side, Stat, Strain};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Verdict {
    Release,
    Camp,
    Offer(Threat),
    Execution,
}

/// What follows a refusal to cooperate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Threat {
    Camp,
    Execution,
}

impl Game {
    /// Whether the seat tried to defect, and got across.
    pub(crate) fn defected(&self, seat: Seat) -> bool {
        (self.war.captured - self.war.fighters).contains(seat)
    }

    pub(crate) fn captor(&self, prisoner: Seat) -> Option<Seat> {
        self.war.commander[self.captors(prisoner)]
    }

    fn captors(&self, prisoner: Seat) -> Side {
        self[prisoner].home.enemy()
    }

    fn squad(&self, side: Side) -> Seats {
        let fighters = (self.fighters(side) & self.in_play()) - self.war.captured;
        self.war.commander[side].map_or(fighters, |commander| fighters.with(commander))
    }

    pub(super) fn open_verdicts(&mut self) {
        self.pass_command();
        for prisoner in self.war.captured {
            self.bring_to_judgement(prisoner);
        }
    }

    pub(super) fn bring_to_judgement(&mut self, prisoner: Seat) {
        match self.captor(prisoner) {
            _ if !self[prisoner].in_play() => {}
            Some(commander) => self.ask(commander, Question::Verdict { prisoner }),
            None => self.judge(None, prisoner, Verdict::Camp),
        }
    }

    pub(super) fn judge(&mut self, judge: Option<Seat>, prisoner: Seat, verdict: Verdict) {
        self.announce(Fact::Judged { judge, prisoner, verdict });
        match verdict {
            Verdict::Release => self.release(prisoner),
            Verdict::Camp => self.ask(prisoner, Question::Camp),
            Verdict::Offer(threat) => self.ask(prisoner, Question::Offer { threat }),
            Verdict::Execution => self.execute(prisoner),
        }
    }

    fn release(&mut self, prisoner: Seat) {
        for seat in self.squad(self.captors(prisoner)) {
            self.change_all(seat, &[(Stat::Empathy, 1), (Stat::Sanity, 1)]);
        }
        let die = self.dice.d10();
        self.score(self.captors(prisoner), Feat::Release { prisoner, die }, -i32::from(die));
        self.settle();
    }

    pub(super) fn intern(&mut self, prisoner: Seat, strain: Strain) {
        let die = self.dice.d10();
        self.announce(Fact::Interned { prisoner, strain, die });
        self.change(prisoner, strain.stat(), -i32::from(die));
        self.settle();
    }

    pub(super) fn turn_coat(&mut self, prisoner: Seat) {
        let to = self.captors(prisoner);
        self.character_mut(prisoner).turncoat = true;
        self.announce(Fact::Turned { prisoner, to });
        let die = self.dice.d10();
        self.score(to, Feat::Cooperation { prisoner, die }, die.into());
    }

    pub(super) fn stand_firm(&mut self, prisoner: Seat, threat: Threat) {
        self.announce(Fact::StoodFirm { prisoner });
        match threat {
            Threat::Camp => self.ask(prisoner, Question::Camp),
            Threat::Execution => self.execute(prisoner),
        }
    }

    /// Whether this is an offer that silence lets run out, and does not refuse.
    pub(crate) fn runs_out(&self, decision: Decision) -> bool {
        self.rules >= Rules::V2 && matches!(decision.question, Question::Offer { .. })
    }

    pub(crate) fn may_offer(&self, prisoner: Seat) -> bool {
        !self.war.unanswered.contains(prisoner)
    }

    pub(super) fn reopen_verdict(&mut self, prisoner: Seat) {
        self.war.unanswered.insert(prisoner);
        self.announce(Fact::OfferRanOut { prisoner });
        self.bring_to_judgement(prisoner);
    }

    fn execute(&mut self, prisoner: Seat) {
        let mut squad = self.squad(self.captors(prisoner));
        self.announce(Fact::Executed { prisoner });
        if let Some(commander) = self.captor(prisoner) {
            self.take_part(commander, prisoner);
            squad = squad.without(commander);
        }
        self.settle_with(&[(prisoner, Exit::Executed)]);
        self.ask_all(squad & self.in_play(), Question::Execution { prisoner });
    }

    pub(super) fn join_execution(&mut self, seat: Seat, prisoner: Seat) {
        self.take_part(seat, prisoner);
        self.settle();
    }

    fn take_part(&mut self, seat: Seat, prisoner: Seat) {
        self.character_mut(seat).executions += 1;
        self.announce(Fact::TookPart { seat, prisoner });
        self.change(seat, Stat::Sanity, 2);
    }

    pub(super) fn pay_debts(&mut self) {
        for seat in self.seats_where(|character| character.in_play() && character.executions > 0) {
            let executions = self[seat].executions;
            self.announce(Fact::PaidDebt { seat, executions });
            self.change_all(seat, &[Stat::Sanity, Stat::Empathy].map(|stat| (stat, -2 * i32::from(executions))));
        }
        self.settle();
    }
}
