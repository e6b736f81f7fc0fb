//! Rescues: the exposed call, comrades go or refuse, and the unrescued roll.

use serde::{Deserialize, Serialize};

use super::{Decision, Fact, Game, Hit, Question, Refusal, Rules, Seat, Seats, Stat, Step, command::require};

pub(super) const FORSAKING: [(Stat, i32); 1] = [(Stat::Sanity, -2)];

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Exposure {
    seat: Seat,
    called: Seats,
}

impl Game {
    fn exposed(&self) -> Seats {
        self.war.exposed.iter().map(|exposure| exposure.seat).filter(|&seat| self[seat].in_play()).collect()
    }

    pub(super) fn is_exposed(&self, seat: Seat) -> bool {
        self.exposed().contains(seat)
    }

    /// The fighters who could go to this one's rescue.
    pub(super) fn comrades(&self, exposed: Seat) -> Seats {
        (self.compatriots(exposed) & self.war.fighters) - self.war.captured - self.exposed()
    }

    /// The comrades whom an exposed one has not called yet.
    pub(crate) fn callable(&self, exposed: Seat) -> Seats {
        let exposure = self.war.exposed.iter().find(|exposure| exposure.seat == exposed);
        exposure.map_or(Seats::NONE, |exposure| self.comrades(exposed) - exposure.called)
    }

    /// Whether a comrade who is under fire too could be called, once out of it.
    pub(crate) fn may_yet_call(&self, exposed: Seat) -> bool {
        let exposure = self.war.exposed.iter().find(|exposure| exposure.seat == exposed);
        exposure.is_some_and(|exposure| !((self.compatriots(exposed) & self.exposed()) - exposure.called).is_empty())
    }

    /// The exposed who have nobody to call and no call open.
    pub(crate) fn waiting_for_help(&self) -> Seats {
        self.exposed().filter(|seat| !self.is_under_way(seat))
    }

    /// The comrade's decision that an exposed one waits for, if the rules let them stop waiting.
    pub(crate) fn call_to_withdraw(&self, exposed: Seat) -> Option<Decision> {
        let call = self.decisions.iter().find(|open| open.question == Question::Rescue { exposed });
        call.copied().filter(|_| self.rules >= Rules::V2)
    }

    fn is_under_way(&self, seat: Seat) -> bool {
        self.decisions.iter().any(|decision| match decision.question {
            Question::Rescue { exposed } => exposed == seat,
            _ => decision.seat == seat,
        })
    }

    pub(super) fn expose(&mut self, seat: Seat) {
        self.war.exposed.push(Exposure { seat, called: Seats::NONE });
    }

    /// Asks every exposed one who has someone to call. Returns those who must roll because nothing can free them.
    pub(super) fn press_rescues(&mut self) -> Seats {
        if self.step != Step::Battle {
            return Seats::NONE;
        }
        for seat in self.waiting_for_help() {
            if !self.callable(seat).is_empty() {
                self.ask(seat, Question::Call);
            }
        }
        if self.decisions.is_empty() { self.exposed() } else { Seats::NONE }
    }

    pub(super) fn call(&mut self, exposed: Seat, comrade: Seat) {
        for exposure in self.war.exposed.iter_mut().filter(|exposure| exposure.seat == exposed) {
            exposure.called.insert(comrade);
        }
        self.announce(Fact::Called { exposed, comrade });
        self.ask(comrade, Question::Rescue { exposed });
    }

    pub(super) fn rescue(&mut self, comrade: Seat, exposed: Seat) {
        self.war.exposed.retain(|exposure| exposure.seat != exposed);
        self.announce(Fact::Rescued { exposed, comrade });
        self.roll_battle(Seats::NONE.with(comrade));
    }

    pub(super) fn forsake(&mut self, comrade: Seat, exposed: Seat) {
        self.announce(Fact::Forsook { exposed, comrade });
        self.change_all(comrade, &FORSAKING);
        self.settle();
    }

    pub(super) fn roll_unrescued(&mut self, seats: Seats) {
        self.war.exposed.retain(|exposure| !seats.contains(exposure.seat));
        self.take_hits(seats, |game, seat| {
            let die = game.dice.d10();
            let hit = Hit::unrescued(die);
            game.announce(Fact::Unrescued { seat, die, hit });
            hit
        });
    }

    pub(super) fn end_battle(&mut self) -> Result<(), Refusal> {
        require(self.step == Step::Battle, Refusal::WrongStep)?;
        self.roll_unrescued(self.exposed());
        Ok(())
    }
}
