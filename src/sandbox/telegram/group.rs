//! A group: who is in it, and what the bot may do there.

use std::collections::BTreeSet;

use serde::Serialize;

use super::chat::ChatId;

#[derive(Clone, Debug, Default, Serialize)]
pub struct Group {
    pub members: BTreeSet<ChatId>,
    pub bot: Standing,
    pub supergroup: bool,
    /// The supergroup that took this group's place.
    pub moved_to: Option<ChatId>,
    /// The open topics, once the group is a forum.
    pub topics: Option<BTreeSet<i32>>,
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
}

impl Standing {
    pub fn is_present(self) -> bool {
        matches!(self, Self::Member | Self::Admin(_))
    }

    pub(super) fn rights(self) -> Rights {
        if let Self::Admin(rights) = self { rights } else { Rights::default() }
    }
}
