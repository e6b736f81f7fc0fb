//! One atomic change to the store, and the conditions under which it happens.

use std::time::{Duration, SystemTime};

use serde::{Deserialize, Serialize};

use super::RecordPath;
use crate::campaign::{CampaignId, Time};

#[derive(Clone, Debug, Default)]
pub(crate) struct Commit {
    /// Only while this term of the lease lasts.
    pub(crate) epoch: Option<Epoch>,
    /// Only once for this update.
    pub(crate) update: Option<u32>,
    /// Only while this message waits; the commit takes it out of the outbox.
    pub(crate) settles: Option<OutgoingId>,
    /// Only if these records are as they were read; `None` is a missing one.
    pub(crate) expected: Vec<(RecordPath, Option<Version>)>,
    /// Applied in order.
    pub(crate) changes: Vec<Change>,
    pub(crate) messages: Vec<Vec<u8>>,
}

#[derive(Clone, Debug)]
pub(crate) enum Change {
    Put(RecordPath, Vec<u8>),
    Delete(RecordPath),
    Append(CampaignId, Vec<u8>),
    /// Replaces the campaign's earlier wake.
    Wake(CampaignId, Wake),
    /// Removes the campaign's records, notes, log and wake.
    Erase(CampaignId),
    /// Makes every campaign that waits for a deadline due once more, now.
    Rouse,
    /// The campaign has been woken: it is roused no longer, and a wake that is still due moves to `again`.
    Woken {
        campaign: CampaignId,
        now: Time,
        again: Time,
    },
}

/// When a campaign next needs the bot without anybody's tap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Wake {
    /// A running game: woken then, and after every outage.
    Deadline(Time),
    /// A lobby or a finished game.
    Expiry(Time),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    /// The messages, if any, got consecutive ids from `first`, and `previous` was the last id given before them.
    Done { previous: OutgoingId, first: OutgoingId },
    /// A record has changed since it was read.
    Conflict,
    /// The update or the message was dealt with before.
    Repeat,
    /// Another process has taken the lease.
    Deposed,
}

/// A random mark of the commit that wrote a record. A counter would repeat after a deletion or a failover.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Version(pub(super) Vec<u8>);

impl Version {
    pub(super) const LENGTH: usize = 8;

    pub(super) fn fresh() -> Self {
        Self(rand::random::<[u8; Self::LENGTH]>().to_vec())
    }
}

/// Names one holder's unbroken term of the lease.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Epoch(pub(super) i64);

/// Grows with every character, and is never less than the store's clock in microseconds. So it is not given twice even
/// after a failover has lost the counter's last steps, and it tells the message's age.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct OutgoingId(pub(crate) i64);

impl OutgoingId {
    pub(crate) fn age(self) -> Duration {
        Duration::from_micros(microseconds().saturating_sub(self.0).try_into().unwrap_or(0))
    }
}

/// Real time since the Unix epoch.
pub(super) fn microseconds() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_micros().try_into().unwrap_or(i64::MAX))
}
