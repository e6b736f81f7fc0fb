//! Delivery: the holder of the lease schedules the stored outbox in memory, and sends it within Telegram's limits.

mod attempt;
mod board;
mod bounce;
mod entry;
mod errands;
mod files;
mod history;
mod holds;
mod ids;
mod inquiries;
mod job;
mod lines;
mod messages;
mod notes;
mod outbox;
mod pace;
mod queue;
#[cfg(test)]
mod tests;
mod turns;

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use tokio::{
    task::JoinSet,
    time::{MissedTickBehavior, sleep_until},
};
use tokio_util::sync::CancellationToken;

use self::{
    attempt::Worker,
    ids::IdSet,
    job::{Report, Turn},
    outbox::Outbox,
};
use super::context::Context;
use crate::{
    engine::{DeliveryRequest, Outgoing, Term},
    store::{self, DecodeError, OutgoingId},
};

const PAGE: usize = 500;
/// How often to look for messages that this process has not committed itself.
const LOOK_EVERY: Duration = Duration::from_secs(1);
const LOOK_EVERY_AMONG_REPLICAS: Duration = Duration::from_millis(50);
const AUDIT_EVERY: Duration = Duration::from_secs(5);
/// A step's messages start one by one, each when another lands or after this long, so that no tap waits behind them all.
const STAGGER: Duration = Duration::from_millis(1);

struct Scheduler {
    worker: Arc<Worker>,
    outbox: Outbox,
    flights: JoinSet<(Turn, Report)>,
    discards: JoinSet<()>,
    /// An id leaves this only between reads of the store, so no read can bring back a message that was just sent.
    known: IdSet,
    /// Every stored message up to this one is known.
    newest: OutgoingId,
}

/// Delivers for one term. After `stop` it sends what may go at once, and returns when nothing is in flight.
pub(super) async fn deliver(context: Arc<Context>, term: Term, among_replicas: bool, stop: CancellationToken) {
    let mut requests = context.engine.delivery.open();
    let mut scheduler = Scheduler {
        outbox: Outbox::new(context.pacing),
        worker: Arc::new(Worker::new(context, term)),
        flights: JoinSet::new(),
        discards: JoinSet::new(),
        known: IdSet::default(),
        newest: OutgoingId::default(),
    };
    let look_every = if among_replicas { LOOK_EVERY_AMONG_REPLICAS } else { LOOK_EVERY };
    let [mut look, mut audit] = [look_every, AUDIT_EVERY].map(tokio::time::interval);
    look.set_missed_tick_behavior(MissedTickBehavior::Delay);
    audit.set_missed_tick_behavior(MissedTickBehavior::Delay);
    while !stop.is_cancelled() {
        let now = Instant::now();
        scheduler.launch(now);
        let next_change = scheduler.outbox.next_change(now).map(|at| at.max(now + STAGGER));
        tokio::select! {
            Some(request) = requests.recv() => scheduler.serve(request).await,
            Some(landed) = scheduler.flights.join_next() => match landed {
                Ok((turn, report)) => scheduler.land(turn, &report),
                // Its chat would stay in flight for ever; the next term starts from the store.
                Err(_) => return,
            },
            () = sleep_until(next_change.unwrap_or(now).into()), if next_change.is_some() => {}
            _ = look.tick() => {
                scheduler.catch_up().await;
            }
            _ = audit.tick() => scheduler.audit().await,
            () = stop.cancelled() => {}
        }
    }
    while let Ok(request) = requests.try_recv() {
        scheduler.serve(request).await;
    }
    while scheduler.launch(Instant::now()) {}
    while scheduler.flights.join_next().await.is_some() {}
}

impl Scheduler {
    /// Starts the next turn. False if none may start now.
    fn launch(&mut self, now: Instant) -> bool {
        let Some(turn) = self.outbox.take(now) else { return false };
        let worker = Arc::clone(&self.worker);
        self.flights.spawn(async move {
            let report = worker.serve(&turn).await;
            (turn, report)
        });
        true
    }

    fn land(&mut self, turn: Turn, report: &Report) {
        for id in self.outbox.finish(turn, report, Instant::now()) {
            self.known.remove(id);
        }
    }

    async fn serve(&mut self, request: DeliveryRequest) {
        match request {
            DeliveryRequest::Posted { first, .. } if first <= self.newest => {}
            DeliveryRequest::Posted { previous, first, messages } if previous == self.newest => {
                (first.0..).zip(messages).for_each(|(id, outgoing)| self.admit(OutgoingId(id), Ok(outgoing)));
            }
            DeliveryRequest::Posted { .. } => _ = self.catch_up().await,
            DeliveryRequest::Release(due, reply) => {
                if self.catch_up().await {
                    _ = reply.send(self.outbox.holds.release(due, self.newest, Instant::now()));
                }
            }
            DeliveryRequest::Outage => self.outbox.holds.note_outage(Instant::now()),
            DeliveryRequest::Hurry => self.outbox.hurry(Instant::now()),
        }
    }

    /// Reads the messages after the newest known. True if none is left unread.
    async fn catch_up(&mut self) -> bool {
        loop {
            // The keeper of the lease reports a store that is down.
            let Ok(page) = self.worker.context.engine.store.outbox(self.newest, PAGE).await else { return false };
            page.iter().for_each(|(id, bytes)| self.admit(*id, store::decode(bytes)));
            if page.len() < PAGE {
                return true;
            }
        }
    }

    fn admit(&mut self, id: OutgoingId, outgoing: Result<Outgoing, DecodeError>) {
        self.newest = id;
        if !self.known.insert(id) {
            return;
        }
        let now = Instant::now();
        match outgoing {
            Ok(outgoing) => {
                self.outbox.add(id, &outgoing, now);
                self.worker.bodies.put(id, Box::new(outgoing));
            }
            Err(newer @ DecodeError::Newer { .. }) => tracing::error!(outgoing = id.0, "a message {newer}; it is left"),
            Err(damaged) => {
                tracing::error!(outgoing = id.0, "a message {damaged}; it is dropped");
                let worker = Arc::clone(&self.worker);
                self.discards.spawn(async move { worker.settle(id, &[]).await });
            }
        }
    }

    /// A failover can bring back messages that had left, behind the newest known; they are found here.
    async fn audit(&mut self) {
        let now = Instant::now();
        self.outbox.sweep(now);
        self.worker.context.engine.delivery.report(self.outbox.is_stuck(now));
        while self.discards.try_join_next().is_some() {}
        let oldest = self.worker.context.engine.store.outbox(OutgoingId::default(), 1).await.unwrap_or_default();
        if oldest.first().is_some_and(|(id, _)| *id <= self.newest && !self.known.contains(*id)) {
            self.newest = OutgoingId::default();
            self.catch_up().await;
        }
    }
}
