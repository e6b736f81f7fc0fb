//! Long polling that confirms a batch of updates only after all of it is committed.

use std::{collections::HashMap, sync::Arc, time::Instant};

use serde::Deserialize;
use serde_json::value::RawValue;
use teloxide::payloads::{DeleteWebhook, GetUpdates};
use tokio::task::JoinSet;
use tokio_util::sync::CancellationToken;

use super::{
    backlog::Backlog,
    backoff::Backoff,
    intake::{Arrival, Intake, KINDS},
    lease::Term,
};
use crate::campaign::Chat;

const BATCH: u8 = 100;
/// In seconds. An idle bot takes its pulse between polls, so this stays well under the gap that counts as downtime.
const LONG_POLL: u32 = 15;

/// All that is needed to confirm an update, of whatever kind.
#[derive(Deserialize)]
struct Numbered {
    update_id: i32,
}

pub(super) async fn poll(intake: Arc<Intake>, term: Term, backlog: Arc<Backlog>, stop: CancellationToken) {
    let engine = &intake.engine;
    let mut request = GetUpdates { limit: Some(BATCH), allowed_updates: Some(KINDS.to_vec()), ..GetUpdates::new() };
    let mut backoff = Backoff::TELEGRAM;
    // At the start and after a failure, a quick answer tells at once that Telegram works.
    let mut in_touch = false;
    while !stop.is_cancelled() {
        let patient = in_touch && !backlog.is_awaited();
        request.timeout = Some(if patient { LONG_POLL } else { 0 });
        let asked = Instant::now();
        let call = async {
            term.assured().await;
            engine.api.ask::<Vec<Box<RawValue>>, _>(&request).await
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
                handle(&intake, &batch).await;
                // The last rather than the greatest, and none after an empty batch: ids can start again lower.
                let last = batch.iter().rev().find_map(|json| serde_json::from_str::<Numbered>(json.get()).ok());
                request.offset = last.map(|last| last.update_id.saturating_add(1));
                if batch.len() < BATCH.into() {
                    backlog.cleared_as_of(asked);
                }
            }
            Err(failure) => {
                if failure.says("webhook is active") {
                    tracing::warn!("deleting the bot's webhook, in order to poll");
                    _ = engine.api.tell(&DeleteWebhook::new()).await;
                }
                stop.run_until_cancelled(failure.wait(&mut backoff, "polling")).await;
            }
        }
    }
    if in_touch && request.offset.is_some() {
        // Whatever this returns stays unconfirmed, for the next holder of the lease.
        _ = engine.api.tell(&GetUpdates { limit: Some(1), timeout: Some(0), ..request }).await;
    }
}

/// One sender's updates in order, different senders' side by side.
pub(super) async fn handle(intake: &Arc<Intake>, batch: &[Box<RawValue>]) {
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
