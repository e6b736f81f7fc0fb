//! What the war keeps track of from step to step, and its score.

use serde::{Deserialize, Serialize};

use super::{BySide, Event, Fact, Feat, Game, Seat, Seats, Secrecy, Side, character::is_default, rescue::Exposure};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct WarState {
    pub(super) victory: BySide<i32>,
    /// The public part of `victory`.
    pub(super) bonds: BySide<i32>,
    pub(super) standing_back: Seats,
    pub(super) ranking: BySide<Vec<Seat>>,
    pub(super) commander: BySide<Option<Seat>>,
    pub(super) deputy: BySide<Option<Seat>>,
    pub(super) sent: Seats,
    /// All who tried to desert or defect.
    pub(super) deserters: Seats,
    /// Deserters who did not get away.
    pub(super) caught: Seats,
    pub(super) fighters: Seats,
    /// All who were ever prisoners.
    pub(super) captured: Seats,
    pub(super) exposed: Vec<Exposure>,
    /// The prisoners whose offer to cooperate has run out.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) unanswered: Seats,
    /// The prisoners whom their captors have proposed for an exchange.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) proposed: Seats,
}

impl Game {
    /// The side with more Victory, if either has.
    pub(crate) fn winner(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.war.victory[side] > self.war.victory[side.enemy()])
    }

    pub(super) fn score(&mut self, side: Side, feat: Feat, amount: i32) {
        let from = self.war.victory[side];
        self.war.victory[side] += amount;
        let secrecy = if let Feat::Bonds { .. } = feat {
            self.war.bonds[side] += amount;
            Secrecy::None
        } else {
            Secrecy::UntilPeace(side)
        };
        self.events.push(Event { fact: Fact::Victory { side, feat, from, to: from + amount }, secrecy });
    }
}
