//! A group: who is in it, and what each may do there.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use super::{BOT_ID, ids::ChatId};

/// The id of a forum's first topic, which no message carries.
pub(super) const GENERAL: i32 = 1;

#[derive(Clone, Debug, Default, Serialize)]
pub struct Group {
    pub members: BTreeSet<ChatId>,
    pub creator: ChatId,
    /// Those who were promoted.
    pub admins: BTreeSet<ChatId>,
    pub bot: Standing,
    /// What all but the admins may send.
    pub permissions: Permissions,
    /// People, or the bot, with limits of their own.
    pub restricted: BTreeMap<ChatId, Permissions>,
    /// The seconds between one member's messages.
    pub slow_mode: u32,
    pub hides_members: bool,
    /// Of all the bots in the group.
    #[serde(skip)]
    pub(super) bot_wrote_last: bool,
    pub supergroup: bool,
    /// The supergroup that took this group's place.
    pub moved_to: Option<ChatId>,
    /// The topics besides General, once the group is a forum.
    pub topics: Option<BTreeSet<i32>>,
    pub closed_topics: BTreeSet<i32>,
    pub invite_links: Vec<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Standing {
    #[default]
    Absent,
    Kicked,
    Member,
    Admin(Rights),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Rights {
    pub invite_users: bool,
    pub pin_messages: bool,
}

impl Rights {
    pub const ALL: Self = Self { invite_users: true, pin_messages: true };

    pub(super) fn with(self, other: Self) -> Self {
        Self {
            invite_users: self.invite_users || other.invite_users,
            pin_messages: self.pin_messages || other.pin_messages,
        }
    }
}

impl Standing {
    pub fn is_present(self) -> bool {
        matches!(self, Self::Member | Self::Admin(_))
    }

    pub(super) fn demoted(self) -> Self {
        if self.is_present() { Self::Member } else { self }
    }

    pub(super) fn rights(self) -> Rights {
        if let Self::Admin(rights) = self { rights } else { Rights::default() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Permissions {
    /// Stickers, voice and video go with it.
    pub text: bool,
    pub photos: bool,
    pub documents: bool,
}

impl Permissions {
    pub const ALL: Self = Self { text: true, photos: true, documents: true };
    pub const NONE: Self = Self { text: false, photos: false, documents: false };

    pub(super) fn allow(self, kind: Kind) -> bool {
        match kind {
            Kind::Text => self.text,
            Kind::Photo => self.photos,
            Kind::Document => self.documents,
        }
    }
}

impl Default for Permissions {
    fn default() -> Self {
        Self::ALL
    }
}

/// Which permission a message needs.
#[derive(Clone, Copy)]
pub(super) enum Kind {
    Text,
    Photo,
    Document,
}

impl Group {
    /// Whether this person, or the bot, is in the group.
    pub fn holds(&self, user: ChatId) -> bool {
        if user == BOT_ID { self.bot.is_present() } else { self.members.contains(&user) }
    }

    /// The creator is one too.
    pub fn is_admin(&self, user: ChatId) -> bool {
        match user {
            BOT_ID => matches!(self.bot, Standing::Admin(_)),
            _ => self.holds(user) && (user == self.creator || self.admins.contains(&user)),
        }
    }
}
