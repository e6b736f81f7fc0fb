//! A family's surname, as it passes to a relative or an heir.

use super::{Namer, roots};
use crate::{
    campaign::{Forebear, Gender, text::Field},
    declension::{self, Agreement},
    rules::Side,
};

/// A man's and a woman's, for a surname that is in no list.
const ENDINGS: [(&str, &str); 9] = [
    ("ов", "ова"),
    ("ев", "ева"),
    ("ёв", "ёва"),
    ("ин", "ина"),
    ("ын", "ына"),
    ("кий", "кая"),
    ("ый", "ая"),
    ("ой", "ая"),
    ("ий", "яя"),
];

fn surname(name: &str, gender: Gender) -> Option<&str> {
    declension::surname(name, if gender == Gender::Male { Agreement::Male } else { Agreement::Female })
}

impl Namer<'_> {
    /// The first word of `name` with the elder's surname. If the elder has none, `name` stays.
    pub(super) fn of_family(&self, name: String, gender: Gender, side: Side, elder: (&str, Gender)) -> String {
        let Some(surname) = surname(elder.0, elder.1) else { return name };
        let listed = self.sources(side).flat_map(|list| list.surnames).find(|it| it.of(elder.1) == surname);
        let regular = ENDINGS.iter().find_map(|&(male, female)| {
            let [from, to] = [elder.1, gender].map(|it| if it == Gender::Male { male } else { female });
            surname.strip_suffix(from).filter(|root| root.chars().count() > 2).map(|root| format!("{root}{to}"))
        });
        let surname = listed.map(|it| it.of(gender).to_owned()).or(regular).unwrap_or_else(|| surname.to_owned());
        let given = name.split(' ').next().unwrap_or_default();
        Field::Name.accept(&format!("{given} {surname}")).unwrap_or(name)
    }

    /// What the name of one of the family becomes when the parent's has been erased. None if it owes nothing to that.
    pub(crate) fn following(&self, name: &str, gender: Gender, old: &Forebear, new: &Forebear) -> Option<String> {
        let is_survivor = |parent: &Forebear| parent.survivor.as_ref().is_some_and(|survivor| survivor.name == name);
        let kept: Vec<String> = roots(&new.name).collect();
        let gone: Vec<String> =
            surname(&old.name, old.gender).into_iter().flat_map(roots).filter(|root| !kept.contains(root)).collect();
        let is_gone = |word: &str| roots(word).any(|root| gone.contains(&root));
        let given = match is_survivor(old) && new.survivor.is_none() {
            true => None,
            false if is_gone(name) => name.split(' ').find(|word| !is_gone(word)),
            false => return None,
        };
        let own = given.map_or_else(|| self.fresh(new.side, gender), str::to_owned);
        Some(self.of_family(own, gender, new.side, (&new.name, new.gender)))
    }
}
