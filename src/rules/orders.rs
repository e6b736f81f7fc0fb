//! What those sent to fight do with their orders.

use serde::{Deserialize, Serialize};

use super::{Answer, Bearing, Fact, Game, Refusal, Roll, Seat, Stat, command::require};

pub(super) const BRIBE: i32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Order {
    Fight(Bearing),
    Flee(Flight),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Flight {
    Luck,
    Bribe,
    Defect,
}

impl Flight {
    pub(crate) const ALL: [Self; 3] = [Self::Luck, Self::Bribe, Self::Defect];

    /// A bribe needs no roll.
    pub(super) fn modifier(self) -> Option<i8> {
        match self {
            Self::Luck => Some(0),
            Self::Bribe => None,
            Self::Defect => Some(2),
        }
    }

    pub(super) fn succeeds(roll: Option<Roll>) -> bool {
        roll.is_none_or(|roll| roll.total >= 6)
    }
}

impl Game {
    pub(super) fn allows_order(&self, seat: Seat, order: Order) -> Result<(), Refusal> {
        let Order::Flee(flight) = order else { return Ok(()) };
        require(!self.commands(seat), Refusal::NotAnOption)?;
        require(flight != Flight::Bribe || self[seat].can_pay(BRIBE), Refusal::CannotAfford)
    }

    pub(super) fn carry_out_orders(&mut self) {
        for (seat, answer) in self.unseal() {
            match answer {
                Answer::Order(Order::Fight(bearing)) => self.take_up_arms(seat, bearing),
                Answer::Order(Order::Flee(flight)) => self.flee(seat, flight),
                _ => {}
            }
        }
    }

    pub(super) fn take_up_arms(&mut self, seat: Seat, bearing: Bearing) {
        self.character_mut(seat).bearing = Some(bearing);
        self.tell_side_of(seat, Fact::Fights { seat, bearing });
    }

    fn flee(&mut self, seat: Seat, flight: Flight) {
        let roll = flight.modifier().map(|modifier| Roll::new(self.dice.d10(), modifier));
        let escaped = Flight::succeeds(roll);
        self.war.deserters.insert(seat);
        self.tell_side_of(seat, Fact::Fled { seat, flight, roll, escaped });
        match flight {
            _ if !escaped => self.war.caught.insert(seat),
            Flight::Luck => {}
            Flight::Bribe => self.change(seat, Stat::Wealth, -BRIBE),
            Flight::Defect => self.war.captured.insert(seat),
        }
    }
}
