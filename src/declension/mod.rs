//! Russian names in their six cases. Pure, and it needs nothing else in the crate. What the rules are unsure of stays
//! as it is.

mod endings;
mod nouns;
mod person;
mod preposition;
mod side;
mod spelling;
#[cfg(test)]
mod tests;

pub(crate) use person::{person, surname};
pub(crate) use preposition::{about, with};
pub(crate) use side::{side, side_agreement};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Case {
    Nominative,
    Genitive,
    Dative,
    Accusative,
    Instrumental,
    Prepositional,
}

impl Case {
    /// All but the nominative, in the order taught at school.
    pub(crate) const OBLIQUE: [Self; 5] =
        [Self::Genitive, Self::Dative, Self::Accusative, Self::Instrumental, Self::Prepositional];

    /// Its place in [`Self::OBLIQUE`].
    pub(crate) fn place(self) -> Option<usize> {
        (self as usize).checked_sub(1)
    }
}

/// What a verb or an adjective agrees with: a gender, or the plural.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Agreement {
    Male,
    Female,
    Neuter,
    Many,
}
