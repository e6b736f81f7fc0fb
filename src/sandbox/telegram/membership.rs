//! What a person does to a group: founds, joins, leaves, seats the bot, upgrades it, opens topics.

use std::collections::BTreeSet;

use serde_json::json;

use super::{
    BOT_ID,
    chat::{Author, Chat, ChatId, Message, Service},
    group::{Group, Standing},
    person::{Impossible, Person},
    world::World,
};

const GROUPS_BELOW: ChatId = -4_000_000_000;
const SUPERGROUPS_BELOW: ChatId = -1_002_000_000_000;

impl Person {
    /// A basic group with only this person in it.
    pub fn found_group(&self, title: &str) -> ChatId {
        let group = Group { members: BTreeSet::from([self.id]), ..Group::default() };
        self.telegram.shared.world().found(title, group)
    }

    pub fn join(&self, group: ChatId) -> Result<(), Impossible> {
        let mut world = self.telegram.shared.world();
        let open = world.group_mut(group).filter(|group| group.moved_to.is_none());
        if open.ok_or(Impossible::NoSuchGroup)?.members.insert(self.id) {
            self.mark(&mut world, group, Service::Joined(self.id));
        }
        Ok(())
    }

    pub fn leave(&self, group: ChatId) -> Result<(), Impossible> {
        self.within(group, |world| {
            world.group_mut(group).ok_or(Impossible::NoSuchGroup)?.members.remove(&self.id);
            self.mark(world, group, Service::Left(self.id));
            Ok(())
        })
    }

    /// Adds, promotes, demotes or removes the bot.
    pub fn set_bot(&self, chat: ChatId, standing: Standing) -> Result<(), Impossible> {
        self.within(chat, |world| {
            let old = world.group(chat).ok_or(Impossible::NoSuchGroup)?.bot;
            if old == standing {
                return Ok(());
            }
            world.announce_standing(chat, self.id, old, standing);
            // The bot hears of its own coming and going, so it must be in the group for both.
            if old.is_present() && !standing.is_present() {
                self.mark(world, chat, Service::Left(BOT_ID));
            }
            world.group_mut(chat).ok_or(Impossible::NoSuchGroup)?.bot = standing;
            if !old.is_present() && standing.is_present() {
                self.mark(world, chat, Service::Joined(BOT_ID));
            }
            Ok(())
        })
    }

    /// Makes the group a supergroup, and returns its new id. The old messages stay behind.
    pub fn upgrade(&self, chat: ChatId) -> Result<ChatId, Impossible> {
        self.within(chat, |world| {
            let old = world.group(chat).ok_or(Impossible::NoSuchGroup)?;
            if old.supergroup {
                return Ok(chat);
            }
            let (title, group) = (world.chats[&chat].title.clone(), Group { supergroup: true, ..old.clone() });
            let successor = world.found(&title, group);
            world.group_mut(chat).ok_or(Impossible::NoSuchGroup)?.moved_to = Some(successor);
            self.mark(world, chat, Service::MovedTo(successor));
            world.post(Message::service(successor, Author::Anonymous, Service::MovedFrom(chat)));
            Ok(successor)
        })
    }

    /// Opens a topic in a supergroup, which becomes a forum, and returns the topic's id.
    pub fn open_topic(&self, chat: ChatId, name: &str) -> Result<i32, Impossible> {
        self.within(chat, |world| {
            let id = world.chats[&chat].history.last().map_or(1, |last| last.id + 1);
            let group = world.group_mut(chat).filter(|group| group.supergroup).ok_or(Impossible::NoSuchGroup)?;
            group.topics.get_or_insert_default().insert(id);
            let opening = Message::service(chat, Author::Person(self.id), Service::TopicOpened(name.to_owned()));
            Ok(world.post(Message { topic: Some(id), ..opening }).id)
        })
    }

    /// Deletes a topic with its messages. The bot is not told.
    pub fn delete_topic(&self, chat: ChatId, topic: i32) -> Result<(), Impossible> {
        self.within(chat, |world| {
            let topics = world.group_mut(chat).and_then(|group| group.topics.as_mut());
            topics.and_then(|topics| topics.take(&topic)).ok_or(Impossible::NoSuchMessage)?;
            let inside = world.messages(chat).filter(|message| message.topic == Some(topic));
            for id in inside.map(|message| message.id).collect::<Vec<_>>() {
                world.rewrite(chat, id, |message| message.deleted = true);
            }
            Ok(())
        })
    }

    fn mark(&self, world: &mut World, chat: ChatId, service: Service) {
        world.post(Message::service(chat, Author::Person(self.id), service));
    }
}

impl World {
    fn found(&mut self, title: &str, group: Group) -> ChatId {
        let below = if group.supergroup { SUPERGROUPS_BELOW } else { GROUPS_BELOW };
        let id = below - 1 - i64::try_from(self.chats.len()).expect("a count of chats fits");
        self.chats.insert(id, Chat::new(id, title, Some(group)));
        self.touch(id);
        id
    }

    pub(super) fn invited_by(&self, link: &str) -> Option<ChatId> {
        let invites = |group: &Group| group.moved_to.is_none() && group.invite_links.iter().any(|own| own == link);
        self.chats.range(..0).find(|(_, chat)| chat.group.as_ref().is_some_and(invites)).map(|(id, _)| *id)
    }

    /// Sends `my_chat_member`.
    pub(super) fn announce_standing(&mut self, chat: ChatId, by: ChatId, old: Standing, new: Standing) {
        let now = self.now();
        let change = json!({
            "chat": self.wire_chat(chat),
            "from": self.wire_user(by),
            "date": now,
            "old_chat_member": self.wire_standing(old),
            "new_chat_member": self.wire_standing(new),
        });
        self.updates.push("my_chat_member", chat, &change, now);
        self.touch(chat);
    }
}
