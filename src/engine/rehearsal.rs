//! For tests: transactions on an in-memory store, with no Telegram.

use std::sync::Arc;

use super::{
    downtime::Outages,
    transaction::{Effects, Transaction},
};
use crate::{
    campaign::Time,
    store::{Key, Sqlite, Store, Verdict},
};

pub(crate) struct Rehearsal {
    pub(crate) store: Arc<dyn Store>,
}

impl Rehearsal {
    pub(crate) fn new() -> Self {
        Self { store: Arc::new(Sqlite::in_memory()) }
    }

    pub(crate) fn tx(&self, now: Time) -> Transaction {
        Transaction::new(Arc::clone(&self.store), now)
    }

    /// Commits the transaction, and gives back its messages, toast and milestones.
    pub(crate) async fn commit(&self, tx: &Transaction) -> Effects {
        let (commit, effects) = tx.finish();
        let verdict = self.store.commit(&commit).await.expect("the store is in memory");
        assert!(matches!(verdict, Verdict::Done { .. }), "{verdict:?}");
        effects
    }

    pub(crate) async fn record_outage(&self, from: Time, to: Time, restored: bool) {
        let tx = self.tx(to);
        let mut outages = Outages { outages: tx.outages().await.expect("the list of outages is readable") };
        outages.record(from, to, restored);
        tx.save(Key::Outages, &outages);
        self.commit(&tx).await;
    }
}
