//! A character as the rules know one: numbers, a side and a fate. Names and stories live elsewhere.

use serde::{Deserialize, Serialize};

use super::{Bearing, Side, Stat, Stats};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Character {
    /// The side they began on.
    pub(crate) home: Side,
    pub(crate) stats: Stats,
    /// The part of their wealth that came as gifts, and cannot be given on.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) received: i32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) given: i32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) exit: Option<Exit>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) soldier: bool,
    /// How they fight, from the moment they agree to.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) bearing: Option<Bearing>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) turncoat: bool,
    /// Executions they took part in.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) executions: u8,
}

pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Character {
    pub(super) fn new(home: Side, stats: Stats) -> Self {
        Self {
            home,
            stats,
            received: 0,
            given: 0,
            exit: None,
            soldier: false,
            bearing: None,
            turncoat: false,
            executions: 0,
        }
    }

    pub(crate) fn side(&self) -> Side {
        if self.turncoat { self.home.enemy() } else { self.home }
    }

    pub(crate) fn in_play(&self) -> bool {
        self.exit.is_none()
    }

    pub(crate) fn fate(&self) -> Option<Fate> {
        self.exit.map(Exit::fate)
    }

    /// A payment must leave at least 1 wealth.
    pub(crate) fn can_pay(&self, amount: i32) -> bool {
        amount < self.stats[Stat::Wealth]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Fate {
    Dead,
    Mad,
    Outcast,
}

/// How a character left play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Exit {
    /// Wealth ran out.
    Starved,
    /// Health ran out.
    Succumbed,
    /// Sanity ran out.
    Mad,
    /// Empathy ran out.
    Unfeeling,
    /// Killed a former enemy, and went to prison.
    Imprisoned,
    Shot,
    KilledInBattle,
    KilledInRear,
    Executed,
    Murdered,
}

impl Exit {
    pub(crate) fn fate(self) -> Fate {
        match self {
            Self::Mad => Fate::Mad,
            Self::Unfeeling | Self::Imprisoned => Fate::Outcast,
            _ => Fate::Dead,
        }
    }

    /// Dead before mad before outcast.
    pub(super) fn by_stats(stats: Stats) -> Option<Self> {
        [
            (Stat::Health, Self::Succumbed),
            (Stat::Wealth, Self::Starved),
            (Stat::Sanity, Self::Mad),
            (Stat::Empathy, Self::Unfeeling),
        ]
        .into_iter()
        .find_map(|(stat, exit)| (stats.margin(stat) <= 0).then_some(exit))
    }
}
