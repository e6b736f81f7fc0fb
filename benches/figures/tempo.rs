//! When a player who is ready may tap.

use std::{ops::Range, sync::Arc, time::Duration};

use rand::{Rng, RngExt};
use tokio::{
    sync::{Mutex, watch},
    time::{Instant, sleep, sleep_until},
};

#[derive(Clone)]
pub enum Tempo {
    AtOnce,
    /// Each after a while of their own.
    Thinking(Range<Duration>),
    /// All who share it go in turn.
    InTurn(Arc<Turnstile>),
}

pub struct Turnstile {
    last: Mutex<Instant>,
    gap: Duration,
    /// The gap is only the mean.
    random: bool,
    held: watch::Sender<bool>,
}

/// How late a timer may fire. That is made up for, or it would slow the rate; a longer lull is not.
const LATENESS: Duration = Duration::from_millis(2);

impl Tempo {
    /// So many taps a second, as from people who know nothing of each other.
    pub fn rate(taps: u32) -> Self {
        Self::in_turn(Duration::from_secs(1) / taps, true)
    }

    pub fn one_every(gap: Duration) -> Self {
        Self::in_turn(gap, false)
    }

    fn in_turn(gap: Duration, random: bool) -> Self {
        Self::InTurn(Arc::new(Turnstile { last: Mutex::new(Instant::now()), gap, random, held: Default::default() }))
    }

    /// Stops those who go in turn, or lets them go on.
    pub fn hold(&self, held: bool) {
        if let Self::InTurn(turnstile) = self {
            turnstile.held.send_replace(held);
        }
    }

    pub async fn wait(&self, dice: &mut impl Rng) {
        match self {
            Self::AtOnce => {}
            Self::Thinking(lengths) => sleep(dice.random_range(lengths.clone())).await,
            Self::InTurn(turnstile) => {
                let Turnstile { last, gap, random, held } = &**turnstile;
                let gap = if *random { gap.mul_f64(-(1.0 - dice.random::<f64>()).ln()) } else { *gap };
                let mut last = last.lock().await;
                _ = held.subscribe().wait_for(|held| !held).await.is_ok();
                *last = (*last + gap).max(Instant::now() - LATENESS);
                sleep_until(*last).await;
            }
        }
    }
}
