//! What a person does to a group: founds, joins, leaves, seats the bot, upgrades it, opens topics.

use std::collections::BTreeSet;

use super::{
    BOT_ID,
    chat::{Author, Chat, Message, Service},
    group::{Group, Standing},
    ids::ChatId,
    person::{Impossible, Person},
    world::World,
};

const GROUPS_BELOW: ChatId = -4_000_000_000;
const SUPERGROUPS_BELOW: ChatId = -1_002_000_000_000;

impl Person {
    /// A basic group with only this person in it, as its creator.
    pub fn found_group(&self, title: &str) -> ChatId {
        let group = Group { members: BTreeSet::from([self.id]), creator: self.id, ..Group::default() };
        self.telegram.shared.world().found(title, group)
    }

    pub fn join(&self, group: ChatId) -> Result<(), Impossible> {
        let mut world = self.telegram.shared.world();
        if self.enter(&mut world, group)? {
            self.mark(&mut world, group, Service::Joined(self.id));
        }
        Ok(())
    }

    /// Joins with no service message, as happens in large groups and those that hide their members.
    pub fn join_quietly(&self, group: ChatId) -> Result<(), Impossible> {
        self.enter(&mut self.telegram.shared.world(), group).map(drop)
    }

    /// False for someone who was there already.
    fn enter(&self, world: &mut World, group: ChatId) -> Result<bool, Impossible> {
        world.change_member(group, self.id, self.id, |group| match group.moved_to {
            None => Ok(group.members.insert(self.id)),
            Some(_) => Err(Impossible::NoSuchGroup),
        })
    }

    pub fn leave(&self, group: ChatId) -> Result<(), Impossible> {
        self.within(group, |world| {
            world.change_member(group, self.id, self.id, |group| {
                group.admins.remove(&self.id);
                Ok(group.members.remove(&self.id))
            })?;
            self.mark(world, group, Service::Left(self.id));
            Ok(())
        })
    }

    /// Adds, promotes, demotes or removes the bot.
    pub fn set_bot(&self, chat: ChatId, standing: Standing) -> Result<(), Impossible> {
        self.within(chat, |world| {
            let old = world.change_member(chat, self.id, BOT_ID, |group| {
                group.restricted.remove(&BOT_ID);
                Ok(std::mem::replace(&mut group.bot, standing))
            })?;
            match (old.is_present(), standing.is_present()) {
                (false, true) => self.mark(world, chat, Service::Joined(BOT_ID)),
                (true, false) => self.mark(world, chat, Service::Left(BOT_ID)),
                _ => {}
            }
            Ok(())
        })
    }

    /// Has some other bot write in the group, after which privacy mode keeps a bare `/command` from this one.
    pub fn use_other_bot(&self, chat: ChatId) -> Result<(), Impossible> {
        self.within(chat, |world| {
            world.group_mut(chat).ok_or(Impossible::NoSuchGroup)?.bot_wrote_last = false;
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
}
