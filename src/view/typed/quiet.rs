//! Quiet hours: `23-9`, `с 23:00 до 09:00`, `11pm to 9am`.

use super::{
    is_listed,
    tokens::{Token, tokens},
};
use crate::campaign::{Quiet, Rebuff};

pub(crate) fn quiet(typed: &str) -> Result<Quiet, Rebuff> {
    let mut hours: Vec<i8> = Vec::new();
    for token in tokens(&typed.replace(":00", " ").replace(".00", " ")) {
        match (token, hours.last_mut()) {
            (Token::Number(digits), _) => {
                for hour in digits.split([',', '.', ':']) {
                    hours.push(hour.parse().map_err(|_| Rebuff::BadQuiet)?);
                }
            }
            (Token::Word(word), Some(hour @ 1..=11)) if is_listed("hours-after-noon", &word) => *hour += 12,
            (Token::Word(word), Some(hour @ 9..=12)) if is_listed("hours-of-night", &word) => *hour += 12,
            (Token::Word(word), Some(hour @ 12)) if is_listed("hours-before-noon", &word) => *hour = 0,
            (Token::Word(word), _) if is_listed("hours-midnight", &word) => hours.push(0),
            (Token::Word(word), _) if is_listed("hours-noon", &word) => hours.push(12),
            _ => {}
        }
    }
    let on_the_dial = |hour| if hour == 24 { 0 } else { hour };
    match hours[..] {
        [from, to] => Quiet { from: on_the_dial(from), to: on_the_dial(to) }.checked(),
        _ => Err(Rebuff::BadQuiet),
    }
}
