//! The stored list of recent outages.

use serde::{Deserialize, Serialize};

use crate::{
    campaign::{Outage, Time},
    store::Stored,
};

/// Every running campaign is woken after each outage, so none needs to look further back.
const KEPT: usize = 16;

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Ledger {
    pub(super) outages: Vec<Outage>,
}

impl Stored for Ledger {
    const FORMAT: u32 = 1;
}

impl Ledger {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_ledger_stays_short_and_keeps_the_last_restore() {
        let mut ledger = Ledger::default();
        for number in 1..=40 {
            ledger.record(Time(number), Time(number + 1), number == 2 || number == 3);
        }
        let numbers: Vec<u32> = ledger.outages.iter().map(|outage| outage.number).collect();
        assert_eq!(numbers, [3].into_iter().chain(26..=40).collect::<Vec<_>>());
    }
}
