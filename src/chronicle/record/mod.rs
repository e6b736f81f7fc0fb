//! The record of a finished game: all that is needed to replay it, and all that it came to. `docs/record.md` is its
//! specification.

mod check;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize, Serializer, ser::Error};
use serde_json::{Value, value::to_raw_value};
use sha2::{Digest, Sha256};
use unicode_normalization::UnicodeNormalization;

pub(crate) use check::{SIZE_LIMIT, verify};

use crate::{
    rules::{BySide, Command, Exit, Fact, Game, Rules, Seed, Setup, Side, Stats, Step},
    view::Scene,
};

const FORMAT: &str = "chasha-record";
const VERSION: u32 = 1;

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Record {
    format: String,
    version: u32,
    pub(crate) rules: Rules,
    /// None, like the log and the results, in a game that has not ended.
    seed: Option<Seed>,
    pub(crate) seed_hash: String,
    title: String,
    sides: BySide<String>,
    #[serde(serialize_with = "one_a_line")]
    pub(crate) seats: Vec<Seated>,
    #[serde(serialize_with = "one_a_line")]
    pub(crate) log: Vec<Command>,
    #[serde(serialize_with = "one_a_line")]
    pub(crate) facts: Vec<Fact>,
    results: Option<Results>,
    checksum: String,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Seated {
    /// The side that the character began on.
    side: Side,
    name: String,
}

#[derive(Debug, Serialize, Deserialize)]
struct Results {
    victory: BySide<i32>,
    winner: Option<Side>,
    #[serde(serialize_with = "one_a_line")]
    characters: Vec<FinalSheet>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct FinalSheet {
    side: Side,
    stats: Stats,
    exit: Option<Exit>,
}

/// What people called things. No die depends on it.
struct GivenNames {
    title: String,
    sides: BySide<String>,
    /// By seat.
    characters: Vec<String>,
}

/// The record as a file.
pub(crate) fn record(scene: Scene, log: &[Command]) -> Vec<u8> {
    let war = scene.campaign.war.clone();
    let characters = scene.game.seats().iter().map(|seat| scene.name(seat).to_owned()).collect();
    Record::of(scene.game, log, GivenNames { title: war.title, sides: war.sides, characters }).to_json()
}

impl Record {
    /// The facts come from the log and the results from the game as it was stored, so a record whose log has lost an
    /// entry does not verify. Until the game is over the record gives away no secret.
    fn of(game: &Game, log: &[Command], names: GivenNames) -> Self {
        let setup = game.setup();
        let over = game.step() == Step::Over;
        let log = if over { log } else { &[] };
        let replayed = Game::replay(game.seed(), &setup, log).ok().filter(|_| over);
        let mut record = Self {
            format: FORMAT.to_owned(),
            version: VERSION,
            rules: setup.rules,
            seed: over.then(|| game.seed()),
            seed_hash: game.seed().hash(),
            title: names.title,
            sides: names.sides,
            seats: setup.seats.into_iter().zip(names.characters).map(|(side, name)| Seated { side, name }).collect(),
            log: log.to_vec(),
            facts: replayed.map(|mut game| game.drain_events().map(|event| event.fact).collect()).unwrap_or_default(),
            results: over.then(|| Results::of(game)),
            checksum: String::new(),
        };
        record.checksum = checksum(serde_json::to_value(&record).expect("a record is plain data"));
        record
    }

    fn setup(&self) -> Setup {
        Setup { rules: self.rules, seats: self.seats.iter().map(|seated| seated.side).collect() }
    }

    fn to_json(&self) -> Vec<u8> {
        let mut json = serde_json::to_vec_pretty(self).expect("a record is plain data");
        json.push(b'\n');
        json
    }
}

impl Results {
    fn of(game: &Game) -> Self {
        let sheet = |seat| FinalSheet { side: game[seat].side(), stats: game[seat].stats, exit: game[seat].exit };
        Self { victory: game.victory(), winner: game.winner(), characters: game.seats().iter().map(sheet).collect() }
    }
}

/// Catches the edits that a replay cannot see: a name, or a choice that was later replaced.
fn checksum(mut record: Value) -> String {
    if let Some(fields) = record.as_object_mut() {
        fields.remove("checksum");
    }
    record.sort_all_objects();
    hex::encode(Sha256::digest(record.to_string().nfc().collect::<String>()))
}

fn one_a_line<T: Serialize, S: Serializer>(items: &[T], serializer: S) -> Result<S::Ok, S::Error> {
    let lines: Result<Vec<_>, _> = items.iter().map(to_raw_value).collect();
    lines.map_err(S::Error::custom)?.serialize(serializer)
}
