//! `chasha verify`: replays a finished game's record.

use std::{fs::File, io::Read, path::PathBuf};

use super::Outcome;
use crate::chronicle::{SIZE_LIMIT, verify};

#[derive(clap::Args)]
pub(super) struct Options {
    /// The .json record that the bot sent at the end of the game
    file: PathBuf,
    /// The hash that the bot published when the game began; without it, compare the printed one by eye
    #[arg(long)]
    hash: Option<String>,
}

pub(super) fn run(Options { file, hash }: Options) -> Outcome {
    let mut bytes = Vec::new();
    File::open(&file)
        .and_then(|opened| opened.take(SIZE_LIMIT as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| format!("cannot read {}: {error}", file.display()))?;
    let record = verify(&bytes).map_err(|error| format!("{}: {}", file.display(), printable(&error.to_string())))?;
    let published = hash.map(|hash| hash.split_whitespace().collect::<String>().to_lowercase());
    if let Some(published) = published.as_ref().filter(|&published| *published != record.seed_hash) {
        let actual = &record.seed_hash;
        return Err(format!("the record's seed hashes to {actual}, not to {published}: these are other dice").into());
    }
    println!("Every die and result follows from the seed.");
    let (seats, commands, facts) = (record.seats.len(), record.log.len(), record.facts.len());
    println!(
        "Replayed {seats} characters, {commands} commands and {facts} facts under rules version {}.",
        u64::from(record.rules)
    );
    println!("Seed hash: {}", record.seed_hash);
    match published {
        Some(_) => println!("It is the hash you gave."),
        None => println!("Compare it with the hash that the bot published when the game began."),
    }
    Ok(())
}

/// A complaint may quote the file, which must not get to steer the terminal.
fn printable(text: &str) -> String {
    text.replace(|letter: char| letter.is_control() && letter != '\n', "\u{FFFD}")
}
