//! Long polling that confirms an update only after its commit, and goes on fetching while slow ones are handled.

mod cursor;
mod lanes;

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use serde_json::value::RawValue;
use teloxide::payloads::{DeleteWebhook, GetUpdates};
use tokio::time::timeout_at;
use tokio_util::sync::CancellationToken;

use self::{
    cursor::{BATCH, Cursor},
    lanes::Lanes,
};
use super::{
    context::Context,
    intake::{Intake, KINDS},
};
use crate::engine::{Backlog, Backoff, Term};

/// In seconds. An idle bot takes its beat between polls, so this stays well under the gap that counts as downtime.
const LONG_POLL: u32 = 15;
/// Telegram answers at once while an update is unconfirmed, so meanwhile the poller itself must pause between polls.
const SHORTEST_PAUSE: Duration = Duration::from_millis(50);
/// The pause grows to this while no update ends, as when the store is down.
const LONGEST_PAUSE: Duration = Duration::from_secs(1);

pub(super) async fn poll(intake: Arc<Intake>, term: Term, backlog: Arc<Backlog>, stop: CancellationToken) {
    let Context { engine, api, .. } = &*intake.context;
    engine.note_alone();
    let mut request = GetUpdates { limit: Some(BATCH), allowed_updates: Some(KINDS.to_vec()), ..GetUpdates::new() };
    let (mut cursor, mut lanes) = (Cursor::default(), Lanes::new(Arc::clone(&intake)));
    let mut backoff = Backoff::TELEGRAM;
    // At the start and after a failure, a quick answer tells at once that Telegram works.
    let mut in_touch = false;
    while !stop.is_cancelled() {
        let patient = in_touch && cursor.is_idle() && !backlog.is_awaited();
        request.timeout = Some(if patient { LONG_POLL } else { 0 });
        request.offset = cursor.offset(patient);
        let asked = Instant::now();
        let call = async {
            term.assured().await;
            api.ask::<Vec<Box<RawValue>>, _>(&request).await
        };
        let answer = tokio::select! {
            biased;
            answer = call => answer,
            () = backlog.awaited(), if patient => continue,
            () = stop.cancelled() => break,
        };
        in_touch = answer.is_ok();
        match answer {
            Ok(batch) => {
                backoff = Backoff::TELEGRAM;
                engine.beat().await;
                for (place, json) in cursor.advance(batch, asked) {
                    if !lanes.start(place, &json) {
                        cursor.finish(place);
                    }
                }
            }
            Err(failure) => {
                if failure.says("webhook is active") {
                    tracing::warn!("deleting the bot's webhook, in order to poll");
                    _ = api.tell(&DeleteWebhook::new()).await;
                }
                stop.run_until_cancelled(failure.wait(&mut backoff, "polling")).await;
            }
        }
        pause(&mut cursor, &mut lanes, &backlog).await;
    }
    while let Some(place) = lanes.next_done().await {
        cursor.finish(place);
    }
    // A poll that was dropped may not have reached Telegram. If it did, its offset can be repeated only after another.
    while in_touch && cursor.confirming().is_some() {
        let offset = cursor.offset(false);
        // Whatever this returns stays unconfirmed, for the next holder of the lease.
        let told = api.tell(&GetUpdates { offset, limit: Some(1), timeout: Some(0), ..request.clone() }).await;
        if told.is_err() || offset == cursor.confirming() {
            break;
        }
    }
}

/// Returns when every update in hand is done, or it is time to look for others behind them.
async fn pause(cursor: &mut Cursor, lanes: &mut Lanes, backlog: &Backlog) {
    let length = if cursor.is_full() { LONGEST_PAUSE } else { lanes.stalled_for() / 4 };
    let mut until = Instant::now() + length.clamp(SHORTEST_PAUSE, LONGEST_PAUSE);
    while let Ok(Some(place)) = timeout_at(until.into(), lanes.next_done()).await {
        cursor.finish(place);
        if !cursor.is_full() {
            until = until.min(Instant::now() + SHORTEST_PAUSE);
        }
    }
    cursor.cleared().into_iter().for_each(|moment| backlog.cleared_as_of(moment));
}

#[cfg(test)]
pub(crate) async fn handle_batch(intake: &Arc<Intake>, batch: &[Box<RawValue>]) {
    let mut lanes = Lanes::new(Arc::clone(intake));
    for (place, json) in (0..).zip(batch) {
        lanes.start(place, json);
    }
    while lanes.next_done().await.is_some() {}
}
