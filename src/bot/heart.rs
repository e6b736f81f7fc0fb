//! What this process remembers of the last pulse that it stored.

use std::sync::atomic::{AtomicI64, Ordering::Relaxed};

use tokio::sync::Mutex;

use super::{Clock, clock::system_time};
use crate::campaign::Seconds;

pub(super) struct Heart {
    /// By the system's clock; zero before the first.
    beaten: AtomicI64,
    /// How far the clock had been jumped by then. Later jumps are time passing, and no downtime.
    pub(super) lead: Mutex<Seconds>,
}

impl Heart {
    pub(super) fn new(clock: &Clock) -> Self {
        Self { beaten: AtomicI64::new(0), lead: Mutex::new(clock.reading().1) }
    }

    pub(super) fn note_beat(&self) {
        self.beaten.store(system_time().0, Relaxed);
    }

    pub(super) fn has_beaten(&self) -> bool {
        self.beaten.load(Relaxed) != 0
    }

    pub(super) fn beat_within(&self, span: Seconds) -> bool {
        (0..span).contains(&(system_time().0 - self.beaten.load(Relaxed)))
    }
}
