//! Polling while one campaign's updates are slow.

use std::sync::Arc;

use tokio::sync::Notify;

use super::running::RunningBot;
use crate::{
    campaign::{HOUR, User},
    engine::{Transaction, samples::campaign},
    play,
    store::{Change, Commit, Key, Wake},
};

#[tokio::test]
async fn a_slow_campaign_holds_its_own_people_the_confirmation_and_deadlines_and_nobody_else() {
    let running = RunningBot::open().await;
    let (host, other) = (running.person().await, running.person().await);
    host.say("/new").unwrap();
    running.settle().await;
    let engine = Arc::clone(&running.probe.context().unwrap().engine);
    let user = User(host.id.unsigned_abs());
    let slow = engine.consult(|tx| async move { play::campaigns(&tx, user).await }).await.unwrap()[0].id;
    let heard = |chat| running.telegram.read(|world| world.messages(chat).count());
    let (locked, released) = (&Notify::new(), &Notify::new());
    let hold = |tx: Transaction| async move {
        tx.prefetch(&[Key::Campaign(slow)]).await?;
        locked.notify_one();
        released.notified().await;
        Ok(())
    };
    let meanwhile = async {
        locked.notified().await;
        host.say("/status").unwrap();
        host.say("/help").unwrap();
        let heard_by_host = heard(host.id);
        let deadline = running.clock.now() + HOUR;
        let changes = vec![Change::Wake(campaign(), Wake::Deadline(deadline))];
        running.store.commit(&Commit { changes, ..Commit::default() }).await.unwrap();
        running.clock.jump_to(deadline);
        for _ in 0..3 {
            let before = heard(other.id);
            other.say("/help").unwrap();
            running.until(async || heard(other.id) > before + 1).await;
        }
        assert_eq!(heard(host.id), heard_by_host);
        assert_eq!(running.telegram.read(|world| world.unconfirmed()), 5);
        assert_eq!(running.probe.next_deadline().await, Some(deadline));
        released.notify_one();
        heard_by_host
    };
    let (held, heard_by_host) = tokio::join!(engine.transact(hold, |_| {}), meanwhile);
    assert!(held.is_ok());
    running.settle().await;
    assert!(heard(host.id) >= heard_by_host + 2);
}
