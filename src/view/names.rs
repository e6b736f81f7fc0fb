//! Ready-made names for wars and characters. All are fictional.

use rand::{
    RngExt, SeedableRng,
    seq::{IndexedRandom, SliceRandom},
};
use rand_chacha::ChaCha8Rng;

use super::{Words, plain, tap::digest};
use crate::{
    campaign::{Gender, Persona, Table, War},
    rules::{BySide, Seat},
};

pub(crate) const WARS: u8 = 6;

pub(crate) fn war(words: Words, number: u8) -> War {
    let text = plain!(words, "war", number = number % WARS);
    let mut names = text.split('|').map(|name| name.trim().to_owned());
    let mut next = || names.next().unwrap_or_default();
    War { title: next(), sides: BySide { a: next(), b: next() } }
}

/// The one that a new campaign opens with.
pub(crate) fn first_war(words: Words, flavour: u32) -> War {
    war(words, (flavour >> 24) as u8)
}

/// Each of the names that is ready-made, in the other language.
pub(crate) fn translated(own: &War, from: Words, to: Words) -> War {
    let names = |war: War| [war.title, war.sides.a, war.sides.b];
    let pairs: Vec<_> =
        (0..WARS).flat_map(|number| names(war(from, number)).into_iter().zip(names(war(to, number)))).collect();
    let translate = |name: String| pairs.iter().find(|(old, _)| *old == name).map_or(name, |(_, new)| new.clone());
    let [title, a, b] = names(own.clone()).map(translate);
    War { title, sides: BySide { a, b } }
}

fn list(text: &str) -> Vec<&str> {
    text.split_whitespace().collect()
}

/// Enough for the largest table, with no given name or surname twice.
pub(crate) fn personas(words: Words, flavour: u32) -> Vec<Persona> {
    let rng = &mut ChaCha8Rng::seed_from_u64(flavour.into());
    let (given, surnames) =
        (Gender::ALL.map(|gender| plain!(words, "names", gender = gender)), plain!(words, "surnames"));
    let mut people: Vec<_> = given
        .iter()
        .zip(Gender::ALL)
        .flat_map(|(names, gender)| list(names).into_iter().map(move |name| (name, gender)))
        .collect();
    let mut surnames = list(&surnames);
    people.shuffle(rng);
    surnames.shuffle(rng);
    let persona = |((name, gender), surname)| Persona { name: format!("{name} {surname}"), gender };
    people.into_iter().zip(surnames).map(persona).collect()
}

/// A name that nobody at the table bears, this seat included.
pub(crate) fn another(words: Words, flavour: u32, table: &Table, seat: Seat, gender: Gender) -> String {
    let rng = &mut ChaCha8Rng::seed_from_u64(u64::from(flavour) << 32 | u64::from(digest(&table[seat].name)));
    let (given, surnames) = (plain!(words, "names", gender = gender), plain!(words, "surnames"));
    let (given, surnames) = (list(&given), list(&surnames));
    loop {
        let name = format!("{} {}", given.choose(rng).unwrap_or(&""), surnames[rng.random_range(..surnames.len())]);
        if name != table[seat].name && !table.is_taken(&name, seat) {
            return name;
        }
    }
}

/// Whether the bot could have made this name for this gender.
pub(crate) fn is_ready_made(words: Words, name: &str, gender: Gender) -> bool {
    name.split_once(' ').is_some_and(|(given, surname)| {
        list(&plain!(words, "names", gender = gender)).contains(&given)
            && list(&plain!(words, "surnames")).contains(&surname)
    })
}
