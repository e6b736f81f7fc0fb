//! Deadlines: `вечер`, `12ч 3ч`, `1ч30м`, `1,5 часа`, `half an hour`.

use super::{
    is_listed, look_up,
    tokens::{Token, tokens},
};
use crate::campaign::{DAY, HOUR, Lengths, MINUTE, Rebuff, Seconds};

const WEEK: Seconds = 7 * DAY;

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Reading {
    /// None for a game without deadlines.
    pub(crate) lengths: Option<Lengths>,
    /// `1ч 30м` is two deadlines, but may have been meant as one.
    pub(crate) doubtful: bool,
}

/// What stands between two terms, from the closest to the widest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Gap {
    None,
    Space,
    Comma,
}

/// A number with its unit.
struct Term {
    gap: Gap,
    count: f64,
    unit: Seconds,
}

/// A ready-made pace by name; or the long deadline, then maybe the short one, then maybe the one for writing.
pub(crate) fn lengths(typed: &str) -> Result<Reading, Rebuff> {
    let ready = [("paces-days", Some(Lengths::DAYS)), ("paces-evening", Some(Lengths::EVENING)), ("paces-none", None)];
    if let Some((_, lengths)) = ready.into_iter().find(|(id, _)| is_listed(id, typed)) {
        return Ok(Reading { lengths, doubtful: false });
    }
    let terms = terms(&tokens(typed)).ok_or(Rebuff::BadPace)?;
    // Whoever parts deadlines by commas does not also part them by spaces.
    let parting = if terms.iter().skip(1).any(|term| term.gap == Gap::Comma) { Gap::Comma } else { Gap::Space };
    let deadlines = terms.chunk_by(|left, right| right.gap < parting && right.unit < left.unit);
    let seconds = |terms: &[Term]| terms.iter().map(|term| term.count * term.unit as f64).sum::<f64>().round();
    let deadlines: Vec<Seconds> = deadlines.map(|terms| seconds(terms) as Seconds).collect();
    let doubtful = terms.array_windows().any(|[left, right]| {
        parting == Gap::Space && right.gap == Gap::Space && right.count * (right.unit as f64) < left.unit as f64
    });
    Ok(Reading { lengths: Some(Lengths::of(&deadlines)?), doubtful })
}

fn terms(tokens: &[Token]) -> Option<Vec<Term>> {
    let mut reader = Reader { terms: Vec::new(), gap: Gap::None, count: None };
    for (place, token) in tokens.iter().enumerate() {
        let rest = &tokens[place + 1..];
        match token {
            Token::Number(digits) => reader.number(digits, rest)?,
            Token::Word(word) => reader.word(word, rest)?,
            _ if reader.count.is_some() => {}
            Token::Sign('-' | '.' | ',') if reader.terms.is_empty() => return None,
            Token::Sign(',' | ';' | '/' | '\n') => reader.gap = Gap::Comma,
            // The full stop of an abbreviation: `1ч.30м.`
            Token::Sign('.') => {}
            Token::Space | Token::Sign(_) => reader.gap = reader.gap.max(Gap::Space),
        }
    }
    reader.count.is_none().then_some(reader.terms)
}

/// Its methods give `None` for what cannot be read.
struct Reader {
    terms: Vec<Term>,
    gap: Gap,
    /// A number that waits for its unit.
    count: Option<f64>,
}

impl Reader {
    fn number(&mut self, digits: &str, rest: &[Token]) -> Option<()> {
        let count = decimal(digits).filter(|_| self.count.is_none())?;
        // `1ч30` leaves out the smaller unit.
        match self.terms.last().and_then(|last| smaller(last.unit)) {
            Some(unit) if self.gap == Gap::None && !begins_with_unit(rest) => self.push(count, unit),
            _ => self.count = Some(count),
        }
        Some(())
    }

    fn word(&mut self, word: &str, rest: &[Token]) -> Option<()> {
        // `с` is a second, but not in `2 с половиной часа`.
        if is_listed("words-between", word) && next_word(rest).is_some_and(|next| is_listed("words-and-a-half", next)) {
            return Some(());
        }
        if let Some((count, unit)) = counted(self.count, word) {
            self.push(count, unit);
        } else if is_listed("words-and-a-half", word) {
            match self.count {
                None if !begins_with_unit(rest) => self.terms.last_mut()?.count += 0.5,
                whole => self.count = Some(whole.unwrap_or_default() + 0.5),
            }
        } else if let Some(number) = look_up("words-numbers", word).and_then(|number| number.parse::<f64>().ok()) {
            self.count = Some(match self.count {
                None => number,
                Some(tens) if tens >= 20.0 && tens % 10.0 == 0.0 && number < 10.0 => tens + number,
                Some(_) => return None,
            });
        } else if !is_listed("words-between", word) {
            return None;
        }
        Some(())
    }

    fn push(&mut self, count: f64, unit: Seconds) {
        self.terms.push(Term { gap: self.gap, count, unit });
        (self.gap, self.count) = (Gap::None, None);
    }
}

/// The term that this word ends: `2 часа`, a bare `сутки`, or `полчаса`.
fn counted(count: Option<f64>, word: &str) -> Option<(f64, Seconds)> {
    if let Some(unit) = unit(word) {
        return Some((count.or_else(|| is_listed("units-alone", word).then_some(1.0))?, unit));
    }
    let halves = word.char_indices().map(|(place, _)| word.split_at(place));
    let half = halves.filter(|(half, _)| is_listed("words-half", half)).find_map(|(_, rest)| unit(rest));
    half.filter(|_| count.is_none()).map(|unit| (0.5, unit))
}

/// The word that comes next, past spaces and such words as `an`.
fn next_word(rest: &[Token]) -> Option<&str> {
    let is_filler = |word| is_listed("words-between", word) && unit(word).is_none();
    let mut words = rest.iter().filter(|token| **token != Token::Space).map_while(|token| match token {
        Token::Word(word) => Some(word.as_str()),
        _ => None,
    });
    words.find(|word| !is_filler(word))
}

fn begins_with_unit(rest: &[Token]) -> bool {
    next_word(rest).and_then(unit).is_some()
}

fn unit(word: &str) -> Option<Seconds> {
    let units =
        [("units-day", DAY), ("units-hour", HOUR), ("units-minute", MINUTE), ("units-second", 1), ("units-week", WEEK)];
    units.into_iter().find(|(id, _)| is_listed(id, word)).map(|(_, length)| length)
}

fn smaller(unit: Seconds) -> Option<Seconds> {
    [(DAY, HOUR), (HOUR, MINUTE), (MINUTE, 1)].into_iter().find(|pair| pair.0 == unit).map(|pair| pair.1)
}

/// `1,440` is a fraction to some and a thousand to others, so it is neither.
fn decimal(digits: &str) -> Option<f64> {
    let plain = digits.split_once(['.', ',']).is_none_or(|(_, fraction)| fraction.len() <= 2);
    digits.replace(',', ".").parse().ok().filter(|_| plain)
}
