//! One mark on a text.

use serde::{Deserialize, Deserializer, Serialize};

use super::ids::ChatId;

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

    pub(super) fn is_quote(&self) -> bool {
        matches!(self, Self::Blockquote | Self::ExpandableBlockquote)
    }

    fn is_font(&self) -> bool {
        matches!(self, Self::Bold | Self::Italic | Self::Underline | Self::Strikethrough | Self::Spoiler)
    }

    /// Quotes do not nest, code holds nothing, and a link holds no other link.
    pub(super) fn holds(&self, inner: &Self) -> bool {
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

    pub(super) fn overlaps(&self, other: &Self) -> bool {
        self.offset < other.end() && other.offset < self.end()
    }
}

pub(super) fn units(text: &str) -> usize {
    text.chars().map(char::len_utf16).sum()
}
