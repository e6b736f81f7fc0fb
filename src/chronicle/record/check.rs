//! Reads a record, plays its game again, and names the first thing that differs.

use std::borrow::Cow;

use serde::Serialize;
use serde_json::{Value, error::Category};

use super::{FORMAT, Record, Results, VERSION, checksum};
use crate::rules::{Game, Refusal, Rules, Step, UnknownRules};

/// The most that a bot can send through Telegram.
pub(crate) const SIZE_LIMIT: usize = 50 * 1024 * 1024;

#[derive(Debug, thiserror::Error)]
pub(crate) enum RecordError {
    #[error("the file is larger than 50 MB, which no record is")]
    TooLarge,
    #[error("the file is empty")]
    Empty,
    #[error("the file is not UTF-8 or UTF-16 text; use the .json file as the bot sent it")]
    NotText,
    #[error("the file is cut short at line {0}; download it again")]
    Cut(usize),
    #[error("the file is not JSON ({0}); the record is the .json file that the bot sends at the end of a game")]
    NotJson(serde_json::Error),
    #[error("the file is JSON, but no game's record: it lacks \"format\": \"{FORMAT}\"")]
    Foreign,
    #[error("the record is in format version {0}, and this program reads up to version {VERSION}; update chasha")]
    NewerFormat(u64),
    #[error("{0}; update chasha")]
    NewerRules(#[from] UnknownRules),
    #[error("the record is malformed: {0}")]
    Malformed(String),
    #[error("the game is unfinished: {0}")]
    Unfinished(String),
    #[error("the seed does not match seed_hash: the record states {stated}, but its seed hashes to {actual}")]
    Seed { stated: String, actual: String },
    #[error("{place} is against the rules: {refusal}")]
    Refused { place: String, refusal: Refusal },
    #[error("{place} differs\n  the record has:   {recorded}\n  the replay gives: {replayed}")]
    Differs { place: String, recorded: String, replayed: String },
    #[error("the checksum differs: the dice and results hold, but a name or a choice without effect was edited")]
    Checksum,
}

/// Returns the record only if every fact and result in it follows from its seed and its log.
pub(crate) fn verify(file: &[u8]) -> Result<Record, RecordError> {
    let text = decode(file)?;
    let tree = parse(&text)?;
    // From the text and not the tree, to refuse a repeated key and to point at a line.
    let record: Record = serde_json::from_str(&text).map_err(|error| RecordError::Malformed(error.to_string()))?;
    let (Some(seed), Some(results)) = (record.seed, &record.results) else {
        return Err(RecordError::Unfinished("the record holds no seed or no results".to_owned()));
    };
    if seed.hash() != record.seed_hash {
        return Err(RecordError::Seed { stated: json(&record.seed_hash), actual: json(&seed.hash()) });
    }
    let game = Game::new(seed, &record.setup())
        .map_err(|refusal| RecordError::Refused { place: "seats".to_owned(), refusal })?;
    compare_results(results, &Results::of(&replay(game, &record)?))?;
    if checksum(tree) != record.checksum {
        return Err(RecordError::Checksum);
    }
    Ok(record)
}

/// Editors on Windows add a byte order mark, and some save as UTF-16.
fn decode(file: &[u8]) -> Result<Cow<'_, str>, RecordError> {
    if file.len() > SIZE_LIMIT {
        return Err(RecordError::TooLarge);
    }
    let (text, _, malformed) = encoding_rs::UTF_8.decode(file);
    // A file that ends within a letter is cut short, and the parser says where.
    let is_cut = || text.strip_suffix('\u{FFFD}').is_some_and(|whole| !whole.contains('\u{FFFD}'));
    if malformed && !is_cut() { Err(RecordError::NotText) } else { Ok(text) }
}

/// Looks at the versions before anything else, since a newer record may have any shape.
fn parse(text: &str) -> Result<Value, RecordError> {
    if text.trim().is_empty() {
        return Err(RecordError::Empty);
    }
    let tree: Value = serde_json::from_str(text).map_err(|error| match error.classify() {
        Category::Eof => RecordError::Cut(error.line()),
        _ => RecordError::NotJson(error),
    })?;
    if tree["format"] != FORMAT {
        return Err(RecordError::Foreign);
    }
    let number = |field: &str| {
        let malformed = || RecordError::Malformed(format!("\"{field}\" must be a whole number from 1"));
        tree[field].as_u64().filter(|&number| number > 0).ok_or_else(malformed)
    };
    let version = number("version")?;
    if version > VERSION.into() {
        return Err(RecordError::NewerFormat(version));
    }
    Rules::try_from(number("rules")?)?;
    Ok(tree)
}

/// Compares after every command, so that a changed choice shows where it first matters.
fn replay(mut game: Game, record: &Record) -> Result<Game, RecordError> {
    let mut matched = 0;
    let mut compare_facts = |game: &mut Game, played: usize| {
        for event in game.drain_events() {
            let place = || match played.checked_sub(1) {
                Some(last) => format!("facts[{matched}], which comes after log[{last}],"),
                None => format!("facts[{matched}]"),
            };
            same(place, record.facts.get(matched), Some(&event.fact))?;
            matched += 1;
        }
        Ok::<_, RecordError>(())
    };
    compare_facts(&mut game, 0)?;
    for (place, &command) in record.log.iter().enumerate() {
        let refused = |refusal| RecordError::Refused { place: format!("log[{place}], {},", json(&command)), refusal };
        game.apply(command).map_err(refused)?;
        compare_facts(&mut game, place + 1)?;
    }
    if game.step() != Step::Over {
        return Err(RecordError::Unfinished(format!("its log ends in the step {}", json(&game.step()))));
    }
    same(|| format!("facts[{matched}]"), record.facts.get(matched), None)?;
    Ok(game)
}

fn compare_results(recorded: &Results, replayed: &Results) -> Result<(), RecordError> {
    same(|| "results.victory".to_owned(), Some(&recorded.victory), Some(&replayed.victory))?;
    same(|| "results.winner".to_owned(), Some(&recorded.winner), Some(&replayed.winner))?;
    (0..recorded.characters.len().max(replayed.characters.len())).try_for_each(|seat| {
        same(|| format!("results.characters[{seat}]"), recorded.characters.get(seat), replayed.characters.get(seat))
    })
}

fn same<T: PartialEq + Serialize>(
    place: impl FnOnce() -> String,
    recorded: Option<&T>,
    replayed: Option<&T>,
) -> Result<(), RecordError> {
    if recorded == replayed {
        return Ok(());
    }
    let shown = |value: Option<&T>| value.map_or_else(|| "nothing".to_owned(), json);
    Err(RecordError::Differs { place: place(), recorded: shown(recorded), replayed: shown(replayed) })
}

fn json<T: Serialize>(value: &T) -> String {
    serde_json::to_string(value).unwrap_or_default()
}
