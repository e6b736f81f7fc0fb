//! The four stats, their ceilings and their thresholds.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Stat {
    Wealth,
    Health,
    Empathy,
    Sanity,
}

impl Stat {
    pub(crate) const ALL: [Self; 4] = [Self::Wealth, Self::Health, Self::Empathy, Self::Sanity];

    pub(crate) fn ceiling(self) -> Option<i32> {
        (self != Self::Wealth).then_some(15)
    }

    /// At this value or below, the character leaves play.
    pub(crate) fn threshold(self) -> i32 {
        if self == Self::Wealth { 0 } else { -5 }
    }
}

/// Stored as `[wealth, health, empathy, sanity]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Stats(pub(crate) [i32; 4]);

impl Stats {
    pub(crate) fn margin(self, stat: Stat) -> i32 {
        self[stat] - stat.threshold()
    }

    pub(crate) fn least_margin(self) -> i32 {
        Stat::ALL.into_iter().fold(i32::MAX, |least, stat| least.min(self.margin(stat)))
    }

    /// Whether these stats put a character out of play.
    pub(crate) fn are_fatal(self) -> bool {
        self.least_margin() <= 0
    }

    pub(crate) fn after(mut self, changes: &[(Stat, i32)]) -> Self {
        for &(stat, amount) in changes {
            self[stat] += amount;
        }
        self
    }
}

impl Index<Stat> for Stats {
    type Output = i32;

    fn index(&self, stat: Stat) -> &i32 {
        &self.0[stat as usize]
    }
}

impl IndexMut<Stat> for Stats {
    fn index_mut(&mut self, stat: Stat) -> &mut i32 {
        &mut self.0[stat as usize]
    }
}
