//! How much of a game has been heard before. `--nocapture` prints the figures.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    super::heard,
    listening::{everything, said_in},
    *,
};
use crate::{
    campaign::{Century, Heard},
    rules::Temperament::{self, Dove, Hawk, Idle, Schemer},
};

/// A sentence, whatever its names and gender: its line, and its place in that.
type Sentence = (String, usize);

/// Every other game is played at random, with gifts and ties. The rest are played by temperaments: mostly mixed, and
/// sometimes all alike, which asks the most of one kind of line.
fn game(players: usize, seed: u8, language: Language, heard: Heard) -> Specimen {
    let mut specimen = table(players, seed);
    let campaign = &mut specimen.campaign;
    (campaign.language, campaign.heard) = (language, heard);
    campaign.century = [Century::Last, Century::Ours][usize::from(seed / 2 % 2)];
    let temperaments: &[Temperament] = match seed % 20 {
        even if even % 2 == 0 => return specimen.until(Step::Over),
        1 => &[Hawk],
        3 => &[Dove],
        5 => &[Schemer],
        _ => &[Hawk, Dove, Schemer, Idle],
    };
    specimen.played_by(|seat| temperaments[seat.index() / 2 % temperaments.len()])
}

fn split(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive(['.', '?', '!', '…']).map(str::trim).filter(|part| part.chars().any(char::is_alphabetic))
}

/// With them, the stems whose lines were spent, so that the fact was only stated.
fn sentences(specimen: &Specimen) -> (Vec<Sentence>, Vec<String>) {
    let (lines, plain): (Vec<_>, Vec<_>) = said_in(|| everything(specimen))
        .into_iter()
        .partition(|said| stem(said.id.split('.').next().unwrap()).is_some());
    let sentences = lines.iter().flat_map(|said| (0..split(&said.text).count()).map(|place| (said.id.clone(), place)));
    (sentences.collect(), plain.into_iter().map(|said| said.id).filter(|id| id != "tell-stood-back").collect())
}

fn repeated(sentences: &[Sentence]) -> Vec<&Sentence> {
    let mut seen = BTreeSet::new();
    sentences.iter().filter(|&sentence| !seen.insert(sentence)).collect()
}

/// The share of the later games' sentences that were in the game before each.
fn overlap(pairs: impl Iterator<Item = (Vec<Sentence>, Vec<Sentence>)>) -> f64 {
    let (mut all, mut by_stem) = (0, BTreeMap::<String, usize>::new());
    for (earlier, later) in pairs {
        let earlier = BTreeSet::from_iter(earlier);
        all += later.len();
        for (id, _) in later.iter().filter(|sentence| earlier.contains(sentence)) {
            *by_stem.entry(id.rsplit_once('-').unwrap().0.to_owned()).or_default() += 1;
        }
    }
    let mut worst = Vec::from_iter(&by_stem);
    worst.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    println!("most often heard before: {:?}", &worst[..worst.len().min(12)]);
    by_stem.values().sum::<usize>() as f64 / all as f64
}

#[test]
fn no_sentence_comes_twice_at_a_table_of_up_to_ten() {
    for language in Language::ALL {
        let (mut all, mut twice, mut stated) = (0, BTreeMap::<String, usize>::new(), BTreeMap::<String, usize>::new());
        for seed in 0..200 {
            let players = [10, 10, 8, 10, 6, 10, 3][usize::from(seed % 7)];
            let (sentences, plain) = sentences(&game(players, seed, language, Heard::default()));
            all += sentences.len();
            repeated(&sentences).into_iter().for_each(|(id, _)| *twice.entry(id.clone()).or_default() += 1);
            plain.into_iter().for_each(|stem| *stated.entry(stem).or_default() += 1);
        }
        println!("{language:?}: {all} sentences; only stated: {stated:?}");
        assert_eq!(twice, BTreeMap::new(), "{language:?}");
        // Gifts and proposals have no limit in the rules.
        stated.retain(|stem, _| !stem.starts_with("tell-gave") && stem != "tell-declined");
        assert!(stated.values().sum::<usize>() * 500 < all, "{language:?}: {stated:?}");
    }
}

#[test]
fn few_sentences_come_twice_at_a_table_of_twenty() {
    for language in Language::ALL {
        let (mut all, mut twice, mut stated) = (0, 0, 0);
        for seed in 0..200 {
            let (sentences, plain) = sentences(&game(20, seed, language, Heard::default()));
            (all, twice, stated) = (all + sentences.len(), twice + repeated(&sentences).len(), stated + plain.len());
        }
        println!("{language:?}: of {all} sentences {twice} came twice, and {stated} more facts were only stated");
        assert!(twice * 20 < all, "{language:?}");
    }
}

#[test]
fn little_of_a_game_is_heard_in_another_and_less_of_a_rematch() {
    for language in Language::ALL {
        // Four seeds on, the century and the manner of play are the same.
        let games: Vec<Specimen> = (0..204).map(|seed| game(8, seed, language, Heard::default())).collect();
        let told: Vec<_> = games.iter().map(|specimen| sentences(specimen).0).collect();
        let strangers = overlap(told.iter().cloned().zip(told[4..].iter().cloned()));
        let rematches = overlap((0..200).map(|seed| {
            let earlier = &games[usize::from(seed)];
            let rematch = game(8, seed + 4, language, heard(earlier.scene(), &earlier.history));
            (told[usize::from(seed)].clone(), sentences(&rematch).0)
        }));
        println!("{language:?}: {strangers:.3} of a game is heard in another, and {rematches:.3} of a rematch");
        assert!(strangers <= 0.3 && rematches < 0.1, "{language:?}");
    }
}

/// The counts above tell sentences apart by their lines, which holds only if no two lines share one.
#[test]
fn no_sentence_stands_in_two_lines() {
    for language in Language::ALL {
        let mut specimen = table(4, 0).descended(2);
        specimen.campaign.language = language;
        Seat::first(4).for_each(|seat| specimen.table()[seat].name = "N".into());
        let (cue, mut homes) = (Cue::new("", seat(0)).with(seat(2)), BTreeMap::new());
        let mut twins = Vec::new();
        for (id, text) in renderings(specimen.scene(), &cue) {
            for sentence in split(&text) {
                twins.extend(
                    homes.insert(sentence.to_owned(), id.clone()).filter(|home| *home != id).zip(Some(id.clone())),
                );
            }
        }
        assert!(homes.len() > 2000);
        assert_eq!(twins, []);
    }
}
