//! The names that a host has pasted for one side.

use serde::{Deserialize, Serialize};

use super::{
    Gender, Rebuff,
    text::{self, Field, fold},
};

/// The most names of all kinds in one list.
pub(crate) const NAME_LIMIT: usize = 200;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct NameList {
    /// A name of one word is a first name, and takes a surname. A longer one is used whole.
    pub(crate) people: Vec<(String, Gender)>,
    pub(crate) surnames: Vec<Surname>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Surname {
    pub(crate) male: String,
    pub(crate) female: String,
}

impl Surname {
    pub(crate) fn of(&self, gender: Gender) -> &str {
        match gender {
            Gender::Male => &self.male,
            Gender::Female => &self.female,
        }
    }
}

impl NameList {
    pub(crate) fn len(&self) -> usize {
        self.people.len() + self.surnames.len()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub(crate) fn names(&self, gender: Gender) -> impl Iterator<Item = &str> {
        self.people.iter().filter(move |person| person.1 == gender).map(|(name, _)| name.as_str())
    }

    /// With more names in it. One that is here already is replaced, which is how a wrong guess is corrected.
    pub(crate) fn with(mut self, more: Self) -> Result<Self, Rebuff> {
        for (name, gender) in more.people {
            self.strike(&name);
            self.people.push((name, gender));
        }
        for surname in more.surnames {
            self.strike(&surname.male);
            self.strike(&surname.female);
            self.surnames.push(surname);
        }
        Rebuff::TooManyNames { count: self.len(), limit: NAME_LIMIT }.unless(self.len() <= NAME_LIMIT)?;
        let names = self.people.iter().map(|(name, _)| name).chain(self.surnames.iter().map(|surname| &surname.male));
        Field::Names.holds(names.map(|name| text::length(name)).sum())?;
        Ok(self)
    }

    fn strike(&mut self, name: &str) {
        let name = fold(name);
        self.people.retain(|(old, _)| fold(old) != name);
        self.surnames.retain(|old| fold(&old.male) != name);
    }
}
