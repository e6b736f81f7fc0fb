//! Dice that follow from a seed: the ChaCha20 key stream, read one 32-bit word at a time.

use std::fmt;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha20Rng;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::{Seat, Seats};

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Seed(#[serde(with = "hex")] pub(crate) [u8; 32]);

impl Seed {
    /// The SHA-256 of the seed's bytes, in hex: public from the start.
    pub(crate) fn hash(self) -> String {
        hex::encode(Sha256::digest(self.0))
    }
}

/// A seed in a log would give away every roll to come.
impl fmt::Debug for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Seed(..)")
    }
}

/// A d10 on a table: the die, and what it came to with its modifiers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Roll {
    pub(crate) die: u8,
    pub(crate) total: u8,
}

impl Roll {
    pub(super) fn new(die: u8, modifier: i8) -> Self {
        Self { die, total: die.saturating_add_signed(modifier).clamp(1, 10) }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Dice {
    pub(super) seed: Seed,
    /// Words read so far.
    position: u32,
    #[serde(skip)]
    stream: Option<Box<ChaCha20Rng>>,
    /// Faces that come up before the stream is read again.
    #[cfg(test)]
    #[serde(skip)]
    pub(super) script: std::collections::VecDeque<u8>,
}

impl PartialEq for Dice {
    fn eq(&self, other: &Self) -> bool {
        (self.seed, self.position) == (other.seed, other.position)
    }
}

impl Dice {
    pub(super) fn new(seed: Seed) -> Self {
        Self {
            seed,
            position: 0,
            stream: None,
            #[cfg(test)]
            script: std::collections::VecDeque::new(),
        }
    }

    pub(super) fn d10(&mut self) -> u8 {
        self.roll(10)
    }

    /// One of `seats`, by a die with as many faces. An empty set rolls nothing.
    pub(super) fn pick(&mut self, seats: Seats) -> Option<Seat> {
        seats.first()?;
        seats.iter().nth(usize::from(self.roll(seats.len() as u8)) - 1)
    }

    /// Words past the last full run of faces are thrown away, so no face is likelier than another.
    fn roll(&mut self, faces: u8) -> u8 {
        #[cfg(test)]
        if let Some(face) = self.script.pop_front() {
            assert!((1..=faces).contains(&face), "a d{faces} is scripted to show {face}");
            return face;
        }
        let faces = u64::from(faces);
        loop {
            let word = u64::from(self.word());
            if word < (1 << 32) / faces * faces {
                return (word % faces) as u8 + 1;
            }
        }
    }

    fn word(&mut self) -> u32 {
        let stream = self.stream.get_or_insert_with(|| {
            let mut stream = ChaCha20Rng::from_seed(self.seed.0);
            stream.set_word_pos(self.position.into());
            Box::new(stream)
        });
        self.position += 1;
        stream.next_u32()
    }
}
