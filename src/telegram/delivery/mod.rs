//! Delivery: the holder of the lease mirrors the stored outbox in memory, and sends it within Telegram's limits.

mod board;
mod courier;
mod errands;
mod files;
mod holds;
mod inquiries;
mod mailbox;
mod messages;
mod notes;
mod outbox;
mod pace;
mod shown;
#[cfg(test)]
mod tests;

use std::{
    collections::HashSet,
    sync::Arc,
    time::{Duration, Instant},
};

use tokio::{
    task::JoinSet,
    time::{MissedTickBehavior, sleep_until},
};
use tokio_util::sync::CancellationToken;

use self::{
    courier::Courier,
    holds::Holds,
    mailbox::Job,
    outbox::{Outbox, Report},
};
use super::context::Context;
use crate::{
    engine::{Outgoing, Request, Term, Urgency},
    store::{self, Illegible, LetterId},
};

/// Over five minutes of sending, at about a kilobyte each. The rest wait in the store until there is room.
const MOST_IN_MEMORY: usize = 10_000;
const PAGE: usize = 500;
/// How often to look for letters that this process has not committed itself.
const LOOK_EVERY: Duration = Duration::from_secs(1);
const LOOK_EVERY_AMONG_REPLICAS: Duration = Duration::from_millis(50);
const AUDIT_EVERY: Duration = Duration::from_secs(5);
/// A step's letters start one by one, each when another lands or after this long, so that no tap waits behind them all.
const STAGGER: Duration = Duration::from_millis(1);

struct Office {
    courier: Arc<Courier>,
    outbox: Outbox,
    holds: Holds,
    flights: JoinSet<(Job, Report)>,
    discards: JoinSet<()>,
    /// An id leaves this only between reads of the store, so no read can bring back a letter that was just sent.
    known: HashSet<LetterId>,
    /// Every stored letter up to this one is known.
    newest: LetterId,
}

/// Delivers for one term. After `stop` it sends what may go at once, and returns when nothing is in flight.
pub(super) async fn deliver(context: Arc<Context>, term: Term, among_replicas: bool, stop: CancellationToken) {
    let mut requests = context.engine.counter.open();
    let mut office = Office {
        outbox: Outbox::new(context.pacing),
        courier: Arc::new(Courier::new(context, term)),
        holds: Holds::default(),
        flights: JoinSet::new(),
        discards: JoinSet::new(),
        known: HashSet::new(),
        newest: LetterId::default(),
    };
    let look_every = if among_replicas { LOOK_EVERY_AMONG_REPLICAS } else { LOOK_EVERY };
    let [mut look, mut audit] = [look_every, AUDIT_EVERY].map(tokio::time::interval);
    look.set_missed_tick_behavior(MissedTickBehavior::Delay);
    audit.set_missed_tick_behavior(MissedTickBehavior::Delay);
    while !stop.is_cancelled() {
        let now = Instant::now();
        office.launch(now);
        let next_change = office.outbox.next_change(now).map(|at| at.max(now + STAGGER));
        tokio::select! {
            Some(request) = requests.recv() => office.serve(request).await,
            Some(landed) = office.flights.join_next() => match landed {
                Ok((job, report)) => office.land(&job, &report),
                // Its chat would stay in flight for ever; the next term starts from the store.
                Err(_) => return,
            },
            () = sleep_until(next_change.unwrap_or(now).into()), if next_change.is_some() => {}
            _ = look.tick() => {
                office.catch_up().await;
            }
            _ = audit.tick() => office.audit().await,
            () = stop.cancelled() => {}
        }
    }
    while let Ok(request) = requests.try_recv() {
        office.serve(request).await;
    }
    while office.launch(Instant::now()) {}
    while office.flights.join_next().await.is_some() {}
}

impl Office {
    /// Starts the next job. False if none may start now.
    fn launch(&mut self, now: Instant) -> bool {
        let Some(job) = self.outbox.take(now) else { return false };
        let courier = Arc::clone(&self.courier);
        self.flights.spawn(async move {
            let report = courier.carry(&job).await;
            (job, report)
        });
        true
    }

    fn land(&mut self, job: &Job, report: &Report) {
        let now = Instant::now();
        self.outbox.finish(job, report, now);
        if report.failure.is_none() {
            self.known.remove(&job.id);
            job.letter.campaign.into_iter().for_each(|campaign| self.holds.remove(campaign, job.id, now));
        }
    }

    async fn serve(&mut self, request: Request) {
        match request {
            Request::Posted { first, .. } if first <= self.newest => {}
            Request::Posted { previous, first, letters } if previous == self.newest && self.has_room() => {
                (first.0..).zip(letters).for_each(|(id, letter)| self.admit(LetterId(id), Ok(letter)));
            }
            Request::Posted { .. } => _ = self.catch_up().await,
            Request::Release(due, reply) => {
                if self.catch_up().await {
                    _ = reply.send(self.holds.release(due, self.newest, Instant::now()));
                }
            }
            Request::Outage => self.holds.note_outage(Instant::now()),
            Request::Hurry => self.outbox.hurry(Instant::now()),
        }
    }

    fn has_room(&self) -> bool {
        self.known.len() < MOST_IN_MEMORY
    }

    /// Reads the letters after the newest known. True if none is left unread.
    async fn catch_up(&mut self) -> bool {
        while self.has_room() {
            // The keeper of the lease reports a store that is down.
            let Ok(page) = self.courier.context.engine.store.letters(self.newest, PAGE).await else { break };
            page.iter().for_each(|(id, bytes)| self.admit(*id, store::decode(bytes)));
            if page.len() < PAGE {
                return true;
            }
        }
        false
    }

    fn admit(&mut self, id: LetterId, letter: Result<Outgoing, Illegible>) {
        self.newest = id;
        if !self.known.insert(id) {
            return;
        }
        let now = Instant::now();
        match letter {
            Ok(letter) => {
                if let (Some(campaign), Urgency::Prompt) = (letter.campaign, letter.urgency) {
                    self.holds.add(campaign, id, now);
                }
                self.outbox.add(id, letter, now);
            }
            Err(newer @ Illegible::Newer { .. }) => tracing::error!(letter = id.0, "a letter {newer}; it is left"),
            Err(damaged) => {
                tracing::error!(letter = id.0, "a letter {damaged}; it is dropped");
                let courier = Arc::clone(&self.courier);
                self.discards.spawn(async move { courier.settle(id, &[]).await });
            }
        }
    }

    /// A failover can bring back letters that had left, behind the newest known; they are found here.
    async fn audit(&mut self) {
        let now = Instant::now();
        self.outbox.sweep(now);
        self.holds.sweep(now);
        while self.discards.try_join_next().is_some() {}
        let oldest = self.courier.context.engine.store.letters(LetterId::default(), 1).await.unwrap_or_default();
        if oldest.first().is_some_and(|(id, _)| *id <= self.newest && !self.known.contains(id)) {
            self.newest = LetterId::default();
            self.catch_up().await;
        }
    }
}
