//! Where Telegram would turn plain text into a link, and how to stop it.

/// Shows nothing, and ends a mention, a command or an address before it has begun.
pub(super) const JOINER: char = '\u{2060}';
/// Fewer digits in a row are no telephone and no bank card.
const NUMBER: usize = 7;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Autolink {
    Command,
    /// A mention, a hashtag, an address or a number to call.
    Other,
}

/// Each place where a joiner would stop a link. It errs towards too many: a needless joiner shows nothing.
pub(super) fn places(text: &str) -> impl Iterator<Item = (usize, Autolink)> {
    let mut digits = 0;
    text.char_indices().filter_map(move |(place, sign)| {
        digits = match sign {
            '0'..='9' => digits + 1,
            ' ' | '-' | '(' | ')' => digits,
            _ => 0,
        };
        if digits == NUMBER {
            digits = 1;
            return Some((place, Autolink::Other));
        }
        if !matches!(sign, '/' | '@' | '#' | '$' | ':' | '.') {
            return None;
        }
        let (before, after) = (&text[..place], &text[place + 1..]);
        let next = after.chars().next().filter(|&next| next != JOINER && !next.is_whitespace())?;
        let links = match sign {
            '/' => (next.is_ascii_alphanumeric() || next == '_') && !before.ends_with(continues_a_word),
            '$' => next.is_ascii_uppercase() || next.is_ascii_digit(),
            ':' => after.starts_with("//"),
            // `2.7%` is a number, and `1.2.3.4` an address.
            '.' if next.is_ascii_digit() => after.trim_start_matches(|it: char| it.is_ascii_digit()).starts_with('.'),
            // «конец.Начало» only lacks a space.
            '.' if !next.is_ascii() && next.is_uppercase() => !after[next.len_utf8()..].starts_with(char::is_lowercase),
            '.' => next.is_alphabetic(),
            _ => next == '_' || !next.is_ascii_punctuation(),
        };
        links.then_some((place + 1, if sign == '/' { Autolink::Command } else { Autolink::Other }))
    })
}

/// A slash after one of these begins no command, and may be part of an address.
fn continues_a_word(sign: char) -> bool {
    sign.is_ascii_alphanumeric() || matches!(sign, '_' | '/' | '<' | '>' | 'А'..='я')
}

/// The text with a joiner in each link of the kinds to be stopped.
pub(super) fn stop(text: &str, stopped: impl Fn(Autolink) -> bool) -> String {
    let (mut inert, mut copied) = (String::with_capacity(text.len()), 0);
    for (place, _) in places(text).filter(|&(_, kind)| stopped(kind)) {
        inert.push_str(&text[copied..place]);
        inert.push(JOINER);
        copied = place;
    }
    inert + &text[copied..]
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(text: &str, stopped: impl Fn(Autolink) -> bool) -> String {
        stop(text, stopped).replace(JOINER, "|")
    }

    #[test]
    fn every_kind_of_link_is_stopped() {
        for inert in [
            "@|anna /|begin",
            "#|война $|USD",
            "evil.|com, ПРИМЕР.|РФ",
            "tg:|//resolve",
            "1.|2.|3.4",
            "(/|begin)",
            "+7 916 12|3-45-67",
        ] {
            assert_eq!(shown(&inert.replace('|', ""), |_| true), inert);
            assert_eq!(places(&inert.replace('|', "\u{2060}")).count(), 0, "{inert}");
        }
    }

    #[test]
    fn ordinary_words_are_left_alone() {
        for text in ["Анна Ким", "2.7%", "Europe/Moscow", "и/или", "А. С. Грин", "забыть...", "конец.Начало", "21:00"]
        {
            assert_eq!(shown(text, |_| true), text);
        }
    }

    #[test]
    fn an_address_survives_when_only_commands_are_stopped() {
        let shown = shown("/leave https://example.org/a/b", |kind| kind == Autolink::Command);
        assert_eq!(shown, "/|leave https://example.org/a/b");
    }
}
