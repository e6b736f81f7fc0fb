//! Whether a member may write in a group now.

use super::{
    BOT_ID,
    chat::{Author, Media},
    group::{GENERAL, Kind},
    ids::ChatId,
    world::World,
};

impl Kind {
    pub(super) fn of(media: Option<&Media>) -> Self {
        match media {
            Some(Media::Photo { .. }) => Self::Photo,
            Some(Media::Document { .. }) => Self::Document,
            _ => Self::Text,
        }
    }
}

/// What keeps a member's message out of a group.
pub(super) enum Barrier {
    Forbidden,
    ClosedTopic,
    SlowMode { seconds: u64 },
}

impl World {
    pub(super) fn barrier(&self, chat: ChatId, author: Author, topic: Option<i32>, kind: Kind) -> Option<Barrier> {
        let group = self.group(chat)?;
        let user = match author {
            Author::Bot => BOT_ID,
            Author::Person(id) => id,
            Author::Anonymous => return None,
        };
        let closed = group.closed_topics.contains(&topic.unwrap_or(GENERAL));
        if group.is_admin(user) {
            // Writing in a closed topic takes the right to manage topics, which the bot is never given.
            return (closed && user == BOT_ID).then_some(Barrier::ClosedTopic);
        }
        if !group.permissions.allow(kind) || group.restricted.get(&user).is_some_and(|own| !own.allow(kind)) {
            return Some(Barrier::Forbidden);
        }
        if closed {
            return Some(Barrier::ClosedTopic);
        }
        let since = self.now() - i64::from(group.slow_mode);
        let mut recent = self.chats[&chat].history.iter().rev().take_while(|message| message.date > since);
        let last = recent.find(|message| message.author == author && message.service.is_none())?;
        Some(Barrier::SlowMode { seconds: (last.date - since).unsigned_abs() })
    }
}
