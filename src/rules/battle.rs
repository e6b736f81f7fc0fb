//! The battle: Victory earned, the table, and the cost.

use serde::{Deserialize, Serialize};

use super::{Exit, Fact, Fate, Feat, Game, Roll, Seat, Seats, Side, Stat};

/// How a character goes into battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Bearing {
    pub(crate) stance: Stance,
    pub(crate) toll: Toll,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Stance {
    Careful,
    Heroic,
}

impl Stance {
    pub(crate) const ALL: [Self; 2] = [Self::Careful, Self::Heroic];

    pub(super) fn modifier(self, soldier: bool) -> i8 {
        i8::from(soldier) - i8::from(self == Self::Heroic)
    }
}

/// The stat that pays for having fought.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Toll {
    Empathy,
    Sanity,
}

impl Toll {
    pub(crate) const ALL: [Self; 2] = [Self::Empathy, Self::Sanity];

    pub(crate) fn change(self) -> (Stat, i32) {
        match self {
            Self::Empathy => (Stat::Empathy, -2),
            Self::Sanity => (Stat::Sanity, -2),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Hit {
    Killed,
    Captured,
    Exposed,
    Wounded,
    Unhurt,
}

impl Hit {
    pub(super) fn in_battle(total: u8) -> Self {
        match total {
            ..=2 => Self::Killed,
            3..=4 => Self::Captured,
            5..=6 => Self::Exposed,
            7..=8 => Self::Wounded,
            9.. => Self::Unhurt,
        }
    }

    pub(super) fn unrescued(die: u8) -> Self {
        match die {
            ..=4 => Self::Killed,
            5..=7 => Self::Captured,
            8..=9 => Self::Wounded,
            10.. => Self::Unhurt,
        }
    }
}

impl Game {
    pub(crate) fn stance(&self, seat: Seat) -> Stance {
        self[seat].bearing.map_or(Stance::Careful, |bearing| bearing.stance)
    }

    pub(super) fn fighters(&self, side: Side) -> Seats {
        self.war.fighters.filter(|seat| self[seat].home == side)
    }

    pub(super) fn fight(&mut self) {
        self.war.fighters = self.seats_where(|character| character.in_play() && character.bearing.is_some());
        for seat in self.war.fighters {
            let die = self.dice.d10();
            let heroic_die = (self.stance(seat) == Stance::Heroic).then(|| self.dice.d10());
            let earned = i32::from(die + heroic_die.unwrap_or(0));
            self.score(self[seat].side(), Feat::Battle { seat, die, heroic_die }, earned);
        }
        self.roll_battle(self.war.fighters);
    }

    pub(super) fn roll_battle(&mut self, seats: Seats) {
        self.take_hits(seats, |game, seat| {
            let (soldier, stance) = (game[seat].soldier, game.stance(seat));
            let roll = Roll::new(game.dice.d10(), stance.modifier(soldier));
            let hit = Hit::in_battle(roll.total);
            game.announce(Fact::Fought { seat, roll, soldier, stance, hit });
            hit
        });
    }

    /// Rolls for each seat in turn, and settles them together.
    pub(super) fn take_hits(&mut self, seats: Seats, roll: fn(&mut Self, Seat) -> Hit) {
        let mut killed = Vec::new();
        for seat in seats {
            match roll(self, seat) {
                Hit::Killed => {
                    self.lay_blame(seat, None);
                    killed.push((seat, Exit::KilledInBattle));
                }
                Hit::Captured => self.war.captured.insert(seat),
                Hit::Exposed => self.expose(seat),
                Hit::Wounded => {
                    let die = self.dice.d10();
                    self.lay_blame(seat, Some(die));
                    self.change(seat, Stat::Health, -i32::from(die));
                }
                Hit::Unhurt => {}
            }
        }
        self.settle_with(&killed);
    }

    fn lay_blame(&mut self, seat: Seat, wound_die: Option<u8>) {
        let by = self.dice.pick(self.fighters(self[seat].side().enemy()));
        self.announce(Fact::Struck { seat, by, wound_die });
    }

    pub(super) fn pay_the_cost(&mut self) {
        for side in Side::BOTH {
            let fighters = self.fighters(side);
            let fallen = fighters.filter(|seat| self[seat].fate() == Some(Fate::Dead)).len() as u8;
            for seat in fighters & self.in_play() {
                let Some(Bearing { toll, .. }) = self[seat].bearing else { continue };
                self.announce(Fact::PaidToll { seat, toll, fallen });
                self.change_all(seat, &[toll.change(), (Stat::Sanity, -2 * i32::from(fallen))]);
            }
        }
        self.settle();
    }
}
