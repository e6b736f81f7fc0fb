//! A side's name: adjectives, the noun that they agree with, and whatever follows it unchanged.

use super::{
    Agreement, Case,
    endings::{self, Paradigm},
    nouns,
    spelling::{self, Word, cut, ends_in, is_among, is_vowel, syllables},
};

/// The stems of adjectives like «волчий, волчья».
const POSSESSIVE: &str = "волч медвеж лис птич казач рыбач пастуш охотнич разбойнич бож трет";
const NUMERALS: &str = "два две три четыре пять шесть семь восемь девять десять двенадцать сто";
/// Words that open something other than a noun phrase.
const OPENERS: &str = "за против без из для под над на по не мы вы они те все наши";

struct Phrase<'a> {
    agreement: Agreement,
    /// Empty if the rules are unsure.
    changes: Vec<(&'a Word<'a>, Paradigm)>,
}

pub(crate) fn side(name: &str, case: Case) -> String {
    spelling::rewrite(name, phrase(&spelling::words(name)).changes, case)
}

pub(crate) fn side_agreement(name: &str) -> Agreement {
    phrase(&spelling::words(name.trim_start_matches(['«', '"', '“', '„']))).agreement
}

fn phrase<'a>(words: &'a [Word<'a>]) -> Phrase<'a> {
    let unsure = |agreement| Phrase { agreement, changes: Vec::new() };
    // Only the last half of «Северо-Запад» changes.
    let parts: Vec<&Word> = words.chunk_by(|_, next| next.hyphenated).filter_map(<[Word]>::last).collect();
    let Some(first) = parts.first() else { return unsure(Agreement::Male) };
    if is_among(&first.lower, NUMERALS) || is_among(&first.lower, OPENERS) {
        return unsure(Agreement::Many);
    }
    let known = adjective(&first.lower).filter(|_| parts.len() > 1 || !first.lower.ends_with("ой"));
    let agrees = |word: &Word| known.is_some() && adjective(&word.lower) == known;
    let count = parts.iter().take_while(|word| agrees(word)).count();
    // «Северный конвой» ends in a noun.
    let count = count - usize::from(count == parts.len() && parts[count - 1].lower.ends_with("ой"));
    let (adjectives, rest) = parts.split_at(count);
    let head = rest.first().copied().filter(|word| word.lower != "и");
    let agreement = head.map_or(known.unwrap_or(Agreement::Male), |head| nouns::agreement(&head.lower, known));

    let is_abbreviation = |word: &Word| word.is_capitals() && word.lower.chars().count() <= 4 && known.is_none();
    let (noun, animate) = match head {
        None => (None, true),
        Some(head) if !head.is_russian() || head.dotted && rest.len() > 1 || is_abbreviation(head) => {
            return unsure(agreement);
        }
        Some(head) => match nouns::declension(&head.lower, known) {
            Some((paradigm, animate)) => (Some((head, paradigm)), animate),
            None => return unsure(agreement),
        },
    };
    let inanimate = agreement == Agreement::Neuter || (!animate && agreement != Agreement::Female);
    let declined = |word: &'a Word<'a>| {
        let decline = if is_among(cut(&word.lower, 2), POSSESSIVE) { endings::possessive } else { endings::adjective };
        (word, decline(&word.lower, agreement).inanimate_if(inanimate))
    };
    let mut changes: Vec<_> = adjectives.iter().copied().map(declined).chain(noun).collect();
    match rest[usize::from(head.is_some())..] {
        // «Земля Обетованная». Other endings may be a genitive's: «Лига Наций».
        [word] if ends_in(&word.lower, "ый ский ая ое ые") && adjective(&word.lower) == Some(agreement) => {
            changes.push(declined(word));
        }
        [and, ..] if and.lower == "и" => {
            let after = words.iter().position(|word| std::ptr::eq(word, and)).map_or(words.len(), |place| place + 1);
            let second = phrase(&words[after..]);
            if second.changes.is_empty() {
                return unsure(Agreement::Many);
            }
            changes.extend(second.changes);
            return Phrase { agreement: Agreement::Many, changes };
        }
        _ => {}
    }
    Phrase { agreement, changes }
}

/// What the word agrees with, if it has the shape of an adjective.
fn adjective(word: &str) -> Option<Agreement> {
    let stem = cut(word, 2);
    // «Верхние» and «Синие», but not «Сопротивление».
    let soft = stem.ends_with(['г', 'к', 'х', 'ж', 'ч', 'ш', 'щ'])
        || stem == "син"
        || stem.strip_suffix('н').is_some_and(|before| !before.ends_with(is_vowel));
    let possessive = is_among(stem, POSSESSIVE);
    match &word[stem.len()..] {
        _ if (syllables(stem) == 0 && stem != "зл") || is_among(word, "оружие величие") => None,
        "ый" | "ой" => Some(Agreement::Male),
        "ий" if soft || possessive => Some(Agreement::Male),
        "ая" | "яя" => Some(Agreement::Female),
        "ья" if possessive => Some(Agreement::Female),
        "ое" | "ее" => Some(Agreement::Neuter),
        "ье" if possessive => Some(Agreement::Neuter),
        "ые" => Some(Agreement::Many),
        "ие" if soft => Some(Agreement::Many),
        "ьи" if possessive => Some(Agreement::Many),
        _ => None,
    }
}
