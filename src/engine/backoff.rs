//! How long to wait before trying again.

use std::time::Duration;

const FIRST: Duration = Duration::from_millis(100);

/// Pauses that double up to a ceiling.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Backoff {
    ceiling: Duration,
    failures: u32,
}

impl Backoff {
    pub(crate) const STORE: Self = Self { ceiling: Duration::from_secs(1), failures: 0 };
    pub(crate) const TELEGRAM: Self = Self { ceiling: Duration::from_secs(5), failures: 0 };

    pub(crate) fn failures(self) -> u32 {
        self.failures
    }

    /// Counts a failure, and gives the pause after it.
    pub(crate) fn fail(&mut self) -> Duration {
        let pause = self.ceiling.min(FIRST * (1 << self.failures.min(16)));
        self.failures += 1;
        pause
    }

    /// Whether the next failure deserves a line in the log: the first does, and then about one a minute.
    pub(crate) fn is_news(self) -> bool {
        (u64::from(self.failures) * self.ceiling.as_secs()).is_multiple_of(60)
    }
}
