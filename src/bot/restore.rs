//! What a restore means to the game: downtime since the backup's last sign of life, which also voids earlier buttons.

use std::io::{Read, Seek};

use super::{ledger::Ledger, pulse::Pulse};
use crate::{
    campaign::Time,
    store::{self, Change, Illegible, Key, backup::Backup},
};

#[derive(Debug, thiserror::Error)]
#[error("its list of outages {0}")]
pub(crate) struct BadLedger(Illegible);

/// The changes that end a restore.
pub(crate) fn resumption(backup: &Backup<impl Read + Seek>, now: Time) -> Result<Vec<Change>, BadLedger> {
    let ledger = backup.record(Key::Ledger).map(store::decode::<Ledger>).transpose();
    let mut ledger = ledger.map_err(BadLedger)?.unwrap_or_default();
    // The bot may have stopped long before the backup was taken.
    let pulse = backup.record(Key::Pulse).and_then(|bytes| store::decode::<Pulse>(bytes).ok());
    let from = pulse.map_or(backup.taken, |pulse| pulse.at.min(backup.taken));
    ledger.record(from.min(now), now, true);
    Ok(vec![
        Change::Put(Key::Ledger.place(), store::encode(&ledger)),
        Change::Put(Key::Pulse.place(), store::encode(&Pulse { at: now })),
        Change::Rouse,
    ])
}

#[cfg(test)]
mod tests {
    use std::io::Cursor;

    use super::{super::rehearsal::Rehearsal, *};
    use crate::{
        campaign::Outage,
        store::{Wake, backup},
    };

    #[tokio::test]
    async fn a_restore_is_an_outage_from_the_last_pulse_and_rouses_running_games() {
        let (old, new, id) = (Rehearsal::new(), Rehearsal::new(), "AAAAAAAA".parse().unwrap());
        old.record_outage(Time(10), Time(90), false).await;
        let tx = old.tx(Time(100));
        tx.save(Key::Pulse, &Pulse { at: Time(100) });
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
        assert_eq!(tx.load::<Pulse>(Key::Pulse).await.unwrap().unwrap().at, Time(800));
        assert_eq!(new.store.due(Time(800), 9).await.unwrap(), [id]);
    }
}
