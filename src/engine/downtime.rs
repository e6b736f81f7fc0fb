//! Downtime: the bot stores the time whenever Telegram has just worked. A long gap is an outage, and so are a restore
//! and a correction of the system's clock.

use std::{
    io::{Read, Seek},
    time::{Duration, Instant},
};

use serde::{Deserialize, Serialize};
use tokio::sync::{Mutex, watch};

use super::{
    clock::{Clock, Step},
    transaction::{Transaction, TransactionError},
};
use crate::{
    campaign::{DAY, Outage, Seconds, Time},
    store::{self, Change, DecodeError, Key, Stored, backup::Backup},
};

/// A longer gap between two beats is downtime.
pub(super) const LONGEST_GAP: Seconds = 60;
pub(super) const BEAT: Seconds = 10;
/// The longest that erasing waits after an outage.
const LONGEST_DOUBT: Seconds = DAY;
/// Every running campaign is woken after each outage, so none needs to look further back.
const KEPT: usize = 16;

/// What this process remembers of the last beat that it stored.
pub(super) struct Heartbeat {
    beaten: watch::Sender<Option<Instant>>,
    pub(super) own: Mutex<OwnBeat>,
}

#[derive(Clone, Copy)]
pub(super) struct OwnBeat {
    pub(super) at: Option<Time>,
    /// How far the clock had been jumped by then. Later jumps are time passing, and no downtime.
    pub(super) lead: Seconds,
}

impl Heartbeat {
    pub(super) fn new(clock: &Clock) -> Self {
        Self { beaten: watch::Sender::default(), own: Mutex::new(OwnBeat { at: None, lead: clock.reading().1 }) }
    }

    pub(super) fn note_beat(&self) {
        self.beaten.send_replace(Some(Instant::now()));
    }

    pub(super) fn has_beaten(&self) -> bool {
        self.beaten.borrow().is_some()
    }

    pub(super) fn beat_within(&self, span: Seconds) -> bool {
        self.beaten.borrow().is_some_and(|at| at.elapsed() < Duration::from_secs(span.unsigned_abs()))
    }
}

/// What came of a beat.
#[derive(Clone, Copy)]
pub(super) struct Beat {
    pub(super) own: OwnBeat,
    pub(super) outage: bool,
    /// The stored time has taken this step, and the clock must now follow.
    pub(super) followed: Option<Seconds>,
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

    /// Whether the time is too newly learnt to erase anything by. A clock that is wrong, at a start or later, shows
    /// as an outage; so each is doubted for as long as it lasted, up to a day.
    pub(super) async fn doubts_the_time(&self) -> Result<bool, TransactionError> {
        let (now, outages) = (self.now(), self.outages().await?);
        // From the newest back, since one that a later correction has undone ends in the future.
        let mut recent = outages.iter().rev().take_while(|outage| now - outage.to < LONGEST_DOUBT);
        Ok(recent.any(|outage| now - outage.to < outage.to - outage.from))
    }
}

/// Stores the time of the clock's `reading`, and an outage if that does not follow on from the last beat.
pub(super) async fn take_beat(
    tx: &Transaction,
    (now, lead): (Time, Seconds),
    step: Option<Step>,
    own: OwnBeat,
) -> Result<Beat, TransactionError> {
    let stored = match tx.load::<LastBeat>(Key::LastBeat).await {
        Err(TransactionError::Unreadable { .. }) => None,
        last => last?.map(|last| last.at),
    };
    let last = stored.map(|at| at + (lead - own.lead));
    let taken_by_another =
        |step: &Step| stored != own.at && last.is_some_and(|last| (now + step.size - last).abs() < (now - last).abs());
    let (before, followed) = match step {
        Some(step) if taken_by_another(&step) => (now + step.size, Some(step.size)),
        Some(Step { size, lasting: true }) => (now, Some(size)),
        _ => (now, None),
    };
    let after = now + followed.unwrap_or(0);
    tx.save(Key::LastBeat, &LastBeat { at: after });
    // An outage runs backwards when the clock was set back.
    let from = last.filter(|&last| (before - last).abs() > LONGEST_GAP).unwrap_or(before);
    let outage = last.is_some() && from != after;
    if outage {
        let mut outages = Outages { outages: tx.outages().await? };
        outages.record(from, after, false);
        tx.save(Key::Outages, &outages);
    }
    Ok(Beat { own: OwnBeat { at: Some(after), lead }, outage, followed })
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
            let beat = take_beat(&tx, (Time(now), jumped), None, OwnBeat { at: None, lead: 0 }).await.unwrap();
            assert_eq!(beat.outage, outage, "at {now}");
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
