//! Game time, and the stretches of it in which the bot was not there.

use std::ops::{Add, Sub};

use serde::{Deserialize, Serialize};

/// Seconds since the Unix epoch.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Time(pub(crate) i64);

/// A length of time in seconds.
pub(crate) type Seconds = i64;

pub(crate) const MINUTE: Seconds = 60;
pub(crate) const HOUR: Seconds = 60 * MINUTE;
pub(crate) const DAY: Seconds = 24 * HOUR;

impl Add<Seconds> for Time {
    type Output = Self;

    fn add(self, length: Seconds) -> Self {
        Self(self.0 + length)
    }
}

impl Sub for Time {
    type Output = Seconds;

    fn sub(self, earlier: Self) -> Seconds {
        self.0 - earlier.0
    }
}

/// One stretch of downtime. A campaign gives back each one numbered above the last it has seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Outage {
    /// Counts from 1 and never repeats within a store.
    pub(crate) number: u32,
    pub(crate) from: Time,
    pub(crate) to: Time,
    /// The store was restored from a backup, so buttons sent before it are void.
    pub(crate) restored: bool,
}
