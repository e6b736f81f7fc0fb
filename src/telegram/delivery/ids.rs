//! Messages' ids in little room, since the schedule may hold hundreds of thousands.

use std::collections::HashMap;

use crate::store::OutgoingId;

/// An `Option<OutgoingId>` in half the bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct MaybeId(i64);

impl MaybeId {
    pub(super) const NONE: Self = Self(i64::MIN);

    pub(super) fn get(self) -> Option<OutgoingId> {
        (self != Self::NONE).then_some(OutgoingId(self.0))
    }
}

impl Default for MaybeId {
    fn default() -> Self {
        Self::NONE
    }
}

impl From<Option<OutgoingId>> for MaybeId {
    fn from(id: Option<OutgoingId>) -> Self {
        id.map_or(Self::NONE, |id| Self(id.0))
    }
}

/// A commit's messages have consecutive ids, so most of them share one word of bits.
#[derive(Default)]
pub(super) struct IdSet(HashMap<i64, u64>);

impl IdSet {
    pub(super) fn contains(&self, id: OutgoingId) -> bool {
        let (word, bit) = place(id);
        self.0.get(&word).is_some_and(|bits| bits & bit != 0)
    }

    /// False if it was there already.
    pub(super) fn insert(&mut self, id: OutgoingId) -> bool {
        let (word, bit) = place(id);
        let bits = self.0.entry(word).or_default();
        std::mem::replace(bits, *bits | bit) & bit == 0
    }

    pub(super) fn remove(&mut self, id: OutgoingId) {
        let (word, bit) = place(id);
        if let Some(rest) = self.0.remove(&word).map(|bits| bits & !bit).filter(|&rest| rest != 0) {
            self.0.insert(word, rest);
        }
    }
}

fn place(id: OutgoingId) -> (i64, u64) {
    (id.0 >> 6, 1 << (id.0 & 63))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neighbouring_ids_come_and_go_one_by_one_and_leave_nothing_behind() {
        let (mut set, ids) = (IdSet::default(), (60..140).map(OutgoingId));
        assert!(ids.clone().all(|id| !set.contains(id) && set.insert(id) && !set.insert(id)));
        for id in ids {
            assert!(set.contains(id));
            set.remove(id);
            assert!(!set.contains(id));
        }
        assert!(set.0.is_empty());
    }
}
