//! Players who know nothing of the rules: they tap buttons in their private chats until the epilogue comes.

use std::{
    collections::HashMap,
    time::{Duration, Instant},
};

use futures::future::join_all;
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use super::{PATIENCE, Player};

/// How long to wait for another process's messages before tapping something old.
const LULL: Duration = Duration::from_millis(30);
/// Taps a player. Many times what a game takes, so only one that cannot end gets here.
const MOST_TAPS: usize = 5_000;

pub struct RandomPlayers {
    hands: Vec<Hand>,
    dice: ChaCha8Rng,
    pub taps: usize,
}

struct Hand {
    player: Player,
    /// How often each label was tapped on each message. A worn button is tapped seldom, so that loops end.
    worn: HashMap<(i32, String), i32>,
}

struct Choice {
    message: i32,
    label: String,
    data: String,
    weight: f64,
}

impl RandomPlayers {
    /// The seed fixes the players' whims. The game's own dice differ from run to run.
    pub fn new(players: &[Player], seed: u64) -> Self {
        let hand = |player: &Player| Hand { player: player.clone(), worn: HashMap::new() };
        Self { hands: players.iter().map(hand).collect(), dice: ChaCha8Rng::seed_from_u64(seed), taps: 0 }
    }

    /// Plays to the epilogue, waits for everybody's two documents, and returns the record.
    pub async fn finish(&mut self) -> Vec<u8> {
        let players: Vec<Player> = self.hands.iter().map(|hand| hand.player.clone()).collect();
        self.play_until(|| players.iter().any(Player::has_epilogue)).await;
        let mut record = Vec::new();
        for player in &players {
            player.sees("#эпилог").await;
            assert!(!player.document(".html").await.is_empty());
            record = player.document(".json").await;
        }
        record
    }

    /// Taps, round after round, until the condition holds before a round.
    pub async fn play_until(&mut self, mut done: impl FnMut() -> bool) {
        let mut last_tap = Instant::now();
        while !done() {
            if self.round().await {
                last_tap = Instant::now();
            } else {
                tokio::time::sleep(LULL).await;
            }
            if last_tap.elapsed() > PATIENCE || self.taps > MOST_TAPS * self.hands.len() {
                let tails: Vec<_> = self.hands.iter().take(4).map(|hand| hand.player.tail(hand.player.id)).collect();
                panic!("the game is stuck after {} taps:\n\n{}", self.taps, tails.join("\n\n======\n\n"));
            }
        }
    }

    /// Each player may tap once, all at the same moment. False if nobody did.
    pub async fn round(&mut self) -> bool {
        let dice = &mut self.dice;
        let chosen: Vec<_> =
            self.hands.iter_mut().filter_map(|hand| Some((hand.choose(dice)?, &hand.player))).collect();
        self.taps += chosen.len();
        join_all(chosen.iter().map(|(choice, player)| player.press(player.id, choice.message, &choice.data))).await;
        !chosen.is_empty()
    }
}

impl Hand {
    fn choose(&mut self, dice: &mut ChaCha8Rng) -> Option<Choice> {
        let mut choices = Vec::new();
        self.player.table.telegram.read(|world| {
            let offers = world.messages(self.player.id).rev().filter(|message| !message.keyboard.is_empty());
            for (age, message) in (0_i32..).zip(offers) {
                for (label, data) in message.buttons().filter_map(|button| Some((&button.label, button.data()?))) {
                    let wear = self.worn.get(&(message.id, label.clone())).copied().unwrap_or(0);
                    let weight = 0.2_f64.powi(age.min(4)) * 0.3_f64.powi(wear.min(4));
                    choices.push(Choice { message: message.id, label: label.clone(), data: data.to_owned(), weight });
                }
            }
        });
        // With nothing fresh on the screen, a player mostly waits for the others.
        let eagerness: f64 = choices.iter().map(|choice| choice.weight).sum();
        if choices.is_empty() || !dice.random_bool(eagerness.clamp(0.02, 1.0)) {
            return None;
        }
        let places: Vec<usize> = (0..choices.len()).collect();
        let choice = choices.swap_remove(*places.choose_weighted(dice, |&place| choices[place].weight).ok()?);
        *self.worn.entry((choice.message, choice.label.clone())).or_default() += 1;
        Some(choice)
    }
}
