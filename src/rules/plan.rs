//! The commander's plan: who fights, and who is the deputy.

use serde::{Deserialize, Serialize};

use super::{Fact, Game, Question, Refusal, Seat, Seats, Side, command::require};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Plan {
    pub(crate) fighters: Seats,
    pub(crate) deputy: Option<Seat>,
}

impl Game {
    pub(super) fn open_plans(&mut self) {
        self.draw_veil();
        for side in Side::BOTH {
            if let Some(commander) = self.war.commander[side] {
                self.ask(commander, Question::Plan);
            }
        }
    }

    pub(super) fn allows_plan(&self, commander: Seat, plan: Plan) -> Result<(), Refusal> {
        let others = self.compatriots(commander);
        require(!plan.fighters.is_empty(), Refusal::NoFighters)?;
        require((plan.fighters - others.with(commander)).is_empty(), Refusal::BadTarget)?;
        require(plan.deputy.is_none_or(|deputy| others.contains(deputy)), Refusal::BadTarget)
    }

    pub(super) fn adopt_plan(&mut self, commander: Seat, plan: Plan) {
        let side = self[commander].side();
        self.war.sent = self.war.sent | plan.fighters;
        self.war.deputy[side] = plan.deputy;
        self.tell_side_of(commander, Fact::Planned { commander, plan });
    }
}
