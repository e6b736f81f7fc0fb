//! Games that go on while faults strike, and the checks that nothing was lost or doubled meanwhile.

use std::{collections::BTreeSet, time::Duration};

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use tokio::time::{sleep, timeout};

use crate::kit::{
    Gathering, Player, RandomPlayers, Table, assert_verifies,
    telegram::{Author, Message, Person},
};

const PLAYERS: usize = 4;
/// A tap that a killed bot had confirmed is never answered, so a round is not waited for longer than this.
const LONGEST_ROUND: Duration = Duration::from_secs(2);

pub struct Evening {
    pub table: Table,
    pub dice: ChaCha8Rng,
    players: Vec<Player>,
    hands: RandomPlayers,
    /// Each has sent `/new` once, so each must end up with exactly one campaign.
    witnesses: Vec<Player>,
    pub tally: Tally,
}

#[derive(Debug, Default)]
pub struct Tally {
    pub games: usize,
    pub taps: usize,
    pub witnesses: usize,
}

impl Evening {
    pub async fn begin(table: &Table, seed: u64) -> Self {
        let mut dice = ChaCha8Rng::seed_from_u64(seed);
        let (players, hands) = gather(table, &mut dice).await;
        Self { table: table.clone(), dice, players, hands, witnesses: Vec::new(), tally: Tally::default() }
    }

    /// Plays a few rounds in peace, so that faults fall on every part of a game. An ended game is checked and replaced.
    pub async fn play_on(&mut self) {
        for _ in 0..self.dice.random_range(0..12) {
            self.round().await;
        }
        if self.players.iter().any(Player::has_epilogue) {
            self.close_game().await;
            (self.players, self.hands) = gather(&self.table, &mut self.dice).await;
        }
    }

    /// Plays until a random moment, at which taps and a witness's `/new` are on their way.
    pub async fn reach_a_busy_moment(&mut self) {
        for _ in 0..2 {
            self.call_a_witness();
            let moment = sleep(Duration::from_micros(self.dice.random_range(0..30_000)));
            self.play_until(moment).await;
        }
    }

    pub async fn play_until<T>(&mut self, end: impl Future<Output = T>) -> T {
        tokio::select! {
            ended = end => ended,
            () = async { loop { self.round().await } } => unreachable!(),
        }
    }

    pub fn call_a_witness(&mut self) {
        let witness = self.table.player("Свидетель");
        Person::say(&witness, "/new").unwrap();
        self.witnesses.push(witness);
    }

    /// Plays the game out in peace, and checks it and the witnesses.
    pub async fn end(mut self) -> Tally {
        self.close_game().await;
        for witness in &self.witnesses {
            witness.link_in(witness.id, "?start=").await;
            // A chat's letters keep their order, so a second campaign's link would come before this reply.
            let asked = Person::say(witness, "/help").unwrap();
            witness
                .wait(witness.id, "help", |world| {
                    let later =
                        |message: &Message| message.id > asked && !message.links().any(|it| it.contains("?start="));
                    world.messages(witness.id).any(later).then_some(())
                })
                .await;
            let links: BTreeSet<String> = self.table.telegram.read(|world| {
                let links = world.messages(witness.id).flat_map(Message::links);
                links
                    .filter(|link| link.starts_with("https://t.me/chasha") && link.contains("?start="))
                    .map(str::to_owned)
                    .collect()
            });
            assert_eq!(links.len(), 1, "one /new, and these campaigns: {links:?}");
        }
        Tally { witnesses: self.witnesses.len(), ..self.tally }
    }

    async fn round(&mut self) {
        if timeout(LONGEST_ROUND, self.hands.round()).await == Ok(false) {
            sleep(Duration::from_millis(10)).await;
        }
    }

    /// No deadline passes in these tests, so a game ends only if every prompt came.
    async fn close_game(&mut self) {
        let record = self.hands.finish().await;
        assert_verifies(&record);
        let json: serde_json::Value = serde_json::from_slice(&record).unwrap();
        let hash = json["seed_hash"].as_str().unwrap();
        for player in &self.players {
            assert_eq!(player.document(".json").await, record);
            // The dice are those of the seed that was promised before the first fault.
            let promised = self.table.telegram.read(|world| {
                let mut before_the_war = world.messages(player.id).take_while(|it| !it.text.contains("#война"));
                before_the_war.any(|message| message.author == Author::Bot && message.text.contains(hash))
            });
            assert!(promised, "the record's seed is not the one published:\n{}", player.transcript());
        }
        self.tally.games += 1;
        self.tally.taps += self.hands.taps;
    }
}

async fn gather(table: &Table, dice: &mut ChaCha8Rng) -> (Vec<Player>, RandomPlayers) {
    let gathering = Gathering::in_private(table, PLAYERS).await;
    gathering.begin().await;
    let hands = RandomPlayers::new(&gathering.players, dice.random());
    (gathering.players, hands)
}
