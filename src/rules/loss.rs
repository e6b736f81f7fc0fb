//! "A or B" losses, and the rolls that wait while they are chosen.

use serde::{Deserialize, Serialize};

use super::{Game, Question, Refusal, Seat, Seats, Stat, command::require};

pub(super) const BUY_OFF: i32 = 10;

/// A table row that lets the player choose the loss.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Blow {
    Injury,
    Upheaval,
    Exhaustion,
    Breakdown,
}

impl Blow {
    pub(crate) fn losses(self) -> &'static [Loss] {
        match self {
            Self::Injury => &[Loss::Health, Loss::HealthAndWealth],
            Self::Upheaval => &[Loss::Sanity, Loss::SanityAndWealth],
            Self::Exhaustion => &[Loss::Health, Loss::BuyOff, Loss::Empathy],
            Self::Breakdown => &[Loss::Sanity, Loss::Empathy],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Loss {
    Health,
    Sanity,
    Empathy,
    HealthAndWealth,
    SanityAndWealth,
    /// A payment, so it is never fatal.
    BuyOff,
}

impl Loss {
    pub(crate) fn changes(self) -> &'static [(Stat, i32)] {
        match self {
            Self::Health => &[(Stat::Health, -5)],
            Self::Sanity => &[(Stat::Sanity, -5)],
            Self::Empathy => &[(Stat::Empathy, -5)],
            Self::HealthAndWealth => &[(Stat::Health, -2), (Stat::Wealth, -5)],
            Self::SanityAndWealth => &[(Stat::Sanity, -2), (Stat::Wealth, -5)],
            Self::BuyOff => &[(Stat::Wealth, -BUY_OFF)],
        }
    }
}

/// One character's roll on an event table, with the loss chosen for it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Lot {
    pub(super) seat: Seat,
    pub(super) die: u8,
    pub(super) loss: Option<Loss>,
}

impl Game {
    pub(super) fn draw_lots(&mut self, seats: Seats, blow_of: fn(u8) -> Option<Blow>) {
        for seat in seats {
            let die = self.dice.d10();
            self.lots.push(Lot { seat, die, loss: None });
            if let Some(blow) = blow_of(die) {
                self.ask(seat, Question::Loss { die, blow });
            }
        }
    }

    pub(super) fn allows_loss(&self, seat: Seat, blow: Blow, loss: Loss) -> Result<(), Refusal> {
        require(blow.losses().contains(&loss), Refusal::NotAnOption)?;
        require(loss != Loss::BuyOff || self[seat].can_pay(BUY_OFF), Refusal::CannotAfford)
    }

    pub(super) fn choose_loss(&mut self, seat: Seat, loss: Loss) {
        for lot in self.lots.iter_mut().filter(|lot| lot.seat == seat) {
            lot.loss = Some(loss);
        }
    }

    pub(super) fn bear_loss(&mut self, lot: Lot) {
        self.change_all(lot.seat, lot.loss.map_or(&[], Loss::changes));
    }
}
