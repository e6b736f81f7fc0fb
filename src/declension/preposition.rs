//! The prepositions that change with the word after them.

use super::spelling::is_consonant;

/// «о Марке», «об Анне», «о Юне».
pub(crate) fn about(name: &str) -> &'static str {
    if first_word(name).to_lowercase().starts_with(|letter| "аиоуыэaeiou".contains(letter)) {
        "об"
    } else {
        "о"
    }
}

/// «с Анной», «со Степаном», «со Львом».
pub(crate) fn with(name: &str) -> &'static str {
    let word = first_word(name);
    // «с США»: an abbreviation is read letter by letter.
    let spelled = word.chars().count() <= 4 && word.chars().all(char::is_uppercase);
    let word = word.to_lowercase().replace('ь', "");
    let mut letters = word.chars();
    let crowded = match (letters.next(), letters.next(), letters.next()) {
        (Some('щ'), Some(_), _) => true,
        (Some('с' | 'з' | 'ш' | 'ж' | 'л' | 'р'), Some(second), _) => is_consonant(second),
        (Some('в'), Some('с' | 'т'), _) => true,
        (Some('м'), Some(second), Some(third)) => is_consonant(second) && is_consonant(third),
        _ => false,
    };
    if crowded && !spelled { "со" } else { "с" }
}

fn first_word(name: &str) -> &str {
    name.split(|sign: char| !sign.is_alphanumeric()).find(|word| !word.is_empty()).unwrap_or_default()
}
