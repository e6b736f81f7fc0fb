//! The event before the war.

use serde::{Deserialize, Serialize};

use super::{Blow, Fact, Game, Stat};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Fortune {
    Injury,
    Upheaval,
    BadStreak,
    Heartbreak,
    Routine,
    KindPeople,
    Stability,
    Boom,
}

impl Fortune {
    fn of(die: u8) -> Self {
        match die {
            ..=1 => Self::Injury,
            2 => Self::Upheaval,
            3 => Self::BadStreak,
            4 => Self::Heartbreak,
            5..=7 => Self::Routine,
            8 => Self::KindPeople,
            9 => Self::Stability,
            10.. => Self::Boom,
        }
    }
}

impl Game {
    pub(super) fn draw_fortunes(&mut self) {
        self.draw_lots(self.in_play(), |die| match Fortune::of(die) {
            Fortune::Injury => Some(Blow::Injury),
            Fortune::Upheaval => Some(Blow::Upheaval),
            _ => None,
        });
    }

    pub(super) fn apply_fortunes(&mut self) {
        for lot in std::mem::take(&mut self.lots) {
            let (seat, fortune) = (lot.seat, Fortune::of(lot.die));
            let loss_die = (fortune == Fortune::BadStreak).then(|| self.dice.d10());
            self.announce(Fact::Fortune { seat, die: lot.die, fortune, loss_die });
            match fortune {
                Fortune::Injury | Fortune::Upheaval => self.bear_loss(lot),
                Fortune::BadStreak => self.change(seat, Stat::Wealth, -loss_die.map_or(0, i32::from)),
                Fortune::Heartbreak => self.change(seat, Stat::Empathy, -5),
                Fortune::Routine => {}
                Fortune::KindPeople => self.change(seat, Stat::Empathy, 2),
                Fortune::Stability => self.change(seat, Stat::Sanity, 2),
                Fortune::Boom => self.change(seat, Stat::Wealth, self[seat].stats[Stat::Wealth]),
            }
        }
        self.settle();
    }
}
