//! Noticing downtime: the bot stores the time whenever Telegram has just worked, and a long gap is an outage.

use std::sync::atomic::{AtomicBool, AtomicI64, Ordering::Relaxed};

use serde::{Deserialize, Serialize};

use super::{
    engine::{Ending, Engine},
    ledger::Ledger,
    transaction::{Transaction, TransactionError},
};
use crate::{
    campaign::{Seconds, Time},
    store::{Change, Commit, Key, Stored},
};

/// A longer gap between two pulses is downtime.
const LONGEST_GAP: Seconds = 60;
const BEAT: Seconds = 10;

#[derive(Serialize, Deserialize)]
pub(super) struct Pulse {
    pub(super) at: Time,
}

impl Stored for Pulse {
    const FORMAT: u32 = 1;
}

impl Engine {
    /// Call this when Telegram has just worked, and before acting on what it said: an outage must be in the ledger
    /// before any campaign moves on. It waits out a store that is down.
    pub(super) async fn beat(&self) {
        if !self.heart.beat_within(BEAT) {
            let mut lead = self.heart.lead.lock().await;
            if !self.heart.beat_within(BEAT) {
                self.store_pulse(&mut lead).await;
            }
        }
    }

    /// Marks the moment of a stop, unless the bot was already down.
    pub(super) async fn last_beat(&self) {
        if self.heart.beat_within(LONGEST_GAP / 2) {
            self.store_pulse(&mut *self.heart.lead.lock().await).await;
        }
    }

    async fn store_pulse(&self, known_lead: &mut Seconds) {
        let (earlier_lead, lead, outage) = (*known_lead, &AtomicI64::new(*known_lead), &AtomicBool::new(false));
        let work = |tx| async move {
            let (now, current_lead) = self.clock.reading();
            lead.store(current_lead, Relaxed);
            outage.store(take_pulse(&tx, now, current_lead - earlier_lead).await?, Relaxed);
            Ok(())
        };
        let seal = |commit: &mut Commit| commit.changes.extend(outage.load(Relaxed).then_some(Change::Rouse));
        match self.transact_after(|| async {}, work, seal).await {
            Ok(Ending::Committed(_)) if outage.load(Relaxed) => {
                tracing::warn!("back after downtime; deadlines move by its length");
                self.metrics.outages.inc();
                self.counter.note_outage();
            }
            Ok(_) => {}
            Err(breakdown) => tracing::error!(cause = %breakdown, "downtime cannot be recorded"),
        }
        *known_lead = lead.load(Relaxed);
        self.heart.note_beat();
    }
}

/// True if the gap since the last pulse, less the clock's jumps, was an outage.
async fn take_pulse(tx: &Transaction, now: Time, jumped: Seconds) -> Result<bool, TransactionError> {
    let last = match tx.load::<Pulse>(Key::Pulse).await {
        Err(TransactionError::Unreadable { .. }) => None,
        last => last?,
    };
    tx.save(Key::Pulse, &Pulse { at: now });
    let Some(from) = last.map(|last| last.at + jumped).filter(|&from| now - from > LONGEST_GAP) else {
        return Ok(false);
    };
    let mut ledger = Ledger { outages: tx.outages().await? };
    ledger.record(from, now, false);
    tx.save(Key::Ledger, &ledger);
    Ok(true)
}

#[cfg(test)]
mod tests {
    use super::{super::rehearsal::Rehearsal, *};

    #[tokio::test]
    async fn only_a_gap_of_over_a_minute_that_is_no_jump_is_an_outage() {
        let rehearsal = Rehearsal::new();
        for (now, jumped, outage) in [(1000, 0, false), (1060, 0, false), (1121, 0, true), (9000, 7870, false)] {
            let tx = rehearsal.tx(Time(now));
            assert_eq!(take_pulse(&tx, Time(now), jumped).await.unwrap(), outage, "at {now}");
            rehearsal.commit(&tx).await;
        }
        let outages = rehearsal.tx(Time(9000)).outages().await.unwrap();
        assert_eq!(outages.iter().map(|outage| (outage.from.0, outage.to.0)).collect::<Vec<_>>(), [(1060, 1121)]);
    }
}
