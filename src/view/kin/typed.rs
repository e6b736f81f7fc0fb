//! A relation and a name, as people type them.

use super::RELATIONS;
use crate::{
    campaign::{Gender, Rebuff, text::Field},
    view::{Words, plain},
};

pub(crate) struct Relative {
    pub(crate) relation: String,
    pub(crate) name: String,
    /// A guess, which a button corrects.
    pub(crate) gender: Gender,
}

/// «Тётка, Анна Ким», the other way round, or «тётка Анна Ким». None for what can only be a name.
pub(crate) fn relative(words: Words, typed: &str) -> Result<Option<Relative>, Rebuff> {
    let ready = |text: &str| {
        let text = text.trim().to_lowercase();
        (0..RELATIONS.len()).find(|&number| plain!(words, "kin-relation", number = number) == text)
    };
    let is_relation = |text: &str| ready(text).is_some() || text.trim().starts_with(char::is_lowercase);
    let typed = typed.trim();
    let parted = typed.split_once([',', ':', '—', '–', '\n']).or_else(|| typed.split_once(" - "));
    let spaced = || {
        typed
            .split_once(' ')
            .filter(|&(first, rest)| ready(first).is_some() || (is_relation(first) && !is_relation(rest)))
    };
    let Some((first, second)) = parted.or_else(spaced) else { return Ok(None) };
    let (relation, name) = if is_relation(second) && !is_relation(first) { (second, first) } else { (first, second) };
    let (relation, name) = (Field::Name.accept(relation)?, Field::Name.accept(name)?);
    let mut letters = relation.chars();
    let relation: String = letters.next().into_iter().flat_map(char::to_lowercase).chain(letters).collect();
    let is_among = |list: String| relation.split(' ').any(|word| list.split_whitespace().any(|it| it == word));
    let gender = match ready(&relation) {
        Some(number) => RELATIONS[number].0,
        None if is_among(plain!(words, "kin-men")) => Gender::Male,
        None if is_among(plain!(words, "kin-women")) || relation.ends_with(['а', 'я']) => Gender::Female,
        None => Gender::Male,
    };
    Ok(Some(Relative { relation, name, gender }))
}
