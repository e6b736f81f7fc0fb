//! A map of bounded size that forgets what was not used lately.

use std::{
    collections::HashMap,
    hash::Hash,
    mem,
    sync::{Mutex, MutexGuard, PoisonError},
};

/// It holds up to twice its room: the newer entries, and the older.
pub(crate) struct Recent<K, V> {
    room: usize,
    weigh: fn(&V) -> usize,
    generations: Mutex<Generations<K, V>>,
}

struct Generations<K, V> {
    newer: HashMap<K, V>,
    older: HashMap<K, V>,
    /// Of the newer.
    weight: usize,
}

impl<K: Eq + Hash, V> Recent<K, V> {
    /// With room for so many entries.
    pub(crate) fn new(room: usize) -> Self {
        Self::weighing(room, |_| 1)
    }

    pub(crate) fn weighing(room: usize, weigh: fn(&V) -> usize) -> Self {
        let generations = Generations { newer: HashMap::new(), older: HashMap::new(), weight: 0 };
        Self { room, weigh, generations: Mutex::new(generations) }
    }

    pub(crate) fn get(&self, key: &K) -> Option<V>
    where
        V: Clone,
    {
        let mut generations = self.generations();
        if let Some(value) = generations.newer.get(key) {
            return Some(value.clone());
        }
        let (key, value) = generations.older.remove_entry(key)?;
        self.insert(&mut generations, key, value.clone());
        Some(value)
    }

    pub(crate) fn take(&self, key: &K) -> Option<V> {
        let Generations { newer, older, weight } = &mut *self.generations();
        newer.remove(key).inspect(|value| *weight -= (self.weigh)(value)).or(older.remove(key))
    }

    pub(crate) fn put(&self, key: K, value: V) {
        self.insert(&mut self.generations(), key, value);
    }

    pub(crate) fn clear(&self) {
        *self.generations() = Generations { newer: HashMap::new(), older: HashMap::new(), weight: 0 };
    }

    fn insert(&self, Generations { newer, older, weight }: &mut Generations<K, V>, key: K, value: V) {
        if *weight >= self.room {
            (*older, *weight) = (mem::take(newer), 0);
        }
        *weight += (self.weigh)(&value);
        *weight -= newer.insert(key, value).as_ref().map_or(0, self.weigh);
    }

    fn generations(&self) -> MutexGuard<'_, Generations<K, V>> {
        self.generations.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_in_use_stays_and_the_rest_gives_way_by_weight() {
        let recent = Recent::weighing(10, |&weight| weight);
        (0..100).for_each(|_| recent.put(0, 4));
        for key in 1..100 {
            recent.put(key, 5);
            assert_eq!(recent.get(&0), Some(4));
        }
        assert_eq!([1, 90, 99, 99].map(|key| recent.take(&key)), [None, None, Some(5), None]);
    }
}
