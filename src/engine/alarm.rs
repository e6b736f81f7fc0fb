//! Wakes campaigns whose time has come, from the store's index of deadlines.

use std::time::Duration;

use futures::{StreamExt, stream};
use tokio::sync::watch;

use super::{
    backlog::Backlog,
    backoff::Backoff,
    lease::Term,
    runner::{Completion, Engine},
    transaction::{Transaction, TransactionError},
};
use crate::{
    campaign::{CampaignId, HOUR, MINUTE, Seconds},
    store::{self, Change, Commit},
};

const TICK: Duration = Duration::from_secs(1);
/// How soon to look again at a campaign whose prompts have not left.
const HELD_TICK: Duration = Duration::from_millis(100);
const BATCH: usize = 64;
/// Few, so that a crowd of deadlines leaves the store free for taps.
const AT_ONCE: usize = 8;
const AFTER_FAILURE: Seconds = 5 * MINUTE;
/// When to look again at a campaign that was not erased, because the time was in doubt.
const AFTER_SPARING: Seconds = HOUR;

/// Runs `work` for each campaign that falls due.
pub(crate) async fn ring<Work: Future<Output = Result<(), TransactionError>>>(
    engine: &Engine,
    term: &Term,
    backlog: &Backlog,
    work: impl Fn(Transaction, CampaignId) -> Work,
) {
    let mut jumps = engine.clock.jumps();
    let mut backoff = Backoff::STORE;
    let mut held = 0;
    loop {
        // Those held back stay at the head of the index, and must not hide the rest.
        let due = match due(engine, held + BATCH).await {
            Ok(due) => due,
            Err(error) => {
                engine.wait_for_store(&error, &mut backoff).await;
                continue;
            }
        };
        backoff = Backoff::STORE;
        let count = due.len();
        let free = if count + held == 0 { due } else { engine.delivery.release(due).await };
        held = count - free.len();
        if free.is_empty() {
            tokio::select! {
                () = tokio::time::sleep(if held > 0 { HELD_TICK } else { TICK }) => {}
                () = engine.due_now.notified() => {}
                _ = jumps.changed() => {}
            }
        } else {
            backlog.clear().await;
            let work = &work;
            stream::iter(free)
                .for_each_concurrent(AT_ONCE, |campaign| wake(engine, term, campaign, move |tx| work(tx, campaign)))
                .await;
        }
    }
}

async fn due(engine: &Engine, limit: usize) -> Result<Vec<CampaignId>, store::Error> {
    let mut due = engine.store.due(engine.clock.now(), limit).await?;
    due.sort_unstable();
    due.dedup();
    Ok(due)
}

async fn wake<Work: Future<Output = Result<(), TransactionError>>>(
    engine: &Engine,
    term: &Term,
    campaign: CampaignId,
    work: impl Fn(Transaction) -> Work,
) {
    // The transaction's own time, since the clock may follow a step between two attempts; and whether it was spared.
    let attempt = &watch::Sender::new((engine.clock.now(), false));
    let sparing = |tx: Transaction| {
        let work = work(tx.clone());
        async move {
            work.await?;
            let spared = tx.erases() && tx.doubts_the_time().await?;
            if spared {
                tx.rollback();
            }
            attempt.send_replace((tx.now(), spared));
            Ok(())
        }
    };
    let seal = |commit: &mut Commit, later: Seconds| {
        let (now, spared) = *attempt.borrow();
        commit.epoch = Some(term.epoch);
        commit.changes.push(Change::Woken { campaign, now, again: now + if spared { AFTER_SPARING } else { later } });
    };
    // A campaign that asks to be woken again at once has more to do; one that asks nothing must not spin.
    let asks = |commit: &Commit| commit.changes.iter().any(|change| matches!(change, Change::Wake(..)));
    let mut completion = engine.transact(sparing, |commit| seal(commit, if asks(commit) { 1 } else { MINUTE })).await;
    engine.metrics.wakes.count(if completion.is_ok() { "done" } else { "failed" });
    if let Err(error) = &completion {
        tracing::error!(%campaign, cause = %error, "a campaign cannot be woken; it is left as it is");
        completion =
            engine.record(|tx| _ = attempt.send_replace((tx.now(), false)), |commit| seal(commit, AFTER_FAILURE)).await;
    }
    match completion {
        Ok(Completion::Deposed) => term.abdicate().await,
        Ok(_) => {}
        Err(_) => tokio::time::sleep(TICK).await,
    }
}
