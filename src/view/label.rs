//! Fits a button's label to a phone's row by shortening the names in it.

use crate::campaign::text::{length, split};

/// The letters that a phone shows in a row of buttons, which share them equally.
pub(super) const ROW: usize = 36;
/// A name is never cut below this.
const LEAST: usize = 8;

/// How many buttons as long as this one a row holds.
pub(super) fn columns(label: &str) -> usize {
    (ROW / length(label).max(1)).max(1)
}

/// The label within a row. What gives way is any of `names` in it, so marks, odds and numbers stay whole.
pub(super) fn fit(label: String, names: &[String]) -> String {
    if length(&label) <= ROW {
        return label;
    }
    let pieces = pieces(&label, names);
    let within = |room| -> String {
        pieces.iter().map(|&(text, is_name)| if is_name { shorten(text, room, names) } else { text.into() }).collect()
    };
    let needed = |room: usize| -> usize {
        pieces.iter().map(|&(text, is_name)| if is_name { length(text).min(room) } else { length(text) }).sum()
    };
    match (LEAST..=ROW).rev().find(|&room| needed(room) <= ROW) {
        Some(room) => within(room),
        None => cut(&within(LEAST), ROW),
    }
}

/// The label in order, each piece with whether it is a name that may be shortened.
fn pieces<'a>(label: &'a str, names: &[String]) -> Vec<(&'a str, bool)> {
    let long = names.iter().filter(|name| length(name) > LEAST);
    match long.filter_map(|name| Some((name.len(), label.find(name.as_str())?))).max() {
        Some((size, start)) => {
            let (before, name, after) = (&label[..start], &label[start..start + size], &label[start + size..]);
            [pieces(before, names), vec![(name, true)], pieces(after, names)].concat()
        }
        None => vec![(label, false)],
    }
}

/// The name within `room`, in the plainest form that none of the other names would take.
fn shorten(name: &str, room: usize, names: &[String]) -> String {
    let others = || names.iter().filter(|other| *other != name);
    let plain = cut(name, room);
    if others().all(|other| cut(other, room) != plain) {
        return plain;
    }
    let telling = around_difference(name, room, names);
    if others().all(|other| around_difference(other, room, names) != telling) {
        return telling;
    }
    let number = format!(" {}", 1 + others().filter(|other| other.as_str() < name).count());
    cut(name, room - number.len()) + &number
}

fn cut(text: &str, room: usize) -> String {
    if length(text) <= room { text.to_owned() } else { format!("{}…", split(text, room - 1).0.trim_end()) }
}

/// The name's beginning, and then the place where it parts from the name most like it.
fn around_difference(name: &str, room: usize, names: &[String]) -> String {
    let shared = |other: &String| -> usize {
        name.chars().zip(other.chars()).take_while(|(own, other)| own == other).map(|(own, _)| own.len_utf8()).sum()
    };
    let parting = names.iter().filter(|other| *other != name).map(shared).max().unwrap_or(0);
    let word = name[..parting].trim_end().rfind([' ', '-']).map_or(0, |gap| gap + 1);
    let word = if name[..parting].ends_with(' ') && parting < name.len() { parting } else { word };
    let lead = name[word..parting].char_indices().rev().take(room / 4).last().map_or(parting, |(at, _)| word + at);
    let start = if length(&name[word..parting]) < room / 3 { word } else { lead };
    let end = cut(&name[start..], room - room / 3 - 1);
    let beginning = split(&name[..start], room - length(&end) - 1).0;
    format!("{}…{end}", beginning.trim_end())
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;

    fn fitted(pattern: &str, names: &[&str]) -> Vec<String> {
        let names: Vec<String> = names.iter().map(|&name| name.to_owned()).collect();
        names.iter().map(|name| fit(pattern.replace("{}", name), &names)).collect()
    }

    #[test]
    fn a_long_name_gives_way_to_the_mark_and_the_number() {
        assert_eq!(
            fitted("⚑ {} · 12", &["Анна Ким", "Александра Константиновна Преображенская"]),
            ["⚑ Анна Ким · 12", "⚑ Александра Константиновна Пр… · 12"]
        );
    }

    #[test]
    fn names_that_begin_alike_show_where_they_differ() {
        let names = ["Александра Константиновна Белая старшая", "Александра Константиновна Белая младшая"];
        assert_eq!(
            fitted("{} · тыл", &names),
            ["Александра Константино…старшая · тыл", "Александра Константино…младшая · тыл"]
        );
    }

    #[test]
    fn two_names_share_a_label() {
        let names = ["Александра Константиновна Преображенская".to_owned(), "Иннокентий Смоктуновский".to_owned()];
        assert_eq!(fit(names.join(" · "), &names), "Александра Конс… · Иннокентий Смок…");
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn different_names_fit_and_stay_different(
            names in prop::collection::hash_set("я{20}[аб]ю{6}( |🕊)?[аб]э{0,7}[аб]", 2..40),
            pattern in prop::sample::select(vec!["{} · тыл", "{} · близкий человек", "Выбрать ведущим: {}"]),
        ) {
            let labels = fitted(pattern, &names.iter().map(String::as_str).collect::<Vec<_>>());
            let (before, after) = pattern.split_once("{}").unwrap();
            for label in &labels {
                prop_assert!(length(label) <= ROW && label.starts_with(before) && label.ends_with(after), "{label}");
            }
            prop_assert_eq!(labels.iter().collect::<HashSet<_>>().len(), names.len(), "{:?}", labels);
        }
    }
}
