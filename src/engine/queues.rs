//! First come, first served, for whatever shares a name.

use std::{
    collections::HashMap,
    hash::{BuildHasher, Hash, RandomState},
    sync::{Arc, Mutex, PoisonError, Weak},
};

use tokio::sync::OwnedMutexGuard;

type Queue = tokio::sync::Mutex<()>;

/// Each name has a queue of its own, for as long as somebody stands in it.
#[derive(Default)]
pub(crate) struct Queues {
    hasher: RandomState,
    queues: Mutex<HashMap<u64, Weak<Queue>>>,
}

impl Queues {
    pub(crate) async fn join(&self, name: impl Hash) -> OwnedMutexGuard<()> {
        self.find(self.hasher.hash_one(name)).lock_owned().await
    }

    fn find(&self, name: u64) -> Arc<Queue> {
        let mut queues = self.queues.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(queue) = queues.get(&name).and_then(Weak::upgrade) {
            return queue;
        }
        if queues.len() == queues.capacity() {
            queues.retain(|_, queue| queue.strong_count() > 0);
            // Room for as many again keeps these sweeps rare.
            let in_use = queues.len();
            queues.reserve(in_use);
        }
        let queue = Arc::default();
        queues.insert(name, Arc::downgrade(&queue));
        queue
    }
}

#[cfg(test)]
mod tests {
    use futures::FutureExt;
    use tokio::task::unconstrained;

    use super::*;

    #[tokio::test]
    async fn only_the_same_name_waits() {
        let queues = Queues::default();
        let join = |name: u32| unconstrained(queues.join(name)).now_or_never();
        let mut held: Vec<_> = (0..5_000).map(|name| join(name).expect("nobody has this name")).collect();
        assert!((0..5_000).all(|name| join(name).is_none()));
        held.pop();
        assert!(join(4_999).is_some());
    }

    #[tokio::test]
    async fn empty_queues_are_forgotten() {
        let queues = Queues::default();
        for name in 0..5_000 {
            drop(queues.join(name).await);
        }
        assert!(queues.queues.lock().unwrap().capacity() < 16);
    }
}
