//! Copies of the records that this process has lately read or written, each with its version.

use std::sync::atomic::{AtomicI64, Ordering};

use crate::store::{Bucket, Change, Commit, Epoch, Recent, Record, RecordPath, Version};

/// In bytes.
const ROOM: usize = 2 << 20;
/// A record's name and version, and its place in the map.
const OVERHEAD: usize = 200;
/// Larger ones are pictures and long texts, which no tap needs.
const LARGEST: usize = 32 << 10;

pub(super) struct Copies {
    records: Recent<RecordPath, Option<Record>>,
    epoch: AtomicI64,
}

impl Copies {
    pub(super) fn new() -> Self {
        let weigh = |record: &Option<Record>| OVERHEAD + record.as_ref().map_or(0, |record| record.bytes.len());
        Self { records: Recent::weighing(ROOM, weigh), epoch: AtomicI64::new(0) }
    }

    pub(super) fn get(&self, path: &RecordPath) -> Option<Option<Record>> {
        self.records.get(path)
    }

    pub(super) fn note(&self, path: &RecordPath, record: Option<(&Version, &[u8])>) {
        match record {
            // Delivery reads these outside any commit, so nothing would check a copy.
            _ if matches!(path.bucket, Bucket::Notes(_)) => {}
            Some((_, bytes)) if bytes.len() > LARGEST => _ = self.records.take(path),
            _ => {
                let record = record.map(|(version, bytes)| Record { version: version.clone(), bytes: bytes.to_vec() });
                self.records.put(path.clone(), record);
            }
        }
    }

    /// The commit has been applied.
    pub(super) fn follow(&self, commit: &Commit, version: &Version) {
        for change in &commit.changes {
            match change {
                Change::Put(path, bytes) => self.note(path, Some((version, bytes))),
                Change::Delete(path) => self.note(path, None),
                Change::Erase(_) => self.clear(),
                _ => {}
            }
        }
    }

    /// Between two terms of the lease another process may have written anything.
    pub(super) fn keep_within(&self, term: Option<Epoch>) {
        let epoch = term.map_or(0, |epoch| epoch.0);
        if self.epoch.swap(epoch, Ordering::Relaxed) != epoch {
            self.clear();
        }
    }

    pub(super) fn clear(&self) {
        self.records.clear();
    }
}
