//! Lengths of time, quiet hours, zones and a name's cases as people type them. Every language's words are understood
//! in any campaign.

mod cases;
mod lengths;
mod quiet;
#[cfg(test)]
mod tests;
mod tokens;
mod zones;

pub(crate) use self::{
    cases::cases,
    lengths::{Reading, lengths},
    quiet::quiet,
    zones::zone,
};
use super::{Words, plain};
use crate::campaign::{Language, text::fold};

fn in_any_language<T>(look: impl Fn(Words) -> Option<T>) -> Option<T> {
    Language::ALL.into_iter().map(Words::of).find_map(look)
}

/// Whether a typed word is among those that a message lists.
fn is_listed(id: &str, word: &str) -> bool {
    let word = fold(word);
    in_any_language(|words| plain!(words, id).split_whitespace().any(|listed| listed == word).then_some(())).is_some()
}

/// In a message whose lines are a value and then its names, the value of that name.
fn look_up(id: &str, name: &str) -> Option<String> {
    let name = fold(name);
    in_any_language(|words| {
        plain!(words, id).lines().find_map(|line| {
            let (value, names) = line.split_once(' ')?;
            names.split_whitespace().any(|listed| listed == name).then(|| value.to_owned())
        })
    })
}
