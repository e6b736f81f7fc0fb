//! A text with its marks, and which of them Telegram keeps.

use std::{cmp::Reverse, ops::Range};

use super::{
    autolink,
    entity::{Entity, units},
};

const MOST_MARKS: usize = 100;

#[derive(Debug, Default)]
pub(super) struct Marked {
    pub(super) text: String,
    pub(super) entities: Vec<Entity>,
}

impl Marked {
    /// These bytes without the space around them, under what is left of the marks.
    pub(super) fn part(&self, bytes: Range<usize>) -> Self {
        let part = &self.text[bytes.clone()];
        let start = units(&self.text[..bytes.end - part.trim_start().len()]);
        let text = part.trim().to_owned();
        let total = units(&text);
        let clip = |entity: &Entity| {
            let (offset, end) = (entity.offset.saturating_sub(start), entity.end().saturating_sub(start).min(total));
            (offset < end).then(|| Entity { style: entity.style.clone(), offset, length: end - offset })
        };
        Self { entities: self.entities.iter().filter_map(clip).collect(), text }
    }

    pub(super) fn trimmed(&self) -> Self {
        self.part(0..self.text.len())
    }

    /// Makes the marks what Telegram stores, and returns how many were past its limit.
    pub(super) fn settle(&mut self) -> usize {
        let place = |entity: &Entity| (entity.offset, Reverse(entity.length), !entity.style.is_quote());
        let mut given = std::mem::take(&mut self.entities);
        given.retain(|entity| !entity.style.is_automatic());
        given.sort_by_key(place);
        for entity in given.into_iter().chain(autolink::find(&self.text)) {
            if self.entities.iter().all(|kept| !kept.overlaps(&entity) || kept.style.holds(&entity.style)) {
                self.entities.push(entity);
            }
        }
        self.entities.sort_by_key(place);
        let lost = self.entities.len().saturating_sub(MOST_MARKS);
        self.entities.truncate(MOST_MARKS);
        lost
    }
}
