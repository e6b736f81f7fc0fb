//! One attempt at one atomic commit.
//!
//! Reads are cached and remember their versions. Writes are buffered, and later reads see them. The commit checks the
//! version of everything read; on a conflict the whole handler runs again with a fresh turn.

use std::{
    collections::HashMap,
    hash::{BuildHasher, Hash, RandomState},
    mem,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use tokio::sync::OwnedMutexGuard;

use super::outgoing::Outgoing;
use crate::{
    campaign::{CampaignId, Time},
    store::{self, Change, Commit, Illegible, Key, Record, Shelf, Store, Stored, Wake},
};

#[derive(Clone)]
pub(crate) struct Transaction(Arc<Inner>);

struct Inner {
    store: Arc<dyn Store>,
    now: Time,
    queues: Option<Arc<Queues>>,
    draft: Mutex<Draft>,
}

#[derive(Default)]
struct Draft {
    read: HashMap<Key, Option<Record>>,
    pending: Pending,
    /// Set before waiting, so that a turn never waits for a second campaign while it holds one.
    queued: bool,
    place_in_queue: Option<OwnedMutexGuard<()>>,
}

#[derive(Default)]
struct Pending {
    written: HashMap<Key, Option<Vec<u8>>>,
    erased: Vec<CampaignId>,
    entries: Vec<(CampaignId, Vec<u8>)>,
    wakes: HashMap<CampaignId, Wake>,
    effects: Effects,
}

/// What a turn causes outside the store once it is committed.
#[derive(Debug, Default)]
pub(crate) struct Effects {
    pub(crate) letters: Vec<Outgoing>,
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
    /// The turn is tried again until the store is back.
    #[error(transparent)]
    Store(#[from] store::Error),
    #[error("the record {key} is damaged: {cause}")]
    Unreadable { key: Key, cause: String },
    #[error("the record {key} has format {format}, from a newer Chasha; this one knows formats up to {known}")]
    Newer { key: Key, format: u32, known: u32 },
}

impl TransactionError {
    fn at(key: Key, illegible: Illegible) -> Self {
        match illegible {
            Illegible::Damaged(cause) => Self::Unreadable { key, cause },
            Illegible::Newer { format, known } => Self::Newer { key, format, known },
        }
    }
}

impl Transaction {
    /// With `queues`, the turn waits for the others of this process before it reads a campaign.
    pub(super) fn new(store: Arc<dyn Store>, now: Time, queues: Option<Arc<Queues>>) -> Self {
        Self(Arc::new(Inner { store, now, queues, draft: Mutex::default() }))
    }

    pub(crate) fn now(&self) -> Time {
        self.0.now
    }

    /// Reads all of these, and the outages, in one round trip.
    pub(crate) async fn prefetch(&self, keys: &[Key]) -> Result<(), TransactionError> {
        let mut missing: Vec<Key> = {
            let draft = self.draft();
            let known = |key: &Key| draft.read.contains_key(key) || draft.pending.written.contains_key(key);
            keys.iter().copied().filter(|key| !known(key)).collect()
        };
        if missing.is_empty() {
            return Ok(());
        }
        if !missing.contains(&Key::Ledger) && !self.draft().read.contains_key(&Key::Ledger) {
            missing.push(Key::Ledger);
        }
        if let Some(queues) = &self.0.queues
            && let Some(campaign) = missing.iter().find(|key| matches!(key, Key::Campaign(_)))
            && !mem::replace(&mut self.draft().queued, true)
        {
            let place = queues.join(campaign).await;
            self.draft().place_in_queue = Some(place);
        }
        let places: Vec<_> = missing.iter().map(|key| key.place()).collect();
        let records = self.0.store.read(&places).await?;
        let mut draft = self.draft();
        for (key, record) in missing.into_iter().zip(records) {
            draft.read.entry(key).or_insert(record);
        }
        Ok(())
    }

    pub(crate) async fn load<T: Stored>(&self, key: Key) -> Result<Option<T>, TransactionError> {
        self.open(key, store::decode).await
    }

    pub(crate) async fn load_bytes(&self, key: Key) -> Result<Option<Vec<u8>>, TransactionError> {
        self.open(key, |bytes| store::decode_bytes(bytes).map(<[u8]>::to_vec)).await
    }

    /// A key that this turn has not read is overwritten whatever it holds.
    pub(crate) fn save<T: Stored>(&self, key: Key, value: &T) {
        self.draft().pending.written.insert(key, Some(store::encode(value)));
    }

    pub(crate) fn save_bytes(&self, key: Key, bytes: Vec<u8>) {
        self.draft().pending.written.insert(key, Some(store::encode_bytes(&bytes)));
    }

    pub(crate) fn delete(&self, key: Key) {
        self.draft().pending.written.insert(key, None);
    }

    pub(crate) fn append_log<T: Stored>(&self, campaign: CampaignId, entry: &T) {
        self.draft().pending.entries.push((campaign, store::encode(entry)));
    }

    /// The stored entries, then this turn's. Load the campaign first: its version stands for the log's.
    pub(crate) async fn log<T: Stored>(&self, campaign: CampaignId) -> Result<Vec<T>, TransactionError> {
        let erased = self.draft().pending.erased.contains(&campaign);
        let stored = if erased { Vec::new() } else { self.0.store.log(campaign).await? };
        let draft = self.draft();
        let fresh = draft.pending.entries.iter().filter(|(id, _)| *id == campaign).map(|(_, entry)| entry);
        let entries: Result<_, _> = stored.iter().chain(fresh).map(|entry| store::decode(entry)).collect();
        entries.map_err(|illegible| TransactionError::at(Key::Campaign(campaign), illegible))
    }

    pub(crate) fn post(&self, letter: Outgoing) {
        self.draft().pending.effects.letters.push(letter);
    }

    /// Replaces the campaign's earlier wake.
    pub(crate) fn wake(&self, campaign: CampaignId, wake: Wake) {
        self.draft().pending.wakes.insert(campaign, wake);
    }

    /// Removes the log, the wake and every record whose key names the campaign. People and groups are not touched.
    pub(crate) fn erase(&self, campaign: CampaignId) {
        let pending = &mut self.draft().pending;
        pending.written.retain(|key, _| !belongs(*key, campaign));
        pending.entries.retain(|(id, _)| *id != campaign);
        pending.wakes.remove(&campaign);
        pending.erased.push(campaign);
    }

    /// A tap with no toast gets an empty answer.
    pub(crate) fn toast(&self, toast: Toast) {
        self.draft().pending.effects.toast = Some(toast);
    }

    pub(crate) fn count(&self, milestone: Milestone) {
        self.draft().pending.effects.milestones.push(milestone);
    }

    /// Forgets all that was to be written, sent or counted. What was read, and the campaign's lock, stay.
    #[cfg_attr(not(test), expect(dead_code, reason = "no handler takes its changes back yet"))]
    pub(crate) fn rollback(&self) {
        self.draft().pending = Pending::default();
    }

    /// Ends the turn. It keeps its place in the campaign's queue until it is dropped.
    pub(super) fn finish(&self) -> (Commit, Effects) {
        let draft = &mut *self.draft();
        let mut changes: Vec<Change> = draft.pending.erased.drain(..).map(Change::Erase).collect();
        let mut written: Vec<_> = draft.pending.written.drain().collect();
        // A note is kept only beside its campaign, which this very commit may create.
        written.sort_by_key(|(key, _)| matches!(key, Key::Note(..)));
        for (key, bytes) in written {
            let unchanged = draft.read.get(&key).map(|old| old.as_ref().map(|old| &old.bytes)) == Some(bytes.as_ref());
            if !unchanged || matches!(changes.first(), Some(Change::Erase(_))) {
                changes
                    .push(bytes.map_or_else(|| Change::Delete(key.place()), |bytes| Change::Put(key.place(), bytes)));
            }
        }
        changes.extend(draft.pending.entries.drain(..).map(|(campaign, entry)| Change::Append(campaign, entry)));
        changes.extend(draft.pending.wakes.drain().map(|(campaign, wake)| Change::Wake(campaign, wake)));
        let expected = draft.read.drain().map(|(key, record)| (key.place(), record.map(|old| old.version))).collect();
        let letters = draft.pending.effects.letters.iter().map(store::encode).collect();
        (Commit { expected, changes, letters, ..Commit::default() }, mem::take(&mut draft.pending.effects))
    }

    async fn open<T>(
        &self,
        key: Key,
        decode: fn(&[u8]) -> Result<T, Illegible>,
    ) -> Result<Option<T>, TransactionError> {
        self.prefetch(&[key]).await?;
        let draft = self.draft();
        let bytes = match draft.pending.written.get(&key) {
            Some(written) => written.as_deref(),
            None if draft.pending.erased.iter().any(|&campaign| belongs(key, campaign)) => None,
            None => draft.read.get(&key).and_then(Option::as_ref).map(|record| &record.bytes[..]),
        };
        bytes.map(decode).transpose().map_err(|illegible| TransactionError::at(key, illegible))
    }

    fn draft(&self) -> MutexGuard<'_, Draft> {
        self.0.draft.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn belongs(key: Key, campaign: CampaignId) -> bool {
    matches!(key.place().shelf, Shelf::Campaign(id) | Shelf::Notes(id) if id == campaign)
}

/// First come, first served, for whatever shares a name. Names share a fixed number of queues, so nothing grows.
pub(crate) struct Queues {
    hasher: RandomState,
    queues: Vec<Arc<tokio::sync::Mutex<()>>>,
}

impl Default for Queues {
    fn default() -> Self {
        Self { hasher: RandomState::new(), queues: (0..1024).map(|_| Arc::default()).collect() }
    }
}

impl Queues {
    pub(crate) async fn join(&self, name: impl Hash) -> OwnedMutexGuard<()> {
        let queue = &self.queues[self.hasher.hash_one(name) as usize % self.queues.len()];
        Arc::clone(queue).lock_owned().await
    }
}
