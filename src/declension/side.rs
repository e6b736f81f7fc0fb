//! A side's name.

use super::{Agreement, Case};

pub(crate) fn side(name: &str, _: Case) -> String {
    name.to_owned()
}

pub(crate) fn side_agreement(name: &str) -> Agreement {
    match name.split(' ').next().unwrap_or(name) {
        word if word.ends_with("ые") || word.ends_with("ие") => Agreement::Many,
        word if word.ends_with(['а', 'я']) => Agreement::Female,
        word if word.ends_with(['о', 'е']) => Agreement::Neuter,
        _ => Agreement::Male,
    }
}
