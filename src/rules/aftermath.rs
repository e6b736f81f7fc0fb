//! The event after the war, and meetings with former enemies.

use serde::{Deserialize, Serialize};

use super::{Exit, Fact, Game, Roll, Stat};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Echo {
    Meeting,
    Memories,
    OldWounds,
    HardTimes,
    NewLife,
}

impl Echo {
    fn of(total: u8) -> Self {
        match total {
            ..=2 => Self::Meeting,
            3..=4 => Self::Memories,
            5..=6 => Self::OldWounds,
            7..=8 => Self::HardTimes,
            9.. => Self::NewLife,
        }
    }

    /// The stat that loses a d10.
    fn stat(self) -> Option<Stat> {
        match self {
            Self::Meeting => Some(Stat::Empathy),
            Self::Memories => Some(Stat::Sanity),
            Self::OldWounds => Some(Stat::Health),
            Self::HardTimes => Some(Stat::Wealth),
            Self::NewLife => None,
        }
    }
}

impl Game {
    pub(super) fn face_the_aftermath(&mut self) {
        let (mut murdered, mut imprisoned) = (Vec::new(), Vec::new());
        for seat in self.in_play() {
            let enemies = self[seat].side().enemy();
            let defeated = self.winner() == Some(enemies);
            let roll = Roll::new(self.dice.d10(), -i8::from(defeated));
            let echo = Echo::of(roll.total);
            let loss_die = echo.stat().map(|_| self.dice.d10());
            let enemy = if echo == Echo::Meeting { self.dice.pick(self.members(enemies)) } else { None };
            self.announce(Fact::Aftermath { seat, roll, defeated, echo, loss_die, enemy });
            if let Some((stat, die)) = echo.stat().zip(loss_die) {
                self.change(seat, stat, -i32::from(die));
            }
            if echo == Echo::Meeting && self[seat].stats.margin(Stat::Empathy) <= 0 {
                self.announce(Fact::Murdered { killer: seat, victim: enemy });
                murdered.extend(enemy.map(|victim| (victim, Exit::Murdered)));
                imprisoned.push((seat, Exit::Imprisoned));
            }
        }
        // Dead before outcast: a killer who was killed is dead.
        self.settle_with(&[murdered, imprisoned].concat());
    }
}
