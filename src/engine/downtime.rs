//! Downtime: the bot stores the time whenever Telegram has just worked, and a long gap, or a restore, is an outage.

use std::{
    io::{Read, Seek},
    sync::atomic::{AtomicI64, Ordering::Relaxed},
};

use serde::{Deserialize, Serialize};
use tokio::sync::Mutex;

use super::{
    clock::{Clock, system_time},
    transaction::{Transaction, TransactionError},
};
use crate::{
    campaign::{Outage, Seconds, Time},
    store::{self, Change, DecodeError, Key, Stored, backup::Backup},
};

/// A longer gap between two beats is downtime.
pub(super) const LONGEST_GAP: Seconds = 60;
pub(super) const BEAT: Seconds = 10;
/// Every running campaign is woken after each outage, so none needs to look further back.
const KEPT: usize = 16;

/// What this process remembers of the last beat that it stored.
pub(super) struct Heartbeat {
    /// By the system's clock; zero before the first.
    beaten: AtomicI64,
    /// How far the clock had been jumped by then. Later jumps are time passing, and no downtime.
    pub(super) lead: Mutex<Seconds>,
}

impl Heartbeat {
    pub(super) fn new(clock: &Clock) -> Self {
        Self { beaten: AtomicI64::new(0), lead: Mutex::new(clock.reading().1) }
    }

    pub(super) fn note_beat(&self) {
        self.beaten.store(system_time().0, Relaxed);
    }

    pub(super) fn has_beaten(&self) -> bool {
        self.beaten.load(Relaxed) != 0
    }

    pub(super) fn beat_within(&self, span: Seconds) -> bool {
        (0..span).contains(&(system_time().0 - self.beaten.load(Relaxed)))
    }
}

#[derive(Serialize, Deserialize)]
struct LastBeat {
    at: Time,
}

impl Stored for LastBeat {
    const FORMAT: u32 = 1;
}

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Outages {
    pub(super) outages: Vec<Outage>,
}

impl Stored for Outages {
    const FORMAT: u32 = 1;
}

impl Outages {
    pub(super) fn record(&mut self, from: Time, to: Time, restored: bool) {
        let number = self.outages.last().map_or(1, |last| last.number + 1);
        self.outages.push(Outage { number, from, to, restored });
        if self.outages.len() > KEPT {
            // The last restore stays: a lobby may sleep through many outages, and must still learn of it.
            let last_restore = self.outages.iter().rposition(|outage| outage.restored);
            self.outages.remove(usize::from(last_restore == Some(0)));
        }
    }
}

impl Transaction {
    /// The recent outages, oldest first.
    pub(crate) async fn outages(&self) -> Result<Vec<Outage>, TransactionError> {
        Ok(self.load::<Outages>(Key::Outages).await?.unwrap_or_default().outages)
    }
}

/// True if the gap since the last beat, less the clock's jumps, was an outage.
pub(super) async fn take_beat(tx: &Transaction, now: Time, jumped: Seconds) -> Result<bool, TransactionError> {
    let last = match tx.load::<LastBeat>(Key::LastBeat).await {
        Err(TransactionError::Unreadable { .. }) => None,
        last => last?,
    };
    tx.save(Key::LastBeat, &LastBeat { at: now });
    let Some(from) = last.map(|last| last.at + jumped).filter(|&from| now - from > LONGEST_GAP) else {
        return Ok(false);
    };
    let mut outages = Outages { outages: tx.outages().await? };
    outages.record(from, now, false);
    tx.save(Key::Outages, &outages);
    Ok(true)
}

#[derive(Debug, thiserror::Error)]
#[error("its list of outages {0}")]
pub(crate) struct UnreadableOutages(DecodeError);

/// The changes that end a restore: downtime since the backup's last sign of life, which also voids earlier buttons.
pub(crate) fn resumption(backup: &Backup<impl Read + Seek>, now: Time) -> Result<Vec<Change>, UnreadableOutages> {
    let outages = backup.record(Key::Outages).map(store::decode::<Outages>).transpose();
    let mut outages = outages.map_err(UnreadableOutages)?.unwrap_or_default();
    // The bot may have stopped long before the backup was taken.
    let beat = backup.record(Key::LastBeat).and_then(|bytes| store::decode::<LastBeat>(bytes).ok());
    let from = beat.map_or(backup.taken, |beat| beat.at.min(backup.taken));
    outages.record(from.min(now), now, true);
    Ok(vec![
        Change::Put(Key::Outages.path(), store::encode(&outages)),
        Change::Put(Key::LastBeat.path(), store::encode(&LastBeat { at: now })),
        Change::Rouse,
    ])
}

#[cfg(test)]
mod tests {
    use std::io::Cursor;

    use super::*;
    use crate::{
        engine::Rehearsal,
        store::{Wake, backup},
    };

    #[tokio::test]
    async fn only_a_gap_of_over_a_minute_that_is_no_jump_is_an_outage() {
        let rehearsal = Rehearsal::new();
        for (now, jumped, outage) in [(1000, 0, false), (1060, 0, false), (1121, 0, true), (9000, 7870, false)] {
            let tx = rehearsal.tx(Time(now));
            assert_eq!(take_beat(&tx, Time(now), jumped).await.unwrap(), outage, "at {now}");
            rehearsal.commit(&tx).await;
        }
        let outages = rehearsal.tx(Time(9000)).outages().await.unwrap();
        assert_eq!(outages.iter().map(|outage| (outage.from.0, outage.to.0)).collect::<Vec<_>>(), [(1060, 1121)]);
    }

    #[test]
    fn the_list_of_outages_stays_short_and_keeps_the_last_restore() {
        let mut outages = Outages::default();
        for number in 1..=40 {
            outages.record(Time(number), Time(number + 1), number == 2 || number == 3);
        }
        let numbers: Vec<u32> = outages.outages.iter().map(|outage| outage.number).collect();
        assert_eq!(numbers, [3].into_iter().chain(26..=40).collect::<Vec<_>>());
    }

    #[tokio::test]
    async fn a_restore_is_an_outage_from_the_last_beat_and_rouses_running_games() {
        let (old, new, id) = (Rehearsal::new(), Rehearsal::new(), "AAAAAAAA".parse().unwrap());
        old.record_outage(Time(10), Time(90), false).await;
        let tx = old.tx(Time(100));
        tx.save(Key::LastBeat, &LastBeat { at: Time(100) });
        tx.save_bytes(Key::Campaign(id), Vec::new());
        tx.wake(id, Wake::Deadline(Time(9_000)));
        old.commit(&tx).await;

        let mut file = Vec::new();
        backup::save(&*old.store, 1, Time(500), &mut file).await.unwrap();
        let backup = Backup::verify(Cursor::new(file), 1).unwrap();
        let closing = resumption(&backup, Time(800)).unwrap();
        backup.restore(&*new.store, closing).await.unwrap();

        let tx = new.tx(Time(800));
        let restore = Outage { number: 2, from: Time(100), to: Time(800), restored: true };
        assert_eq!(tx.outages().await.unwrap()[1..], [restore]);
        assert_eq!(tx.load::<LastBeat>(Key::LastBeat).await.unwrap().unwrap().at, Time(800));
        assert_eq!(new.store.due(Time(800), 9).await.unwrap(), [id]);
    }
}
