//! Where the poller stands in Telegram's queue: what may be confirmed, what is in hand, and what is new.

use std::{collections::VecDeque, time::Instant};

use serde::Deserialize;
use serde_json::value::RawValue;

/// The most that Telegram gives, counted from the oldest unconfirmed update.
pub(super) const BATCH: u8 = 100;
/// An offset below every id. Like none at all, it confirms nothing.
const BEFORE_ALL: i32 = 1;

/// Counts the updates of one term in the order of their coming, which their ids need not follow.
pub(super) type Place = u64;

/// All that is needed to confirm an update, of whatever kind.
#[derive(Deserialize)]
struct Numbered {
    update_id: i32,
}

struct Entry {
    id: Option<i32>,
    done: bool,
    /// Nothing that was sent before this moment comes after this update.
    last_as_of: Option<Instant>,
}

/// Telegram slows down a poll that repeats the previous one's offset: it holds it for 3 seconds whatever its timeout,
/// and may give it a single update however many wait.
#[derive(Default)]
pub(super) struct Cursor {
    /// Done, like all before them. They may not be confirmed yet.
    passed: Vec<i32>,
    /// From the oldest update that is not done. An offset confirms all before it, so none of these can be confirmed.
    in_hand: VecDeque<Entry>,
    first_in_hand: Place,
    asked: Option<i32>,
    cleared: Option<Instant>,
}

impl Cursor {
    /// After the last rather than the greatest, and none once that is confirmed: ids can start again lower.
    pub(super) fn confirming(&self) -> Option<i32> {
        self.passed.last().map(|last| last.saturating_add(1))
    }

    pub(super) fn offset(&mut self, patient: bool) -> Option<i32> {
        let repeats = self.confirming() == self.asked;
        self.asked = if repeats && !patient { Some(BEFORE_ALL) } else { self.confirming() };
        self.asked
    }

    /// Takes in the answer to a poll begun at `asked`, and returns what is new in it.
    pub(super) fn advance(&mut self, batch: Vec<Box<RawValue>>, asked: Instant) -> Vec<(Place, Box<RawValue>)> {
        let id = |json: &RawValue| serde_json::from_str::<Numbered>(json.get()).ok().map(|update| update.update_id);
        let ids: Vec<_> = batch.iter().map(|json| id(json)).collect();
        let mut new = Vec::new();
        for (json, &id) in batch.into_iter().zip(&ids) {
            let known = |id| self.passed.contains(&id) || self.in_hand.iter().any(|entry| entry.id == Some(id));
            if !id.is_some_and(known) {
                new.push((self.first_in_hand + self.in_hand.len() as Place, json));
                self.in_hand.push_back(Entry { id, done: false, last_as_of: None });
            }
        }
        if self.asked == self.confirming() {
            self.passed.retain(|&id| ids.contains(&Some(id)));
        }
        // A batch of a single update may have been cut.
        if ids.len() != 1 && ids.len() < BATCH.into() {
            *self.in_hand.back_mut().map_or(&mut self.cleared, |last| &mut last.last_as_of) = Some(asked);
        }
        new
    }

    /// The update is committed, or needs no commit.
    pub(super) fn finish(&mut self, place: Place) {
        self.in_hand[(place - self.first_in_hand) as usize].done = true;
        while let Some(entry) = self.in_hand.pop_front_if(|entry| entry.done) {
            self.first_in_hand += 1;
            self.passed.extend(entry.id);
            self.cleared = self.cleared.max(entry.last_as_of);
        }
    }

    /// Every update sent before this moment is done.
    pub(super) fn cleared(&self) -> Option<Instant> {
        self.cleared
    }

    pub(super) fn is_idle(&self) -> bool {
        self.in_hand.is_empty()
    }

    /// A poll could bring nothing new.
    pub(super) fn is_full(&self) -> bool {
        self.in_hand.len() >= BATCH.into()
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    fn advance(cursor: &mut Cursor, ids: impl IntoIterator<Item = i32>, asked: Instant) -> Vec<Place> {
        let batch = ids.into_iter().map(|id| RawValue::from_string(format!(r#"{{"update_id":{id}}}"#)).unwrap());
        cursor.advance(batch.collect(), asked).into_iter().map(|(place, _)| place).collect()
    }

    #[test]
    fn a_quick_poll_repeats_no_offset_and_nothing_is_handled_twice() {
        let (mut cursor, now) = (Cursor::default(), Instant::now());
        assert_eq!([false, false, true, false].map(|patient| cursor.offset(patient)), [Some(1), None, None, Some(1)]);
        assert_eq!(advance(&mut cursor, [7, 8], now), [0, 1]);
        (0..2).for_each(|place| cursor.finish(place));
        // The long poll is dropped for a quick one, perhaps before Telegram has seen it.
        assert_eq!([true, false].map(|patient| cursor.offset(patient)), [Some(9), Some(1)]);
        assert_eq!(advance(&mut cursor, [7, 8, 9], now), [2]);
        cursor.finish(2);
        assert_eq!(cursor.offset(false), Some(10));
    }

    #[test]
    fn nothing_is_confirmed_past_an_update_that_is_not_done() {
        let (mut cursor, now) = (Cursor::default(), Instant::now());
        advance(&mut cursor, [7, 8, 9], now);
        [0, 2].into_iter().for_each(|place| cursor.finish(place));
        assert_eq!(cursor.offset(false), Some(8));
        assert_eq!(advance(&mut cursor, [8, 9, 10], now), [3]);
        cursor.finish(3);
        for offset in [None, Some(1), None] {
            assert_eq!(cursor.offset(false), offset);
            assert!(advance(&mut cursor, [8, 9, 10], now).is_empty());
        }
        cursor.finish(1);
        assert_eq!(cursor.offset(true), Some(11));
    }

    #[test]
    fn the_backlog_is_clear_as_of_a_whole_batch_once_all_of_it_is_done() {
        let (mut cursor, start) = (Cursor::default(), Instant::now());
        let at = |seconds| start + Duration::from_secs(seconds);
        advance(&mut cursor, [7, 8], at(1));
        advance(&mut cursor, [7, 8, 9], at(2));
        // One may have been cut, and the other is full.
        advance(&mut cursor, [7], at(3));
        advance(&mut cursor, 7..107, at(4));
        assert!(cursor.is_full());
        for (place, cleared) in [(1, None), (0, Some(at(1))), (2, Some(at(2)))] {
            cursor.finish(place);
            assert_eq!(cursor.cleared(), cleared);
        }
        (3..100).for_each(|place| cursor.finish(place));
        assert_eq!(cursor.cleared(), Some(at(2)));
        advance(&mut cursor, [], at(5));
        assert_eq!(cursor.cleared(), Some(at(5)));
    }
}
