//! One attempt at one atomic commit.
//!
//! Reads are cached and remember their versions. Writes are buffered, and later reads see them. The commit checks the
//! version of everything read; on a conflict the whole handler runs again with a fresh transaction.

use std::{
    collections::HashMap,
    mem,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use tokio::sync::OwnedMutexGuard;

use super::{decoded, outgoing::Outgoing, queues::Queues};
use crate::{
    campaign::{CampaignId, Time},
    store::{self, Bucket, Change, Commit, DecodeError, Key, Record, Store, Stored, Wake},
};

#[derive(Clone)]
pub(crate) struct Transaction(Arc<Inner>);

struct Inner {
    store: Arc<dyn Store>,
    now: Time,
    queues: Option<Arc<Queues>>,
    recalls: bool,
    buffer: Mutex<Buffer>,
}

#[derive(Default)]
struct Buffer {
    read: HashMap<Key, Option<Record>>,
    pending: Pending,
    /// Set before waiting, so that a transaction never waits for a second campaign while it holds one.
    queued: bool,
    /// Something read is this process's own copy.
    recalled: bool,
    lock: Option<OwnedMutexGuard<()>>,
}

#[derive(Default)]
struct Pending {
    written: HashMap<Key, Option<Vec<u8>>>,
    erased: Vec<CampaignId>,
    entries: Vec<(CampaignId, Vec<u8>)>,
    wakes: HashMap<CampaignId, Wake>,
    effects: Effects,
}

/// What a transaction causes outside the store once it is committed.
#[derive(Debug, Default)]
pub(crate) struct Effects {
    pub(crate) outgoing: Vec<Outgoing>,
    pub(crate) toast: Option<Toast>,
    pub(crate) milestones: Vec<Milestone>,
}

/// The answer to a tap.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Toast {
    pub(crate) text: String,
    pub(crate) alert: bool,
    pub(crate) url: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Milestone {
    Opened,
    Begun,
    Finished,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum TransactionError {
    /// The transaction is tried again until the store is back.
    #[error(transparent)]
    Store(#[from] store::Error),
    #[error("the record {key} is damaged: {cause}")]
    Unreadable { key: Key, cause: String },
    #[error("the record {key} has format {format}, from a newer Chasha; this one knows formats up to {known}")]
    Newer { key: Key, format: u32, known: u32 },
}

impl TransactionError {
    fn at(key: Key, error: DecodeError) -> Self {
        match error {
            DecodeError::Damaged(cause) => Self::Unreadable { key, cause },
            DecodeError::Newer { format, known } => Self::Newer { key, format, known },
        }
    }
}

impl Transaction {
    /// One that is not to be committed, or not beside others.
    pub(super) fn new(store: Arc<dyn Store>, now: Time) -> Self {
        Self(Arc::new(Inner { store, now, queues: None, recalls: false, buffer: Mutex::default() }))
    }

    /// It waits for the others of this process before it reads a campaign. If it `recalls`, it takes this process's
    /// copies of records for the records, and leaves it to the commit to find out that they are not.
    pub(super) fn queued(store: Arc<dyn Store>, now: Time, queues: Arc<Queues>, recalls: bool) -> Self {
        Self(Arc::new(Inner { store, now, queues: Some(queues), recalls, buffer: Mutex::default() }))
    }

    pub(super) fn has_recalled(&self) -> bool {
        self.buffer().recalled
    }

    pub(crate) fn now(&self) -> Time {
        self.0.now
    }

    /// Reads all of these, and the outages, in one round trip.
    pub(crate) async fn prefetch(&self, keys: &[Key]) -> Result<(), TransactionError> {
        let mut missing: Vec<Key> = {
            let buffer = self.buffer();
            let known = |key: &Key| buffer.read.contains_key(key) || buffer.pending.written.contains_key(key);
            keys.iter().copied().filter(|key| !known(key)).collect()
        };
        if missing.is_empty() {
            return Ok(());
        }
        if !missing.contains(&Key::Outages) && !self.buffer().read.contains_key(&Key::Outages) {
            missing.push(Key::Outages);
        }
        if let Some(queues) = &self.0.queues
            && let Some(campaign) = missing.iter().find(|key| matches!(key, Key::Campaign(_)))
            && !mem::replace(&mut self.buffer().queued, true)
        {
            let lock = queues.join(campaign).await;
            self.buffer().lock = Some(lock);
        }
        missing.retain(|&key| !self.recall(key));
        if missing.is_empty() {
            return Ok(());
        }
        let paths: Vec<_> = missing.iter().map(|key| key.path()).collect();
        let records = self.0.store.read(&paths).await?;
        let mut buffer = self.buffer();
        for (key, record) in missing.into_iter().zip(records) {
            buffer.read.entry(key).or_insert(record);
        }
        Ok(())
    }

    pub(crate) async fn load<T: Stored>(&self, key: Key) -> Result<Option<T>, TransactionError> {
        self.open(key, store::decode).await
    }

    /// The same, for a large record that is read more often than it changes.
    pub(crate) async fn load_often<T>(&self, key: Key) -> Result<Option<T>, TransactionError>
    where
        T: Stored + Clone + Send + Sync + 'static,
    {
        self.open(key, |bytes| decoded::decode(key, bytes)).await
    }

    pub(crate) async fn load_bytes(&self, key: Key) -> Result<Option<Vec<u8>>, TransactionError> {
        self.open(key, |bytes| store::decode_bytes(bytes).map(<[u8]>::to_vec)).await
    }

    /// A key that this transaction has not read is overwritten whatever it holds.
    pub(crate) fn save<T: Stored>(&self, key: Key, value: &T) {
        self.buffer().pending.written.insert(key, Some(store::encode(value)));
    }

    pub(crate) fn save_bytes(&self, key: Key, bytes: Vec<u8>) {
        self.buffer().pending.written.insert(key, Some(store::encode_bytes(&bytes)));
    }

    pub(crate) fn delete(&self, key: Key) {
        self.buffer().pending.written.insert(key, None);
    }

    /// Whether any such record is saved or deleted so far.
    pub(crate) fn writes(&self, such: impl Fn(&Key) -> bool) -> bool {
        self.buffer().pending.written.keys().any(such)
    }

    pub(crate) fn append_log<T: Stored>(&self, campaign: CampaignId, entry: &T) {
        self.buffer().pending.entries.push((campaign, store::encode(entry)));
    }

    /// The stored entries, then this transaction's. Load the campaign first: its version stands for the log's.
    pub(crate) async fn log<T: Stored>(&self, campaign: CampaignId) -> Result<Vec<T>, TransactionError> {
        let erased = self.buffer().pending.erased.contains(&campaign);
        let stored = if erased { Vec::new() } else { self.0.store.log(campaign).await? };
        let buffer = self.buffer();
        let fresh = buffer.pending.entries.iter().filter(|(id, _)| *id == campaign).map(|(_, entry)| entry);
        let entries: Result<_, _> = stored.iter().chain(fresh).map(|entry| store::decode(entry)).collect();
        entries.map_err(|error| TransactionError::at(Key::Campaign(campaign), error))
    }

    pub(crate) fn post(&self, outgoing: Outgoing) {
        self.buffer().pending.effects.outgoing.push(outgoing);
    }

    /// Replaces the campaign's earlier wake.
    pub(crate) fn wake(&self, campaign: CampaignId, wake: Wake) {
        self.buffer().pending.wakes.insert(campaign, wake);
    }

    /// Removes the log, the wake and every record whose key names the campaign. People and groups are not touched.
    pub(crate) fn erase(&self, campaign: CampaignId) {
        let pending = &mut self.buffer().pending;
        pending.written.retain(|key, _| !belongs(*key, campaign));
        pending.entries.retain(|(id, _)| *id != campaign);
        pending.wakes.remove(&campaign);
        pending.erased.push(campaign);
    }

    pub(super) fn erases(&self) -> bool {
        !self.buffer().pending.erased.is_empty()
    }

    /// A tap with no toast gets an empty answer.
    pub(crate) fn toast(&self, toast: Toast) {
        self.buffer().pending.effects.toast = Some(toast);
    }

    pub(crate) fn count(&self, milestone: Milestone) {
        self.buffer().pending.effects.milestones.push(milestone);
    }

    /// Forgets all that was to be written, sent or counted. What was read, and the campaign's lock, stay.
    pub(crate) fn rollback(&self) {
        self.buffer().pending = Pending::default();
    }

    /// Ends the transaction. It keeps the campaign's lock until it is dropped.
    pub(super) fn finish(&self) -> (Commit, Effects) {
        let buffer = &mut *self.buffer();
        let mut changes: Vec<Change> = buffer.pending.erased.drain(..).map(Change::Erase).collect();
        let mut written: Vec<_> = buffer.pending.written.drain().collect();
        // A note is kept only beside its campaign, which this very commit may create.
        written.sort_by_key(|(key, _)| matches!(key, Key::Note(..)));
        for (key, bytes) in written {
            let unchanged = buffer.read.get(&key).map(|old| old.as_ref().map(|old| &old.bytes)) == Some(bytes.as_ref());
            if !unchanged || matches!(changes.first(), Some(Change::Erase(_))) {
                changes.push(bytes.map_or_else(|| Change::Delete(key.path()), |bytes| Change::Put(key.path(), bytes)));
            }
        }
        changes.extend(buffer.pending.entries.drain(..).map(|(campaign, entry)| Change::Append(campaign, entry)));
        changes.extend(buffer.pending.wakes.drain().map(|(campaign, wake)| Change::Wake(campaign, wake)));
        let expected = buffer.read.drain().map(|(key, record)| (key.path(), record.map(|old| old.version))).collect();
        let messages = buffer.pending.effects.outgoing.iter().map(store::encode).collect();
        (Commit { expected, changes, messages, ..Commit::default() }, mem::take(&mut buffer.pending.effects))
    }

    /// False if the store has to be asked.
    fn recall(&self, key: Key) -> bool {
        let Some(record) = self.0.recalls.then(|| self.0.store.recall(&key.path())).flatten() else { return false };
        let mut buffer = self.buffer();
        buffer.recalled = true;
        buffer.read.entry(key).or_insert(record);
        true
    }

    async fn open<T>(
        &self,
        key: Key,
        decode: impl FnOnce(&[u8]) -> Result<T, DecodeError>,
    ) -> Result<Option<T>, TransactionError> {
        self.prefetch(&[key]).await?;
        let buffer = self.buffer();
        let bytes = match buffer.pending.written.get(&key) {
            Some(written) => written.as_deref(),
            None if buffer.pending.erased.iter().any(|&campaign| belongs(key, campaign)) => None,
            None => buffer.read.get(&key).and_then(Option::as_ref).map(|record| &record.bytes[..]),
        };
        bytes.map(decode).transpose().map_err(|error| TransactionError::at(key, error))
    }

    fn buffer(&self) -> MutexGuard<'_, Buffer> {
        self.0.buffer.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn belongs(key: Key, campaign: CampaignId) -> bool {
    matches!(key.path().bucket, Bucket::Campaign(id) | Bucket::Notes(id) if id == campaign)
}
