//! Small calls that nobody waits for, such as the answer to a tap. They are counted, so that a stop can finish them.

use std::sync::Arc;

use tokio::sync::Semaphore;
use tokio_util::sync::CancellationToken;

/// Only a Telegram that has stopped answering lets this many pile up, and then more would not help.
const MOST: u32 = 512;

pub(crate) struct Background {
    room: Arc<Semaphore>,
    abandoned: CancellationToken,
}

impl Default for Background {
    fn default() -> Self {
        Self { room: Arc::new(Semaphore::new(MOST as usize)), abandoned: CancellationToken::new() }
    }
}

impl Background {
    pub(crate) fn start(&self, task: impl Future<Output = ()> + Send + 'static) {
        let Ok(permit) = Arc::clone(&self.room).try_acquire_owned() else { return };
        tokio::spawn(self.abandoned.clone().run_until_cancelled_owned(async move {
            task.await;
            drop(permit);
        }));
    }

    pub(crate) fn count(&self) -> usize {
        MOST as usize - self.room.available_permits()
    }

    pub(crate) async fn finished(&self) {
        drop(self.room.acquire_many(MOST).await);
    }
}

impl Drop for Background {
    fn drop(&mut self) {
        self.abandoned.cancel();
    }
}
