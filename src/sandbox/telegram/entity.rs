//! The marks on a text, and which of them Telegram keeps.

use std::{cmp::Reverse, ops::Range};

use serde::{Deserialize, Deserializer, Serialize};

use super::{autolink, chat::ChatId};

pub(super) const MOST_MARKS: usize = 100;

/// Offsets and lengths are in UTF-16 units.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entity {
    #[serde(flatten)]
    pub style: Style,
    pub offset: usize,
    pub length: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Style {
    Bold,
    Italic,
    Underline,
    Strikethrough,
    Spoiler,
    Code,
    Pre,
    Blockquote,
    ExpandableBlockquote,
    TextLink {
        url: String,
    },
    TextMention {
        #[serde(deserialize_with = "user_id")]
        user: ChatId,
    },
    DateTime {
        unix_time: i64,
        #[serde(default)]
        date_time_format: String,
    },
    CustomEmoji {
        custom_emoji_id: String,
    },
    BotCommand,
    Mention,
    Hashtag,
    Url,
    Email,
}

fn user_id<'de, D: Deserializer<'de>>(deserializer: D) -> Result<ChatId, D::Error> {
    #[derive(Deserialize)]
    struct User {
        id: ChatId,
    }
    User::deserialize(deserializer).map(|user| user.id)
}

impl Style {
    /// Telegram finds these in the text by itself, and ignores those that it is given.
    pub fn is_automatic(&self) -> bool {
        matches!(self, Self::BotCommand | Self::Mention | Self::Hashtag | Self::Url | Self::Email)
    }

    fn is_quote(&self) -> bool {
        matches!(self, Self::Blockquote | Self::ExpandableBlockquote)
    }

    fn is_font(&self) -> bool {
        matches!(self, Self::Bold | Self::Italic | Self::Underline | Self::Strikethrough | Self::Spoiler)
    }

    /// Quotes do not nest, code holds nothing, and a link holds no other link.
    fn holds(&self, inner: &Self) -> bool {
        match self {
            Self::Code | Self::Pre => false,
            _ if self.is_quote() => !inner.is_quote(),
            _ => self.is_font() || inner.is_font() || matches!(inner, Self::CustomEmoji { .. }),
        }
    }
}

impl Entity {
    pub(super) fn end(&self) -> usize {
        self.offset.saturating_add(self.length)
    }

    fn overlaps(&self, other: &Self) -> bool {
        self.offset < other.end() && other.offset < self.end()
    }
}

pub(super) fn units(text: &str) -> usize {
    text.chars().map(char::len_utf16).sum()
}

/// A text with its marks.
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
