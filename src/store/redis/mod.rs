//! The Redis store: each call is one Lua script, and so one atomic round trip. `keys.lua` lists the keys.

mod copies;
mod link;
mod risks;
mod url;

use std::{
    collections::{BTreeMap, BTreeSet},
    io,
    time::Duration,
};

use redis::{Cmd, FromRedisValue, ToRedisArgs};
use tokio::sync::mpsc;

pub(crate) use self::url::RedisUrl;
use self::{
    copies::Copies,
    link::{Link, Script},
};
use super::{
    Answer, Bucket, Census, Change, Commit, Epoch, Error, Exported, LAYOUT, OutgoingId, Record, RecordPath, Store,
    UPDATE_MEMORY, Verdict, Version, Wake,
};
use crate::campaign::{CampaignId, Time};

/// How long a commit's answer is kept for a client that may send it again. Far longer than any call lasts.
const RECEIPT_SECONDS: u32 = 60;
const OUTGOING_ID_DIGITS: usize = 16;

pub(super) struct Redis {
    link: Link,
    read: Script,
    commit: Script,
    claim: Script,
    copies: Copies,
}

/// Records by name, each behind its version.
type Hash = BTreeMap<String, Bytes>;
type Bytes = Vec<u8>;

impl Redis {
    /// Writes nothing, so that a Redis with no room left can still be backed up.
    pub(super) async fn open(url: &RedisUrl, bot: u64) -> Result<Self, Error> {
        let store = Self {
            link: Link::open(url, bot).await?,
            read: Script::new(concat!(include_str!("keys.lua"), include_str!("read.lua"))),
            commit: Script::new(concat!(include_str!("keys.lua"), include_str!("commit.lua"))),
            claim: Script::new(concat!(include_str!("keys.lua"), include_str!("claim.lua"))),
            copies: Copies::new(),
        };
        match store.ask("layout").await? {
            Some(layout) if layout > LAYOUT => Err(Error::NewerLayout(layout)),
            _ => Ok(store),
        }
    }

    async fn ask<T: FromRedisValue>(&self, question: impl ToRedisArgs + Sync) -> Result<T, Error> {
        self.link.run(&self.read, |command| command.arg(&question)).await
    }

    /// Harmless to repeat with the same version.
    pub(super) async fn commit_as(&self, version: &Version, commit: &Commit) -> Result<Verdict, Error> {
        let receipt = self.link.may_repeat().then_some(RECEIPT_SECONDS);
        match self.link.run(&self.commit, |command| spell(command.arg(&version.0), receipt, commit)).await? {
            (0, previous, first) => Ok(Verdict::Done { previous: OutgoingId(previous), first: OutgoingId(first) }),
            (1, ..) => Ok(Verdict::Conflict),
            (2, ..) => Ok(Verdict::Repeat),
            (3, ..) => Ok(Verdict::Deposed),
            (other, ..) => Err(io::Error::other(format!("Redis answered a commit with {other}")).into()),
        }
    }

    /// Follows a `SCAN` cursor to its end. A scan may name an item twice, so `T` is a set or a map.
    async fn scan<T>(&self, question: &[&str]) -> Result<T, Error>
    where
        T: FromRedisValue + Default + IntoIterator + Extend<T::Item>,
    {
        let (mut all, mut cursor) = (T::default(), 0);
        loop {
            let (next, page): (u64, T) = self.ask((question, cursor)).await?;
            all.extend(page);
            if next == 0 {
                return Ok(all);
            }
            cursor = next;
        }
    }

    /// `None` for a campaign that has been erased since it was listed.
    async fn campaign(&self, id: CampaignId) -> Result<Option<Exported>, Error> {
        let (own, notes, log, deadline, expiry): (Hash, Hash, _, Option<i64>, Option<i64>) =
            self.ask(("campaign", id.as_str())).await?;
        if own.is_empty() {
            return Ok(None);
        }
        let records = in_bucket(Bucket::Campaign(id), own).chain(in_bucket(Bucket::Notes(id), notes)).collect();
        let wake = deadline.map(Time).map(Wake::Deadline).or(expiry.map(Time).map(Wake::Expiry));
        Ok(Some(Exported::Campaign { id, records, log, wake }))
    }
}

impl Store for Redis {
    fn read<'a>(&'a self, paths: &'a [RecordPath]) -> Answer<'a, Vec<Option<Record>>> {
        Box::pin(async move {
            let found = self.link.run(&self.read, |command| paths.iter().fold(command.arg("records"), at));
            let found: Vec<Option<Bytes>> = found.await?;
            let records: Vec<_> = found.into_iter().map(|stored| stored.map(record)).collect();
            for (path, record) in paths.iter().zip(&records) {
                self.copies.note(path, record.as_ref().map(|record| (&record.version, &record.bytes[..])));
            }
            Ok(records)
        })
    }

    fn recall(&self, path: &RecordPath) -> Option<Option<Record>> {
        self.copies.get(path)
    }

