//! A look into a bot that runs in this process, for the sandbox and for tests.

use std::sync::{Arc, OnceLock, Weak};

use crate::{
    campaign::{Time, User},
    telegram::Context,
};

/// Clones look at the same bot. Before it has started and after it has stopped, there is nothing to see.
#[derive(Clone, Default)]
pub(crate) struct Probe(Arc<OnceLock<Weak<Context>>>);

impl Probe {
    pub(super) fn open_on(&self, context: &Arc<Context>) {
        self.0.get_or_init(|| Arc::downgrade(context));
    }

    /// When a running game is next to be woken.
    pub(crate) async fn next_deadline(&self) -> Option<Time> {
        self.context()?.engine.store.census().await.ok()?.next_deadline
    }

    /// The deadline, if it has one, of each decision that is awaited from this person.
    pub(crate) async fn awaited(&self, user: User) -> Vec<Option<Time>> {
        let Some(context) = self.context() else { return Vec::new() };
        context.engine.consult(|tx| async move { crate::play::awaited(&tx, user).await }).await.unwrap_or_default()
    }

    /// Whether every message has left, every handled tap is answered and nothing is due. Asking hurries the boards.
    pub(crate) async fn is_idle(&self) -> bool {
        let Some(context) = self.context().filter(|context| context.engine.has_beaten()) else { return false };
        let engine = &context.engine;
        let Ok(census) = engine.store.census().await else { return false };
        if census.messages > 0 {
            engine.delivery.hurry();
        }
        let due = [census.next_deadline, census.next_expiry].into_iter().flatten().any(|at| at <= engine.clock.now());
        !due && census.messages == 0 && census.roused == 0 && context.background.count() == 0
    }

    pub(super) fn context(&self) -> Option<Arc<Context>> {
        self.0.get()?.upgrade()
    }
}
