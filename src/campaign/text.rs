//! What people type: how it is tidied, and how long it may be.

use unicode_normalization::UnicodeNormalization;

use super::{Prose, Rebuff, Style};

/// The longest address of a link, in bytes.
const ADDRESS_LIMIT: usize = 1000;

/// A kind of typed text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Field {
    /// Of a character or a side.
    Name,
    Title,
    Story,
    Temper,
    Post,
    LastWords,
    Epilogue,
    Reply,
    Letter,
    /// A premise, a part's opening or the host's tale.
    Lore,
    SideLore,
    Speech,
    /// A line to a choice, in its player's own words.
    Remark,
    /// A side's list of names.
    Names,
    /// The host's, on a sheet that is returned.
    Note,
    Keepsake,
}

impl Field {
    pub(crate) fn limit(self) -> usize {
        match self {
            Self::Name => 40,
            Self::Title | Self::Keepsake => 60,
            Self::Remark => 300,
            Self::Temper | Self::SideLore => 500,
            Self::LastWords | Self::Speech => 1000,
            Self::Note => 1000,
            Self::Story => 2000,
            Self::Letter => 3000,
            Self::Names | Self::Epilogue | Self::Reply => 3000,
            Self::Post | Self::Lore => 10_000,
        }
    }

    /// The text as it is kept. Names and titles are one line with a letter or a digit in it.
    pub(crate) fn accept(self, typed: &str) -> Result<String, Rebuff> {
        let text = if matches!(self, Self::Name | Self::Title | Self::Keepsake) {
            Some(one_line(typed)).filter(|line| line.chars().any(char::is_alphanumeric)).ok_or(Rebuff::NoLetters)?
        } else {
            let text: String = typed.chars().filter(|&sign| !is_hidden(sign)).collect();
            let visible = text.chars().any(|sign| !sign.is_whitespace() && !is_joiner(sign));
            visible.then(|| text.trim().to_owned()).ok_or(Rebuff::Blank)?
        };
        self.holds(length(&text))?;
        Ok(text)
    }

    /// The same for a text that keeps its marks. One with a picture needs no words.
    pub(crate) fn accept_prose(self, typed: &Prose) -> Result<Prose, Rebuff> {
        let prose = typed.rewritten(|_, sign, text| text.extend(Some(sign).filter(|&sign| !is_hidden(sign)))).trimmed();
        if prose.pictures.is_empty() {
            self.accept(prose.text())?;
        }
        self.holds(prose.length())?;
        let short = |style: &Style| !matches!(style, Style::Link(url) if url.len() > ADDRESS_LIMIT);
        Rebuff::LongAddress { limit: ADDRESS_LIMIT }.unless(prose.marks().iter().all(|mark| short(&mark.style)))?;
        Ok(prose)
    }

    pub(super) fn holds(self, length: usize) -> Result<(), Rebuff> {
        if length <= self.limit() { Ok(()) } else { Err(Rebuff::TooLong { length, limit: self.limit() }) }
    }
}

/// In UTF-16 units, as Telegram counts.
pub(crate) fn length(text: &str) -> usize {
    text.encode_utf16().count()
}

/// The longest beginning within `limit`, and the rest.
pub(crate) fn split(text: &str, limit: usize) -> (&str, &str) {
    let mut used = 0;
    let end = text.char_indices().find(|(_, sign)| {
        used += sign.len_utf16();
        used > limit
    });
    text.split_at(end.map_or(text.len(), |(place, _)| place))
}

/// The longest beginning within `limit` that ends with a whole word, if it has several.
pub(crate) fn first_words(text: &str, limit: usize) -> &str {
    let (start, rest) = split(text, limit);
    start.rsplit_once(char::is_whitespace).filter(|_| !rest.is_empty()).map_or(start, |(words, _)| words)
}

/// A Telegram account's name, fit for a list of forty.
pub(crate) fn nickname(name: &str) -> String {
    let line = one_line(name);
    let short = split(&line, 24).0.trim_end();
    if short.chars().all(is_joiner) { "?".to_owned() } else { short.to_owned() }
}

/// Names that fold to the same string are the same name.
pub(crate) fn fold(name: &str) -> String {
    let letters = name.nfkc().flat_map(char::to_lowercase).filter(|&sign| sign.is_alphanumeric() && !is_hidden(sign));
    letters.map(|letter| if letter == 'ё' { 'е' } else { letter }).collect()
}

/// A whole number of wealth, as in `5`, `+5` or `5.`.
pub(crate) fn amount(typed: &str) -> Result<i32, Rebuff> {
    let digits: String = one_line(typed).nfkc().collect();
    let amount: u16 = digits.trim_end_matches(['.', '!']).parse().map_err(|_| Rebuff::NotANumber)?;
    Ok(amount.into())
}

/// FNV-1a: short, and the same under every release of the standard library.
pub(crate) fn checksum(bytes: impl Iterator<Item = u8>) -> u32 {
    bytes.fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

pub(crate) fn one_line(typed: &str) -> String {
    let words = typed.split_whitespace().map(|word| word.nfc().filter(|&sign| !is_hidden(sign)).collect::<String>());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// Signs that show nothing, or that turn the text around them.
fn is_hidden(sign: char) -> bool {
    (sign.is_control() && sign != '\n' && sign != '\t')
        || matches!(
            sign,
            '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}' | '\u{180e}'
        )
        || matches!(sign, '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}')
        || matches!(sign, '\u{2800}' | '\u{3164}' | '\u{feff}' | '\u{ffa0}' | '\u{fffe}' | '\u{ffff}')
}

/// Invisible alone, but emoji and some scripts need them.
fn is_joiner(sign: char) -> bool {
    matches!(sign, '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_one_visible_line() {
        assert_eq!(Field::Name.accept("  Пётр \n\u{202e}Ким 🕊 ").as_deref(), Ok("Пётр Ким 🕊"));
        for invisible in ["", " ", "\u{3164}", "\u{200b}\u{200d}", "\u{2800}", "…"] {
            assert_eq!(Field::Name.accept(invisible), Err(Rebuff::NoLetters), "{invisible:?}");
        }
        assert_eq!(Field::Name.accept(&"я".repeat(41)), Err(Rebuff::TooLong { length: 41, limit: 40 }));
    }

    #[test]
    fn case_spaces_and_yo_do_not_make_another_name() {
        assert_eq!(fold("ПЁТР  Ким"), fold("петр-ким"));
        assert_eq!(fold("Пе\u{308}тр"), fold("Петр"));
        assert_ne!(fold("Пётр"), fold("Петра"));
    }

    #[test]
    fn an_amount_is_a_whole_number() {
        for five in ["5", " +5 ", "05", "5.", "５"] {
            assert_eq!(amount(five), Ok(5), "{five:?}");
        }
        for other in ["пять", "-5", "5,5", "5 5", "", "99999999999"] {
            assert_eq!(amount(other), Err(Rebuff::NotANumber), "{other:?}");
        }
    }

    #[test]
    fn a_split_never_cuts_a_sign() {
        assert_eq!(split("а🕊б", 2), ("а", "🕊б"));
        assert_eq!(split("а🕊б", 4), ("а🕊б", ""));
    }
}
