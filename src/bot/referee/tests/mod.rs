//! The referee on a store in memory, with no Telegram and a fixed source of chance.

use std::cell::RefCell;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

thread_local! {
    pub(super) static CHANCE: RefCell<ChaCha8Rng> = RefCell::new(ChaCha8Rng::from_rng(&mut rand::rng()));
}
