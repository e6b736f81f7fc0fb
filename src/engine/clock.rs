//! Game time: read from the system's clock at the start, and steady from then on. Leases and pacing use real time.

use std::{
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant, SystemTime},
};

use tokio::sync::watch;

use crate::campaign::{Seconds, Time};

/// In seconds. The system's clock is followed this far without ado, so that drift never adds up to a step.
const DRIFT: f64 = 2.0;
/// A step that has stood for this long is a correction.
const LASTING: Duration = Duration::from_secs(60);

/// Steady time, plus however far it has been jumped. Clones share both.
///
/// A jump while the bot runs is time passing; a jump while it is stopped is downtime. A step of the system's clock
/// changes nothing here until it is [followed](Self::follow).
#[derive(Clone, Default)]
pub(crate) struct Clock {
    lead: watch::Sender<Seconds>,
    steady: Arc<Mutex<Steady>>,
}

/// How far the system's clock stands from game time. To a process, a suspended machine looks the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Step {
    pub(super) size: Seconds,
    pub(super) lasting: bool,
}

struct Steady {
    start: Instant,
    /// The time at `start`, in seconds since the Unix epoch.
    origin: f64,
    /// Its size, and when it was first seen.
    step: Option<(f64, Instant)>,
}

impl Default for Steady {
    fn default() -> Self {
        Self { start: Instant::now(), origin: system_seconds(), step: None }
    }
}

impl Steady {
    fn read(&mut self, at: Instant, system: f64) -> Time {
        let passed = (at - self.start).as_secs_f64();
        let apart = system - self.origin - passed;
        if apart.abs() <= DRIFT {
            (self.origin, self.step) = (self.origin + apart, None);
        } else {
            let same = self.step.filter(|(size, _)| (size - apart).abs() <= DRIFT);
            self.step = Some((apart, same.map_or(at, |(_, since)| since)));
        }
        Time((self.origin + passed) as i64)
    }

    fn step(&self, at: Instant) -> Option<Step> {
        self.step.map(|(size, since)| Step { size: size.round() as Seconds, lasting: at - since >= LASTING })
    }
}

impl Clock {
    pub(crate) fn now(&self) -> Time {
        self.reading().0
    }

    /// Moves forward to `time`, and never back.
    pub(crate) fn jump_to(&self, time: Time) {
        let unjumped = self.unjumped();
        self.lead.send_modify(|lead| *lead = (*lead).max(time - unjumped));
    }

    /// The time, and how many seconds of it are jumps.
    pub(crate) fn reading(&self) -> (Time, Seconds) {
        let lead = *self.lead.borrow();
        (self.unjumped() + lead, lead)
    }

    pub(crate) fn jumps(&self) -> watch::Receiver<Seconds> {
        self.lead.subscribe()
    }

    pub(super) fn step(&self) -> Option<Step> {
        self.unjumped();
        self.steady().step(Instant::now())
    }

    /// Only once the step is stored as an outage, by which every deadline moves with it.
    pub(super) fn follow(&self, step: Seconds) {
        self.steady().origin += step as f64;
    }

    /// Makes it as if the system's clock had been stepped by so much, so long ago.
    #[cfg(test)]
    pub(super) fn pretend_step(&self, size: Seconds, ago: Duration) {
        let mut steady = self.steady();
        steady.origin -= size as f64;
        steady.step = Some((size as f64, Instant::now() - ago));
    }

    fn unjumped(&self) -> Time {
        self.steady().read(Instant::now(), system_seconds())
    }

    fn steady(&self) -> MutexGuard<'_, Steady> {
        self.steady.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn system_seconds() -> f64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0.0, |since| since.as_secs_f64())
}

pub(crate) fn system_time() -> Time {
    Time(system_seconds() as i64)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::campaign::DAY;

    /// What a clock started at 10⁹ makes of each reading: the seconds that have passed, and the system's error.
    fn read(readings: &[(u64, Seconds)]) -> Vec<(Seconds, Option<(Seconds, bool)>)> {
        let mut steady = Steady { origin: 1e9, ..Steady::default() };
        let read = |&(passed, error): &(u64, Seconds)| {
            let at = steady.start + Duration::from_secs(passed);
            let time = steady.read(at, 1e9 + passed as f64 + error as f64);
            (time.0 - 1_000_000_000, steady.step(at).map(|step| (step.size, step.lasting)))
        };
        readings.iter().map(read).collect()
    }

    #[test]
    fn a_step_either_way_is_no_time_and_lasts_once_it_has_stood_for_a_minute() {
        for size in [100 * DAY, -100 * DAY, 10, -10] {
            let (brief, lasting) = (Some((size, false)), Some((size, true)));
            assert_eq!(
                read(&[(1, size), (6, 0), (50, size), (109, size), (110, size)]),
                [(1, brief), (6, None), (50, brief), (109, brief), (110, lasting)]
            );
        }
    }

    #[test]
    fn a_clock_that_keeps_stepping_never_lasts() {
        assert_eq!(read(&[(0, DAY), (40, 2 * DAY), (80, DAY)])[2], (80, Some((DAY, false))));
    }

    #[test]
    fn drift_is_followed_and_a_freeze_is_time() {
        assert_eq!(read(&[(10, 1), (20, 2), (30, 3), (9_000, 3)]), [(11, None), (22, None), (33, None), (9_003, None)]);
    }
}
