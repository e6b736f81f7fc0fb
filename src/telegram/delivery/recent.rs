//! A map of bounded size that forgets what was not written lately.

use std::{
    collections::HashMap,
    hash::Hash,
    mem,
    sync::{Mutex, PoisonError},
};

/// The newer entries, and the older: up to `N` of each.
pub(super) struct Recent<K, V, const N: usize = 14_000>(Mutex<[HashMap<K, V>; 2]>);

impl<K: Eq + Hash, V, const N: usize> Recent<K, V, N> {
    pub(super) fn new() -> Self {
        Self(Mutex::default())
    }

    pub(super) fn take(&self, key: &K) -> Option<V> {
        let [newer, older] = &mut *self.0.lock().unwrap_or_else(PoisonError::into_inner);
        newer.remove(key).or(older.remove(key))
    }

    pub(super) fn put(&self, key: K, value: V) {
        let [newer, older] = &mut *self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if newer.len() >= N {
            *older = mem::take(newer);
        }
        newer.insert(key, value);
    }
}
