//! Filling an empty store from a backup.
//!
//! A large backup cannot be one commit. So the first commit leaves a mark that keeps the bot from starting, the last
//! removes it, and a restore that finds the mark clears away what the earlier one wrote.

use std::{
    collections::HashMap,
    io::{BufReader, Read, Seek},
    mem,
    time::Duration,
};

use tokio::time::{Instant, sleep};

use super::{BackupError, Counts, file::Reader, walk};
use crate::{
    campaign::Time,
    store::{Bucket, Change, Commit, Epoch, Exported, Key, OutgoingId, RecordPath, Store, Verdict, encode_bytes},
};

const LEASE: Duration = Duration::from_secs(2);
/// Longer than the lease of a killed bot or restore lasts.
const LEASE_WAIT: Duration = Duration::from_secs(4);
const COMMIT_BYTES: usize = 1 << 20;
const COMMIT_CHANGES: usize = 1_000;

/// A file that has been read to its end and found whole.
pub(crate) struct Backup<F> {
    file: F,
    pub(crate) taken: Time,
    pub(crate) counts: Counts,
    bookkeeping: HashMap<RecordPath, Vec<u8>>,
}

impl<F: Read + Seek> Backup<F> {
    pub(crate) fn verify(mut file: F, bot: u64) -> Result<Self, BackupError> {
        let (mut reader, header) = Reader::begin(BufReader::new(&mut file))?;
        let (mut counts, mut bookkeeping) = (Counts::default(), HashMap::new());
        while let Some(item) = reader.next()? {
            counts.count(&item);
            if let Exported::Record(path @ RecordPath { bucket: Bucket::Bot, .. }, bytes) = item {
                bookkeeping.insert(path, bytes);
            }
        }
        if header.bot != bot {
            return Err(BackupError::OtherBot { theirs: header.bot, ours: bot });
        }
        Ok(Self { file, taken: header.taken, counts, bookkeeping })
    }

    /// One of the bot's own records, such as the list of outages.
    pub(crate) fn record(&self, key: Key) -> Option<&[u8]> {
        self.bookkeeping.get(&key.path()).map(Vec::as_slice)
    }

    /// `closing` is committed together with the end of the restore.
    pub(crate) async fn restore(mut self, store: &dyn Store, closing: Vec<Change>) -> Result<(), BackupError> {
        let mut restorer = Restorer::begin(store).await?;
        let outcome = async {
            let leftovers = leftovers(store).await?;
            restorer.add(Change::Put(Key::Restoring.path(), encode_bytes(&[])));
            restorer.commit().await?;
            let filled = self.fill(&mut restorer, leftovers, closing).await;
            filled.map_err(|failure| BackupError::Unfinished(Box::new(failure)))
        };
        let outcome = outcome.await;
        // A lease that cannot be freed runs out.
        _ = store.claim(restorer.holder, Duration::ZERO).await;
        outcome
    }

    async fn fill(
        &mut self,
        restorer: &mut Restorer<'_>,
        leftovers: Vec<Change>,
        closing: Vec<Change>,
    ) -> Result<(), BackupError> {
        for (outgoing, _) in restorer.store.outbox(OutgoingId::default(), i64::MAX as usize).await? {
            restorer.pending.settles = Some(outgoing);
            restorer.commit().await?;
        }
        for change in leftovers {
            restorer.add(change);
            restorer.commit_if_large().await?;
        }
        self.file.rewind()?;
        let (mut reader, _) = Reader::begin(BufReader::new(&mut self.file))?;
        while let Some(item) = reader.next()? {
            restorer.unpack(item);
            restorer.commit_if_large().await?;
        }
        closing.into_iter().chain([Change::Delete(Key::Restoring.path())]).for_each(|change| restorer.add(change));
        restorer.commit().await
    }
}

/// What must go first: the bookkeeping of a bot that has never hosted anybody, or the work of an unfinished restore.
async fn leftovers(store: &dyn Store) -> Result<Vec<Change>, BackupError> {
    let (mut changes, mut unfinished) = (Vec::new(), false);
    let counts = walk(store, |item| {
        match item {
            Exported::Record(path, _) if path == Key::Restoring.path() => unfinished = true,
            Exported::Record(path, _) => changes.push(Change::Delete(path)),
            Exported::Campaign { id, .. } => changes.push(Change::Erase(id)),
            Exported::Message(_) => {}
        }
        Ok(())
    });
    let counts = counts.await?;
    if unfinished || counts.is_empty() { Ok(changes) } else { Err(BackupError::Occupied(counts)) }
}

/// The restore's hold on the lease, and the commit that it is gathering.
struct Restorer<'a> {
    store: &'a dyn Store,
    holder: u64,
    epoch: Epoch,
    pending: Commit,
    bytes: usize,
}

impl<'a> Restorer<'a> {
    async fn begin(store: &'a dyn Store) -> Result<Self, BackupError> {
        let (holder, start) = (rand::random(), Instant::now());
        loop {
            match store.claim(holder, LEASE).await? {
                Some(epoch) => return Ok(Self { store, holder, epoch, pending: Commit::default(), bytes: 0 }),
                None if start.elapsed() > LEASE_WAIT => return Err(BackupError::Running),
                None => sleep(Duration::from_millis(100)).await,
            }
        }
    }

    fn unpack(&mut self, item: Exported) {
        match item {
            Exported::Message(outgoing) => {
                self.bytes += outgoing.len();
                self.pending.messages.push(outgoing);
            }
            Exported::Campaign { id, records, log, wake } => {
                let records = records.into_iter().map(|(path, bytes)| Change::Put(path, bytes));
                let log = log.into_iter().map(|entry| Change::Append(id, entry));
                records.chain(log).chain(wake.map(|wake| Change::Wake(id, wake))).for_each(|change| self.add(change));
            }
            Exported::Record(path, bytes) => self.add(Change::Put(path, bytes)),
        }
    }

    fn add(&mut self, change: Change) {
        if let Change::Put(_, bytes) | Change::Append(_, bytes) = &change {
            self.bytes += bytes.len();
        }
        self.pending.changes.push(change);
    }

    async fn commit_if_large(&mut self) -> Result<(), BackupError> {
        let large = self.bytes >= COMMIT_BYTES || self.pending.changes.len() >= COMMIT_CHANGES;
        if large { self.commit().await } else { Ok(()) }
    }

    async fn commit(&mut self) -> Result<(), BackupError> {
        self.store.claim(self.holder, LEASE).await?;
        self.bytes = 0;
        match self.store.commit(&Commit { epoch: Some(self.epoch), ..mem::take(&mut self.pending) }).await? {
            Verdict::Done { .. } | Verdict::Repeat => Ok(()),
            Verdict::Deposed | Verdict::Conflict => Err(BackupError::Running),
        }
    }
}
