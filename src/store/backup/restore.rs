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

use super::{Failure, Tally, file::Reader, walk};
use crate::{
    campaign::Time,
    store::{Change, Commit, Epoch, Key, LetterId, Parcel, Place, Shelf, Store, Verdict, encode_bytes},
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
    pub(crate) tally: Tally,
    bookkeeping: HashMap<Place, Vec<u8>>,
}

impl<F: Read + Seek> Backup<F> {
    pub(crate) fn verify(mut file: F, bot: u64) -> Result<Self, Failure> {
        let (mut reader, header) = Reader::begin(BufReader::new(&mut file))?;
        let (mut tally, mut bookkeeping) = (Tally::default(), HashMap::new());
        while let Some(parcel) = reader.next()? {
            tally.count(&parcel);
            if let Parcel::Record(place @ Place { shelf: Shelf::Bot, .. }, bytes) = parcel {
                bookkeeping.insert(place, bytes);
            }
        }
        if header.bot != bot {
            return Err(Failure::OtherBot { theirs: header.bot, ours: bot });
        }
        Ok(Self { file, taken: header.taken, tally, bookkeeping })
    }

    /// One of the bot's own records, such as the ledger.
    pub(crate) fn record(&self, key: Key) -> Option<&[u8]> {
        self.bookkeeping.get(&key.place()).map(Vec::as_slice)
    }

    /// `closing` is committed together with the end of the restore.
    pub(crate) async fn restore(mut self, store: &dyn Store, closing: Vec<Change>) -> Result<(), Failure> {
        let mut term = Term::begin(store).await?;
        let outcome = async {
            let leftovers = leftovers(store).await?;
            term.add(Change::Put(Key::Restoring.place(), encode_bytes(&[])));
            term.commit().await?;
            let filled = self.fill(&mut term, leftovers, closing).await;
            filled.map_err(|failure| Failure::Unfinished(Box::new(failure)))
        };
        let outcome = outcome.await;
        // A lease that cannot be freed runs out.
        _ = store.claim(term.holder, Duration::ZERO).await;
        outcome
    }

    async fn fill(&mut self, term: &mut Term<'_>, leftovers: Vec<Change>, closing: Vec<Change>) -> Result<(), Failure> {
        for (letter, _) in term.store.letters(LetterId::default(), i64::MAX as usize).await? {
            term.pending.settles = Some(letter);
            term.commit().await?;
        }
        for change in leftovers {
            term.add(change);
            term.commit_if_large().await?;
        }
        self.file.rewind()?;
        let (mut reader, _) = Reader::begin(BufReader::new(&mut self.file))?;
        while let Some(parcel) = reader.next()? {
            term.unpack(parcel);
            term.commit_if_large().await?;
        }
        closing.into_iter().chain([Change::Delete(Key::Restoring.place())]).for_each(|change| term.add(change));
        term.commit().await
    }
}

/// What must go first: the bookkeeping of a bot that has never hosted anybody, or the work of an unfinished restore.
async fn leftovers(store: &dyn Store) -> Result<Vec<Change>, Failure> {
    let (mut changes, mut unfinished) = (Vec::new(), false);
    let tally = walk(store, |parcel| {
        match parcel {
            Parcel::Record(place, _) if place == Key::Restoring.place() => unfinished = true,
            Parcel::Record(place, _) => changes.push(Change::Delete(place)),
            Parcel::Campaign { id, .. } => changes.push(Change::Erase(id)),
            Parcel::Letter(_) => {}
        }
        Ok(())
    });
    let tally = tally.await?;
    if unfinished || tally.is_empty() { Ok(changes) } else { Err(Failure::Occupied(tally)) }
}

/// The restore's hold on the lease, and the commit that it is gathering.
struct Term<'a> {
    store: &'a dyn Store,
    holder: u64,
    epoch: Epoch,
    pending: Commit,
    bytes: usize,
}

impl<'a> Term<'a> {
    async fn begin(store: &'a dyn Store) -> Result<Self, Failure> {
        let (holder, start) = (rand::random(), Instant::now());
        loop {
            match store.claim(holder, LEASE).await? {
                Some(epoch) => return Ok(Self { store, holder, epoch, pending: Commit::default(), bytes: 0 }),
                None if start.elapsed() > LEASE_WAIT => return Err(Failure::Running),
                None => sleep(Duration::from_millis(100)).await,
            }
        }
    }

    fn unpack(&mut self, parcel: Parcel) {
        match parcel {
            Parcel::Letter(letter) => {
                self.bytes += letter.len();
                self.pending.letters.push(letter);
            }
            Parcel::Campaign { id, records, log, wake } => {
                let records = records.into_iter().map(|(place, bytes)| Change::Put(place, bytes));
                let log = log.into_iter().map(|entry| Change::Append(id, entry));
                records.chain(log).chain(wake.map(|wake| Change::Wake(id, wake))).for_each(|change| self.add(change));
            }
            Parcel::Record(place, bytes) => self.add(Change::Put(place, bytes)),
        }
    }

    fn add(&mut self, change: Change) {
        if let Change::Put(_, bytes) | Change::Append(_, bytes) = &change {
            self.bytes += bytes.len();
        }
        self.pending.changes.push(change);
    }

    async fn commit_if_large(&mut self) -> Result<(), Failure> {
        let large = self.bytes >= COMMIT_BYTES || self.pending.changes.len() >= COMMIT_CHANGES;
        if large { self.commit().await } else { Ok(()) }
    }

    async fn commit(&mut self) -> Result<(), Failure> {
        self.store.claim(self.holder, LEASE).await?;
        self.bytes = 0;
        match self.store.commit(&Commit { epoch: Some(self.epoch), ..mem::take(&mut self.pending) }).await? {
            Verdict::Done { .. } | Verdict::Repeat => Ok(()),
            Verdict::Deposed | Verdict::Conflict => Err(Failure::Running),
        }
    }
}
