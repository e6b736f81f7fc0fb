//! The endings of nouns.

use super::{Agreement, Case};

pub(super) fn decline(word: &str, agreement: Agreement, case: Case) -> String {
    let Some(last) = word.chars().last().filter(|_| case != Case::Nominative) else { return word.to_owned() };
    let stem = &word[..word.len() - last.len_utf8()];
    let (stem, endings) = match last {
        'а' if stem.ends_with(['г', 'к', 'х', 'ж', 'ш', 'ч', 'щ']) => (stem, ["и", "е", "у", "ой", "е"]),
        'а' => (stem, ["ы", "е", "у", "ой", "е"]),
        'я' if stem.ends_with('и') => (stem, ["и", "и", "ю", "ей", "и"]),
        'я' => (stem, ["и", "е", "ю", "ей", "е"]),
        _ if agreement != Agreement::Male => return word.to_owned(),
        'й' | 'ь' => (stem, ["я", "ю", "я", "ем", "е"]),
        _ if "бвгджзклмнпрстфхцчшщ".contains(last) => (word, ["а", "у", "а", "ом", "е"]),
        _ => return word.to_owned(),
    };
    format!("{stem}{}", endings[case as usize - 1])
}
