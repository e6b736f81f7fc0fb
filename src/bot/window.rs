//! A look into a bot that runs in this process, for the sandbox and for tests.

use std::sync::{Arc, OnceLock, Weak};

use super::{engine::Engine, referee};
use crate::campaign::{Time, User};

/// Clones look at the same bot. Before it has started and after it has stopped, there is nothing to see.
#[derive(Clone, Default)]
pub(crate) struct Window(Arc<OnceLock<Weak<Engine>>>);

impl Window {
    pub(super) fn open_on(&self, engine: &Arc<Engine>) {
        self.0.get_or_init(|| Arc::downgrade(engine));
    }

    /// When a running game is next to be woken.
    pub(crate) async fn next_deadline(&self) -> Option<Time> {
        self.engine()?.store.census().await.ok()?.next_deadline
    }

    /// The deadline, if it has one, of each decision that is awaited from this person.
    pub(crate) async fn awaited(&self, user: User) -> Vec<Option<Time>> {
        let Some(engine) = self.engine() else { return Vec::new() };
        engine.consult(|tx| async move { referee::awaited(&tx, user).await }).await.unwrap_or_default()
    }

    /// Whether every letter has left, every handled tap is answered and nothing is due. Asking hurries the boards.
    pub(crate) async fn is_idle(&self) -> bool {
        let Some(engine) = self.engine().filter(|engine| engine.heart.has_beaten()) else { return false };
        let Ok(census) = engine.store.census().await else { return false };
        if census.letters > 0 {
            engine.counter.hurry();
        }
        let due = [census.next_deadline, census.next_expiry].into_iter().flatten().any(|at| at <= engine.clock.now());
        !due && census.letters == 0 && census.roused == 0 && engine.chores.count() == 0
    }

    pub(super) fn engine(&self) -> Option<Arc<Engine>> {
        self.0.get()?.upgrade()
    }
}
