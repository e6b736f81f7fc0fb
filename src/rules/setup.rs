//! What a game starts from, besides its seed.

use serde::{Deserialize, Serialize};

use super::Side;

/// A log replays only under the rules it was written under. Any change to a result or to the order of rolls needs a
/// new version beside the old one. Stored as its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u64", into = "u64")]
pub(crate) enum Rules {
    V1 = 1,
    /// Gifts in every step, calls that can be withdrawn, offers that run out, and exchanges. It rolls the same dice.
    V2 = 2,
}

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("rules version {0} is unknown: this program has versions 1 and 2")]
pub(crate) struct UnknownRules(u64);

impl Rules {
    /// What a new game is played under.
    pub(crate) const LATEST: Self = Self::V2;
    #[cfg(test)]
    pub(crate) const ALL: [Self; 2] = [Self::V1, Self::V2];
}

impl TryFrom<u64> for Rules {
    type Error = UnknownRules;

    fn try_from(number: u64) -> Result<Self, UnknownRules> {
        match number {
            1 => Ok(Self::V1),
            2 => Ok(Self::V2),
            _ => Err(UnknownRules(number)),
        }
    }
}

impl From<Rules> for u64 {
    fn from(rules: Rules) -> Self {
        rules as Self
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Setup {
    pub(crate) rules: Rules,
    /// The side that each seat begins on.
    pub(crate) seats: Vec<Side>,
}

impl Setup {
    /// Under the latest rules.
    pub(crate) fn new(seats: impl IntoIterator<Item = Side>) -> Self {
        Self { rules: Rules::LATEST, seats: seats.into_iter().collect() }
    }

    /// The same, with the sides taking seats in turn.
    pub(crate) fn alternating(players: usize) -> Self {
        Self::new(Side::BOTH.into_iter().cycle().take(players))
    }
}
