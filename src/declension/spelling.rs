//! Finds the words of a name among its emoji, quotes and dots, and writes their forms back as they were typed.

use super::{Case, endings::Paradigm};

/// A run of letters and digits outside quotes and brackets. A hyphen parts two words.
pub(super) struct Word<'a> {
    pub(super) start: usize,
    pub(super) typed: &'a str,
    pub(super) lower: String,
    /// A hyphen joins it to the word before.
    pub(super) hyphenated: bool,
    pub(super) dotted: bool,
}

impl Word<'_> {
    /// Written in Russian letters, and not an abbreviation without a vowel.
    pub(super) fn is_russian(&self) -> bool {
        self.lower.chars().all(is_russian) && syllables(&self.lower) > 0
    }

    pub(super) fn is_capitals(&self) -> bool {
        self.typed.chars().all(char::is_uppercase)
    }
}

/// There are none in a name with marks of stress, or with the letters of another Cyrillic alphabet.
pub(super) fn words(name: &str) -> Vec<Word<'_>> {
    let is_strange = |sign| matches!(sign, '\u{300}'..='\u{36f}' | '\u{400}'..='\u{52f}') && !is_russian(sign);
    if name.chars().any(is_strange) {
        return Vec::new();
    }
    let (mut words, mut rest) = (Vec::new(), name);
    while let Some(sign) = rest.chars().next() {
        let start = name.len() - rest.len();
        let before = &name[..start];
        let closers = match sign {
            '«' => "»",
            '"' | '“' | '„' => "\"”“",
            '(' => ")",
            '[' => "]",
            '\'' | '‘' if !before.ends_with(char::is_alphanumeric) => "'’",
            _ => "",
        };
        if sign.is_alphanumeric() {
            let (typed, after) = rest.split_at(rest.find(|sign: char| !sign.is_alphanumeric()).unwrap_or(rest.len()));
            let hyphenated = before.strip_suffix(['-', '‑', '–']).is_some_and(|it| it.ends_with(char::is_alphanumeric));
            words.push(Word { start, typed, lower: typed.to_lowercase(), hyphenated, dotted: after.starts_with('.') });
            rest = after;
        } else {
            rest = &rest[sign.len_utf8()..];
            rest = rest.split_once(|sign| closers.contains(sign)).map_or(rest, |(_, after)| after);
        }
    }
    words
}

/// The name with these of its words, given in order, in the case.
pub(super) fn rewrite<'a>(
    name: &str,
    changes: impl IntoIterator<Item = (&'a Word<'a>, Paradigm)>,
    case: Case,
) -> String {
    let (mut written, mut done) = (String::new(), 0);
    for (word, paradigm) in changes {
        let Some(form) = paradigm.form(case) else { continue };
        let shared = word.lower.chars().zip(form.chars()).take_while(|(old, new)| old == new).count();
        let ending: String = form.chars().skip(shared).collect();
        written.push_str(&name[done..word.start]);
        written.extend(word.typed.chars().take(shared));
        written.push_str(&if word.is_capitals() { ending.to_uppercase() } else { ending });
        done = word.start + word.typed.len();
    }
    written + &name[done..]
}

fn is_russian(sign: char) -> bool {
    matches!(sign, 'А'..='я' | 'ё' | 'Ё')
}

pub(super) fn is_vowel(letter: char) -> bool {
    "аеёиоуыэюя".contains(letter)
}

pub(super) fn is_consonant(letter: char) -> bool {
    "бвгджзклмнпрстфхцчшщ".contains(letter)
}

pub(super) fn syllables(word: &str) -> usize {
    word.chars().filter(|&letter| is_vowel(letter)).count()
}

/// The word without its last letters.
pub(super) fn cut(word: &str, letters: usize) -> &str {
    &word[..word.char_indices().rev().take(letters).last().map_or(word.len(), |(place, _)| place)]
}

/// `list` has spaces between its words.
pub(super) fn is_among(word: &str, list: &str) -> bool {
    list.split_ascii_whitespace().any(|listed| listed == word)
}

pub(super) fn ends_in(word: &str, endings: &str) -> bool {
    endings.split_ascii_whitespace().any(|ending| word.ends_with(ending))
}
