//! A person's name.

use super::{Agreement, Case, endings};

pub(crate) fn person(name: &str, gender: Agreement, case: Case) -> String {
    name.split(' ').map(|word| endings::decline(word, gender, case)).collect::<Vec<_>>().join(" ")
}
