//! A JSON object whose fields are parsed only when asked for.

use std::{
    borrow::{Borrow, Cow},
    collections::BTreeMap,
};

use serde::Deserialize;
use serde_json::value::RawValue;

#[derive(Default, Deserialize)]
pub(super) struct Object<'a>(#[serde(borrow)] BTreeMap<Name<'a>, &'a RawValue>);

/// serde would copy a bare `Cow` in a map.
#[derive(PartialEq, Eq, PartialOrd, Ord, Deserialize)]
struct Name<'a>(#[serde(borrow)] Cow<'a, str>);

impl Borrow<str> for Name<'_> {
    fn borrow(&self) -> &str {
        &self.0
    }
}

impl<'a> Object<'a> {
    /// A field of an unexpected type is as good as absent.
    pub(super) fn get<T: Deserialize<'a>>(&self, name: &str) -> Option<T> {
        serde_json::from_str(self.0.get(name)?.get()).ok()
    }

    pub(super) fn flag(&self, name: &str) -> bool {
        self.get(name).unwrap_or(false)
    }

    pub(super) fn has_any(&self, names: &[&str]) -> bool {
        names.iter().any(|&name| self.0.contains_key(name))
    }

    pub(super) fn list(&self, name: &str) -> impl Iterator<Item = Self> + use<'a> {
        let items: Vec<&RawValue> = self.get(name).unwrap_or_default();
        items.into_iter().filter_map(|item| serde_json::from_str(item.get()).ok())
    }

    pub(super) fn names(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(|name| &*name.0)
    }
}
