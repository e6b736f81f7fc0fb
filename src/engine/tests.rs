//! A transaction on an in-memory store.

use super::{Milestone, Rehearsal, Toast, Transaction, samples::*};
use crate::{
    campaign::{Time, User},
    store::{Key, Verdict, Wake},
};

#[tokio::test]
async fn a_rollback_forgets_every_change_and_effect_and_still_depends_on_what_was_read() {
    let (rehearsal, id, person) = (Rehearsal::new(), campaign(), Key::Person(User(1)));
    let store = async |byte| {
        let tx = rehearsal.tx(Time(0));
        tx.save_bytes(Key::Campaign(id), vec![byte]);
        rehearsal.commit(&tx).await;
    };
    let read = async |tx: &Transaction, key| tx.load_bytes(key).await.unwrap();
    store(1).await;
    let tx = rehearsal.tx(Time(0));
    read(&tx, Key::Campaign(id)).await;
    tx.erase(id);
    tx.save_bytes(person, vec![2]);
    tx.append_log(id, &news(1, "an entry"));
    tx.wake(id, Wake::Deadline(Time(1)));
    tx.post(news(1, "news"));
    tx.toast(Toast::default());
    tx.count(Milestone::Begun);

    tx.rollback();
    store(3).await;
    assert_eq!((read(&tx, Key::Campaign(id)).await, read(&tx, person).await), (Some(vec![1]), None));
    let (commit, effects) = tx.finish();
    assert!(commit.changes.is_empty() && commit.messages.is_empty(), "{commit:?}");
    assert_eq!((effects.outgoing, effects.toast, effects.milestones), (vec![], None, vec![]));
    assert_eq!(rehearsal.store.commit(&commit).await.unwrap(), Verdict::Conflict);
}
