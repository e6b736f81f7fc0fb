//! Game time. Leases and pacing use real time instead.

use std::time::SystemTime;

use tokio::sync::watch;

use crate::campaign::Time;

/// The system's clock, plus however far it has been jumped. Clones share the jumps.
///
/// A jump while the bot runs is time passing; a jump while it is stopped is downtime.
#[derive(Clone, Default)]
pub(crate) struct Clock(watch::Sender<i64>);

impl Clock {
    pub(crate) fn now(&self) -> Time {
        self.reading().0
    }

    /// Moves forward to `time`, and never back.
    pub(crate) fn jump_to(&self, time: Time) {
        self.0.send_modify(|lead| *lead = (*lead).max(time - system_time()));
    }

    /// The time, and how many seconds of it are jumps.
    pub(crate) fn reading(&self) -> (Time, i64) {
        let lead = *self.0.borrow();
        (system_time() + lead, lead)
    }

    pub(crate) fn jumps(&self) -> watch::Receiver<i64> {
        self.0.subscribe()
    }
}

pub(crate) fn system_time() -> Time {
    Time(SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_secs().cast_signed()))
}
