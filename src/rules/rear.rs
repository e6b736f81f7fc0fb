//! The war in the rear.

use serde::{Deserialize, Serialize};

use super::{Blow, Exit, Fact, Game, Stat};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Hardship {
    Killed,
    Exhausted,
    Broken,
    Ruined,
    Safe,
}

impl Hardship {
    fn of(die: u8) -> Self {
        match die {
            ..=1 => Self::Killed,
            2..=3 => Self::Exhausted,
            4..=5 => Self::Broken,
            6..=7 => Self::Ruined,
            8.. => Self::Safe,
        }
    }
}

impl Game {
    pub(super) fn draw_hardships(&mut self) {
        self.draw_lots(self.in_play() - self.war.fighters - self.war.captured, |die| match Hardship::of(die) {
            Hardship::Exhausted => Some(Blow::Exhaustion),
            Hardship::Broken => Some(Blow::Breakdown),
            _ => None,
        });
    }

    pub(super) fn apply_hardships(&mut self) {
        let mut killed = Vec::new();
        for lot in std::mem::take(&mut self.lots) {
            let (seat, hardship) = (lot.seat, Hardship::of(lot.die));
            self.announce(Fact::Rear { seat, die: lot.die, hardship });
            match hardship {
                Hardship::Killed => killed.push((seat, Exit::KilledInRear)),
                Hardship::Exhausted | Hardship::Broken => self.bear_loss(lot),
                Hardship::Ruined => self.change(seat, Stat::Wealth, -5),
                Hardship::Safe => {}
            }
        }
        self.settle_with(&killed);
    }
}
