//! Russian names in their six cases. Pure, and it needs nothing else in the crate. What the rules are unsure of stays
//! as it is.

mod endings;
mod person;
mod preposition;
mod side;

pub(crate) use person::person;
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

/// What a verb or an adjective agrees with: a gender, or the plural.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Agreement {
    Male,
    Female,
    Neuter,
    Many,
}
