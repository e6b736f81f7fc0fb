//! The updates being handled: one sender's in order, different senders' side by side.

use std::{
    collections::HashMap,
    panic::AssertUnwindSafe,
    sync::Arc,
    time::{Duration, Instant},
};

use futures::FutureExt;
use serde_json::value::RawValue;
use tokio::{sync::oneshot, task::JoinSet};

use super::cursor::Place;
use crate::{campaign::Chat, telegram::intake::Intake};

/// Dropping it abandons them all, unconfirmed.
pub(super) struct Lanes {
    intake: Arc<Intake>,
    tasks: JoinSet<Option<(Chat, Place)>>,
    /// Each sender's newest update, and the news of its end.
    newest: HashMap<Chat, (Place, oneshot::Receiver<()>)>,
    moved: Instant,
}

impl Lanes {
    pub(super) fn new(intake: Arc<Intake>) -> Self {
        Self { intake, tasks: JoinSet::new(), newest: HashMap::new(), moved: Instant::now() }
    }

    /// False if the update needs no handling.
    pub(super) fn start(&mut self, place: Place, json: &RawValue) -> bool {
        let Some(arrival) = self.intake.admit(json.get().as_bytes()) else { return false };
        if self.tasks.is_empty() {
            self.moved = Instant::now();
        }
        let (intake, sender, (end, ended)) = (Arc::clone(&self.intake), arrival.sender, oneshot::channel());
        let before = self.newest.insert(sender, (place, ended));
        self.tasks.spawn(async move {
            if let Some((_, ended)) = before {
                // If that one was abandoned, this one must not overtake it.
                ended.await.ok()?;
            }
            _ = AssertUnwindSafe(intake.handle(arrival)).catch_unwind().await;
            _ = end.send(());
            Some((sender, place))
        });
        true
    }

    /// The next update to end, or `None` if none is being handled.
    pub(super) async fn next_done(&mut self) -> Option<Place> {
        let (sender, place) = self.tasks.join_next().await?.ok()??;
        if self.newest.get(&sender).is_some_and(|&(newest, _)| newest == place) {
            self.newest.remove(&sender);
        }
        self.moved = Instant::now();
        Some(place)
    }

    /// For how long no update has ended.
    pub(super) fn stalled_for(&self) -> Duration {
        self.moved.elapsed()
    }
}