    fn log(&self, campaign: CampaignId) -> Answer<'_, Vec<Bytes>> {
        Box::pin(async move { self.ask(("log", campaign.as_str())).await })
    }

    fn commit<'a>(&'a self, commit: &'a Commit) -> Answer<'a, Verdict> {
        Box::pin(async move {
            let version = Version::fresh();
            let verdict = self.commit_as(&version, commit).await;
            match verdict {
                Ok(Verdict::Done { .. }) => self.copies.follow(commit, &version),
                Ok(_) => {}
                Err(_) => self.copies.clear(),
            }
            verdict
        })
    }

    fn outbox(&self, after: OutgoingId, limit: usize) -> Answer<'_, Vec<(OutgoingId, Bytes)>> {
        Box::pin(async move {
            let members: Vec<Bytes> = self.ask(("outbox", after.0, limit as i64)).await?;
            let outgoing = |member: &Bytes| {
                let (id, bytes) = member.split_at_checked(OUTGOING_ID_DIGITS)?;
                Some((OutgoingId(str::from_utf8(id).ok()?.parse().ok()?), bytes.to_vec()))
            };
            Ok(members.iter().filter_map(outgoing).collect())
        })
    }

    fn due(&self, now: Time, limit: usize) -> Answer<'_, Vec<CampaignId>> {
        Box::pin(async move {
            let ids: Vec<Vec<String>> = self.ask(("due", now.0, limit as i64)).await?;
            Ok(ids.iter().flatten().filter_map(|id| id.parse().ok()).collect())
        })
    }

    fn census(&self) -> Answer<'_, Census> {
        Box::pin(async move {
            let (messages, oldest, running, resting, roused, deadline, expiry) = self.ask("census").await?;
            Ok(Census {
                messages,
                oldest_message: Option::map(oldest, OutgoingId),
                running,
                resting,
                roused,
                next_deadline: Option::map(deadline, Time),
                next_expiry: Option::map(expiry, Time),
            })
        })
    }

    fn claim(&self, holder: u64, length: Duration) -> Answer<'_, Option<Epoch>> {
        Box::pin(async move {
            let epoch = self.link.run(&self.claim, |command| command.arg((holder, length.as_micros() as u64, LAYOUT)));
            let epoch = epoch.await.map(|epoch| Option::map(epoch, Epoch));
            self.copies.keep_within(epoch.as_ref().ok().copied().flatten());
            epoch
        })
    }

    fn export(&self, items: mpsc::Sender<Exported>) -> Answer<'_, ()> {
        Box::pin(async move {
            let send = async |item| items.send(item).await.is_ok();
            for (_, outgoing) in self.outbox(OutgoingId::default(), i64::MAX as usize).await? {
                if !send(Exported::Message(outgoing)).await {
                    return Ok(());
                }
            }
            let ids: BTreeSet<String> = self.scan(&["campaigns"]).await?;
            for id in ids {
                if let Ok(id) = id.parse()
                    && let Some(campaign) = self.campaign(id).await?
                    && !send(campaign).await
                {
                    return Ok(());
                }
            }
            for bucket in Bucket::SHARED {
                for (path, bytes) in in_bucket(bucket, self.scan(&["bucket", &bucket.to_string()]).await?) {
                    if !send(Exported::Record(path, bytes)).await {
                        return Ok(());
                    }
                }
            }
            Ok(())
        })
    }

    fn warnings(&self) -> Answer<'_, Vec<String>> {
        Box::pin(async move { Ok(risks::risks(self.ask::<Option<String>>("info").await?.as_deref())) })
    }
}

/// Writes a commit as the arguments of `commit.lua`.
fn spell<'a>(command: &'a mut Cmd, receipt_seconds: Option<u32>, commit: &Commit) -> &'a mut Cmd {
    optional(command, receipt_seconds);
    optional(command, commit.epoch.map(|epoch| epoch.0));
    optional(command, commit.update).arg(UPDATE_MEMORY.as_secs());
    optional(command, commit.settles.map(|outgoing| outgoing.0)).arg(commit.expected.len());
    for (path, version) in &commit.expected {
        optional(at(command, path), version.as_ref().map(|version| [b"=", &version.0[..]].concat()));
    }
    for change in &commit.changes {
        match change {
            Change::Put(RecordPath { bucket: Bucket::Notes(id), name }, bytes) => {
                command.arg(("note", id.as_str(), name, bytes))
            }
            Change::Put(path, bytes) => at(command.arg("put"), path).arg(bytes),
            Change::Delete(path) => at(command.arg("delete"), path).arg(""),
            Change::Append(id, entry) => command.arg(("append", id.as_str(), "", entry)),
            Change::Wake(id, Wake::Deadline(time)) => command.arg(("deadline", id.as_str(), time.0, "")),
            Change::Wake(id, Wake::Expiry(time)) => command.arg(("expiry", id.as_str(), time.0, "")),
            Change::Erase(id) => command.arg(("erase", id.as_str(), "", "")),
            Change::Rouse => command.arg(("rouse", "", "", "")),
            Change::Woken { campaign, now, again } => command.arg(("woken", campaign.as_str(), now.0, again.0)),
        };
    }
    commit.messages.iter().fold(command, |command, outgoing| command.arg(("post", "", "", outgoing)))
}

fn optional(command: &mut Cmd, value: Option<impl ToRedisArgs>) -> &mut Cmd {
    match value {
        Some(value) => command.arg(value),
        None => command.arg(""),
    }
}

fn at<'a>(command: &'a mut Cmd, path: &RecordPath) -> &'a mut Cmd {
    command.arg(path.bucket.to_string()).arg(&path.name)
}

fn record(mut bytes: Bytes) -> Record {
    let version = Version(bytes.drain(..bytes.len().min(Version::LENGTH)).collect());
    Record { version, bytes }
}

fn in_bucket(bucket: Bucket, records: Hash) -> impl Iterator<Item = (RecordPath, Bytes)> {
    records.into_iter().map(move |(name, stored)| (RecordPath { bucket, name }, record(stored).bytes))
}
