//! Long polling that confirms a batch of updates only after all of it is committed.

use std::{collections::HashMap, sync::Arc, time::Instant};

use serde::Deserialize;
use serde_json::value::RawValue;
use teloxide::payloads::{DeleteWebhook, GetUpdates};
use tokio::task::JoinSet;
use tokio_util::sync::CancellationToken;

use super::{
    context::Context,
    intake::{Arrival, Intake, KINDS},
};
use crate::{
    campaign::Chat,
    engine::{Backlog, Backoff, Term},
};

const BATCH: u8 = 100;
/// In seconds. An idle bot takes its beat between polls, so this stays well under the gap that counts as downtime.
const LONG_POLL: u32 = 15;
/// An offset below every id. Like none at all, it confirms nothing.
const BEFORE_ALL: i32 = 1;

/// All that is needed to confirm an update, of whatever kind.
#[derive(Deserialize)]
struct Numbered {
    update_id: i32,
}

/// Where the poller stands in Telegram's queue.
///
/// Telegram slows down a poll that repeats the previous one's offset: it holds it for 3 seconds whatever its timeout,
/// and may give it a single update however many wait.
#[derive(Default)]
struct Cursor {
    /// The ids of the last batch, all handled. They may not be confirmed yet.
    handled: Vec<i32>,
    asked: Option<i32>,
}

impl Cursor {
    /// After the last rather than the greatest, and none after an empty batch: ids can start again lower.
    fn confirming(&self) -> Option<i32> {
        self.handled.last().map(|last| last.saturating_add(1))
    }

    fn offset(&mut self, patient: bool) -> Option<i32> {
        let repeats = self.confirming() == self.asked;
        self.asked = if repeats && !patient { Some(BEFORE_ALL) } else { self.confirming() };
        self.asked
    }

    /// Moves past the batch, and returns what is new in it.
    fn advance(&mut self, batch: Vec<Box<RawValue>>) -> Vec<Box<RawValue>> {
        let before = std::mem::take(&mut self.handled);
        let is_new = |json: &RawValue, handled: &mut Vec<i32>| {
            let id = serde_json::from_str::<Numbered>(json.get()).ok().map(|update| update.update_id);
            handled.extend(id);
            !id.is_some_and(|id| before.contains(&id))
        };
        batch.into_iter().filter(|json| is_new(json, &mut self.handled)).collect()
    }
}

/// Whether a batch of this size held all that was waiting. One of a single update may have been cut.
fn is_all(size: usize) -> bool {
    size != 1 && size < BATCH.into()
}

pub(super) async fn poll(intake: Arc<Intake>, term: Term, backlog: Arc<Backlog>, stop: CancellationToken) {
    let Context { engine, api, .. } = &*intake.context;
    let mut request = GetUpdates { limit: Some(BATCH), allowed_updates: Some(KINDS.to_vec()), ..GetUpdates::new() };
    let mut cursor = Cursor::default();
    let mut backoff = Backoff::TELEGRAM;
    // At the start and after a failure, a quick answer tells at once that Telegram works.
    let mut in_touch = false;
    while !stop.is_cancelled() {
        let patient = in_touch && !backlog.is_awaited();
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
            () = stop.cancelled() => return,
        };
        in_touch = answer.is_ok();
        match answer {
            Ok(batch) => {
                backoff = Backoff::TELEGRAM;
                engine.beat().await;
                let size = batch.len();
                handle_batch(&intake, &cursor.advance(batch)).await;
                if is_all(size) {
                    backlog.cleared_as_of(asked);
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
    }
    request.offset = cursor.confirming();
    if in_touch && request.offset.is_some() {
        // Whatever this returns stays unconfirmed, for the next holder of the lease.
        _ = api.tell(&GetUpdates { limit: Some(1), timeout: Some(0), ..request }).await;
    }
}

/// One sender's updates in order, different senders' side by side.
pub(crate) async fn handle_batch(intake: &Arc<Intake>, batch: &[Box<RawValue>]) {
    let mut senders: HashMap<Chat, Vec<Arrival>> = HashMap::new();
    let mut order = Vec::new();
    for arrival in batch.iter().filter_map(|json| intake.admit(json.get().as_bytes())) {
        let arrivals = senders.entry(arrival.sender).or_default();
        if arrivals.is_empty() {
            order.push(arrival.sender);
        }
        arrivals.push(arrival);
    }
    let mut lanes = JoinSet::new();
    for arrivals in order.iter().filter_map(|sender| senders.remove(sender)) {
        let intake = Arc::clone(intake);
        lanes.spawn(async move {
            for arrival in arrivals {
                intake.handle(arrival).await;
            }
        });
    }
    while lanes.join_next().await.is_some() {}
}

#[cfg(test)]
mod tests {
    use super::*;

    fn batch(ids: &[i32]) -> Vec<Box<RawValue>> {
        ids.iter().map(|id| RawValue::from_string(format!(r#"{{"update_id":{id}}}"#)).unwrap()).collect()
    }

    #[test]
    fn a_quick_poll_repeats_no_offset_and_nothing_is_handled_twice() {
        let mut cursor = Cursor::default();
        assert_eq!([false, false, true, false].map(|patient| cursor.offset(patient)), [Some(1), None, None, Some(1)]);
        assert_eq!(cursor.advance(batch(&[7, 8])).len(), 2);
        // The long poll is dropped for a quick one, perhaps before Telegram has seen it.
        assert_eq!([true, false].map(|patient| cursor.offset(patient)), [Some(9), Some(1)]);
        assert_eq!(cursor.advance(batch(&[7, 8, 9])).len(), 1);
        assert_eq!(cursor.offset(false), Some(10));
    }
}
