//! The tribunal: each side sentences its own caught deserters.

use serde::{Deserialize, Serialize};

use super::{Exit, Fact, Feat, Game, Question, Refusal, Seat, Seats, Stat, command::require};

pub(super) const SHOOTING: [(Stat, i32); 1] = [(Stat::Sanity, -2)];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Sentence {
    /// The commander shoots.
    Shoot,
    /// The commander asks this compatriot to shoot.
    Ask(Seat),
    Camp,
    Penal,
}

impl Game {
    /// Those whom a commander may ask to shoot.
    pub(crate) fn shooters(&self, commander: Seat) -> Seats {
        self.compatriots(commander) - self.war.deserters
    }

    pub(crate) fn judge_of(&self, deserter: Seat) -> Option<Seat> {
        self.war.commander[self[deserter].side()]
    }

    pub(super) fn open_tribunal(&mut self) {
        for deserter in self.war.caught {
            self.put_on_trial(deserter, true);
        }
    }

    pub(super) fn put_on_trial(&mut self, deserter: Seat, may_ask: bool) {
        match self.judge_of(deserter) {
            _ if !self[deserter].in_play() => {}
            Some(commander) => self.ask(commander, Question::Sentence { deserter, may_ask }),
            None => self.sentence(None, deserter, Sentence::Penal),
        }
    }

    pub(super) fn allows_sentence(&self, commander: Seat, may_ask: bool, sentence: Sentence) -> Result<(), Refusal> {
        let Sentence::Ask(shooter) = sentence else { return Ok(()) };
        require(may_ask, Refusal::NotAnOption)?;
        require(self.shooters(commander).contains(shooter), Refusal::BadTarget)
    }

    pub(super) fn sentence(&mut self, judge: Option<Seat>, deserter: Seat, sentence: Sentence) {
        self.tell_side_of(deserter, Fact::Sentenced { judge, deserter, sentence });
        match (sentence, judge) {
            (Sentence::Shoot, Some(commander)) => self.shoot(commander, deserter),
            (Sentence::Ask(shooter), _) => self.ask(shooter, Question::Shoot { deserter }),
            (Sentence::Camp, _) => {
                let die = self.dice.d10();
                self.score(self[deserter].side(), Feat::Camp { deserter, die }, -i32::from(die));
            }
            (Sentence::Penal | Sentence::Shoot, _) => self.ask(deserter, Question::Penal),
        }
    }

    pub(super) fn shoot(&mut self, shooter: Seat, deserter: Seat) {
        self.tell_side_of(shooter, Fact::Shot { shooter, deserter });
        self.change_all(shooter, &SHOOTING);
        self.settle_with(&[(deserter, Exit::Shot)]);
    }

    pub(super) fn decline_to_shoot(&mut self, seat: Seat, deserter: Seat) {
        self.tell_side_of(seat, Fact::WouldNotShoot { seat, deserter });
        self.put_on_trial(deserter, false);
    }
}
