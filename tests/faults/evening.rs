//! One game after another while faults strike, with witnesses who show that nothing was lost or doubled meanwhile.

use std::{collections::BTreeSet, time::Duration};

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use tokio::time::sleep;

use crate::kit::{
    Company, Gathering, Manner, Player, Table,
    telegram::{Message, Person},
};

const PLAYERS: usize = 4;
const LONGEST_FAULT: Duration = Duration::from_secs(300);

pub struct Evening {
    pub dice: ChaCha8Rng,
    table: Table,
    company: Company,
    /// Each has sent `/new` once, so each must end up with exactly one campaign.
    witnesses: Vec<Player>,
    tally: Tally,
}

#[derive(Debug, Default)]
pub struct Tally {
    pub games: usize,
    pub acts: usize,
    pub witnesses: usize,
}

impl Evening {
    pub async fn begin(table: &Table, seed: u64) -> Self {
        let mut dice = ChaCha8Rng::seed_from_u64(seed);
        let company = Company::begin(&Gathering::in_private(table, PLAYERS).await, dice.random(), Manner::Hasty).await;
        Self { table: table.clone(), dice, company, witnesses: Vec::new(), tally: Tally::default() }
    }

    /// Plays a little in peace, so that faults fall on every part of a game. An ended game is checked and replaced.
    pub async fn play_on(&mut self) {
        self.company.play(self.dice.random_range(1..16)).await;
        if self.company.is_over() {
            self.close_game().await;
            self.company =
                Company::begin(&Gathering::in_private(&self.table, PLAYERS).await, self.dice.random(), Manner::Hasty)
                    .await;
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
            never = async { loop { self.company.round().await } } => never,
            () = sleep(LONGEST_FAULT) => panic!("the fault does not end"),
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
            // A chat's letters keep their order, so a second campaign's link would come before this reply.
            Person::say(witness, "/help").unwrap();
            witness.sees("/rules").await;
            let links: BTreeSet<String> = self.table.telegram.read(|world| {
                let links = world.messages(witness.id).flat_map(Message::links);
                links.filter(|link| link.contains("?start=")).map(str::to_owned).collect()
            });
            assert_eq!(links.len(), 1, "one /new, and these campaigns: {links:?}");
        }
        Tally { witnesses: self.witnesses.len(), ..self.tally }
    }

    async fn close_game(&mut self) {
        self.company.finish().await;
        self.tally.games += 1;
        self.tally.acts += self.company.acts;
    }
}
