//! Where everything is kept: one small trait, on Redis or on SQLite. A store holds bytes and knows nothing of the game.

pub(crate) mod backup;
mod commit;
mod format;
mod key;
mod location;
mod recent;
mod redis;
mod sqlite;
#[cfg(test)]
mod tests;

use std::time::Duration;

use futures::future::BoxFuture;
use tokio::sync::mpsc;

pub(crate) use self::{
    commit::{Change, Commit, Epoch, OutgoingId, Verdict, Version, Wake},
    format::{DecodeError, Stored, decode, decode_bytes, encode, encode_bytes},
    key::{Bucket, Key, RecordPath},
    location::Location,
    recent::Recent,
    redis::RedisUrl,
    sqlite::Sqlite,
};
use crate::campaign::{CampaignId, Time};

/// How long an update's id is remembered. Telegram repeats an update for a day, and reuses ids only after a week.
const UPDATE_MEMORY: Duration = Duration::from_secs(3 * 24 * 60 * 60);
/// The version of the tables and keys themselves, as opposed to the records in them.
const LAYOUT: u32 = 1;

pub(crate) type Answer<'a, T> = BoxFuture<'a, Result<T, Error>>;

pub(crate) trait Store: Send + Sync {
    /// The records at these places, all as of one moment.
    fn read<'a>(&'a self, paths: &'a [RecordPath]) -> Answer<'a, Vec<Option<Record>>>;

    /// What this process last knew to be at this place, if it remembers. It may be out of date, so it is only for a
    /// commit that expects its version.
    fn recall(&self, _path: &RecordPath) -> Option<Option<Record>> {
        None
    }

    fn log(&self, campaign: CampaignId) -> Answer<'_, Vec<Vec<u8>>>;

    /// Applies all of the commit or none of it. After an error either may have happened.
    fn commit<'a>(&'a self, commit: &'a Commit) -> Answer<'a, Verdict>;

    /// The outbox in the order of posting.
    fn outbox(&self, after: OutgoingId, limit: usize) -> Answer<'_, Vec<(OutgoingId, Vec<u8>)>>;

    /// Up to `limit` campaigns each of those past a deadline, those roused and those expired, in that order.
    fn due(&self, now: Time, limit: usize) -> Answer<'_, Vec<CampaignId>>;

    fn census(&self) -> Answer<'_, Census>;

    /// Takes or renews the lease, unless another holder's has time left. A zero length frees it.
    fn claim(&self, holder: u64, length: Duration) -> Answer<'_, Option<Epoch>>;

    /// Sends everything but the lease and the update ids: the outbox, each campaign as of one moment, then the shared
    /// buckets. It stops early once nobody receives.
    fn export(&self, items: mpsc::Sender<Exported>) -> Answer<'_, ()>;

    /// Settings of the store that put campaigns at risk, each with its cure.
    fn warnings(&self) -> Answer<'_, Vec<String>>;
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Record {
    pub(crate) version: Version,
    pub(crate) bytes: Vec<u8>,
}

/// Counts that cost the same however much is stored.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Census {
    pub(crate) messages: u64,
    pub(crate) oldest_message: Option<OutgoingId>,
    /// Campaigns that wait for a deadline.
    pub(crate) running: u64,
    /// Campaigns that wait to expire.
    pub(crate) resting: u64,
    pub(crate) roused: u64,
    pub(crate) next_deadline: Option<Time>,
    pub(crate) next_expiry: Option<Time>,
}

/// One piece of an export.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Exported {
    Message(Vec<u8>),
    Campaign { id: CampaignId, records: Vec<(RecordPath, Vec<u8>)>, log: Vec<Vec<u8>>, wake: Option<Wake> },
    Record(RecordPath, Vec<u8>),
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    #[error("SQLite: {0}")]
    Sqlite(#[from] rusqlite::Error),
    #[error("Redis: {0}")]
    Redis(#[from] ::redis::RedisError),
    #[error("{0}")]
    Io(#[from] std::io::Error),
    #[error("it has layout {0}, from a newer Chasha; this one knows layout {LAYOUT}. Upgrade Chasha")]
    NewerLayout(u32),
    #[error("Redis wants another user or password; give them as redis://user:password@host")]
    Password,
    #[error("Redis gives no answer: it is stalled or out of reach, or only one of it and REDIS_URL is set for TLS")]
    Silence,
    #[error("this Redis is a node of a Cluster; start REDIS_URL with redis+cluster:// or rediss+cluster://")]
    ClusterNode,
    #[error("a restore into it is under way or was cut short; let it finish, or run `chasha restore` again")]
    HalfRestored,
}

impl Error {
    /// What was asked for is itself damaged, so asking again cannot help. Any other error may pass.
    pub(crate) fn is_damage(&self) -> bool {
        match self {
            Self::Sqlite(rusqlite::Error::InvalidColumnType(..) | rusqlite::Error::FromSqlConversionFailure(..)) => {
                true
            }
            Self::Sqlite(error) => error.sqlite_error_code() == Some(rusqlite::ErrorCode::DatabaseCorrupt),
            Self::Redis(error) => error.code() == Some("WRONGTYPE"),
            _ => false,
        }
    }
}
