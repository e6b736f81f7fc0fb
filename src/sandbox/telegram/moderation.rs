//! What only a group's admins do: promote, restrict, lock, slow down, hide members, close topics.

use super::{
    BOT_ID,
    chat::{Author, Message, Service},
    group::{GENERAL, Group, Permissions},
    ids::ChatId,
    person::{Impossible, Person},
    world::World,
};

fn supergroup(group: &mut Group) -> Result<&mut Group, Impossible> {
    if group.supergroup { Ok(group) } else { Err(Impossible::NotSupergroup) }
}

impl Person {
    pub(super) fn as_admin<T>(
        &self,
        chat: ChatId,
        act: impl FnOnce(&mut World) -> Result<T, Impossible>,
    ) -> Result<T, Impossible> {
        self.within(chat, |world| {
            let admin = world.group(chat).ok_or(Impossible::NoSuchGroup)?.is_admin(self.id);
            if admin { act(world) } else { Err(Impossible::NoRights) }
        })
    }

    /// Changes a setting, of which the bot is not told.
    fn adjust(
        &self,
        chat: ChatId,
        change: impl FnOnce(&mut Group) -> Result<(), Impossible>,
    ) -> Result<(), Impossible> {
        self.as_admin(chat, |world| {
            change(world.group_mut(chat).ok_or(Impossible::NoSuchGroup)?)?;
            world.touch(chat);
            Ok(())
        })
    }

    /// Makes a member an admin. For the bot there is [`Self::set_bot`].
    pub fn promote(&self, chat: ChatId, person: ChatId) -> Result<(), Impossible> {
        self.as_admin(chat, |world| {
            world.change_member(chat, self.id, person, |group| {
                group.members.get(&person).ok_or(Impossible::NotInChat)?;
                group.restricted.remove(&person);
                group.admins.insert(person);
                Ok(())
            })
        })
    }

    /// Limits what a person, or the bot, may send in a supergroup. [`Permissions::ALL`] lifts the limits.
    pub fn restrict(&self, chat: ChatId, whom: ChatId, permissions: Permissions) -> Result<(), Impossible> {
        self.as_admin(chat, |world| {
            world.change_member(chat, self.id, whom, |group| {
                if supergroup(group)?.creator == whom {
                    return Err(Impossible::NoRights);
                }
                group.restricted.remove(&whom);
                if permissions != Permissions::ALL {
                    group.restricted.insert(whom, permissions);
                    group.admins.remove(&whom);
                    if whom == BOT_ID {
                        group.bot = group.bot.demoted();
                    }
                }
                Ok(())
            })
        })
    }

    /// Sets what all but the admins may send. [`Permissions::ALL`] unlocks the group.
    pub fn lock(&self, chat: ChatId, permissions: Permissions) -> Result<(), Impossible> {
        self.adjust(chat, |group| {
            group.permissions = permissions;
            Ok(())
        })
    }

    /// All but the admins of a supergroup must wait this long between messages. Zero ends it.
    pub fn slow_down(&self, chat: ChatId, seconds: u32) -> Result<(), Impossible> {
        self.adjust(chat, |group| supergroup(group).map(|group| group.slow_mode = seconds))
    }

    /// From now on only a supergroup's admins can ask who is in it.
    pub fn hide_members(&self, chat: ChatId) -> Result<(), Impossible> {
        self.adjust(chat, |group| supergroup(group).map(|group| group.hides_members = true))
    }

    /// `None` is the General topic.
    pub fn close_topic(&self, chat: ChatId, topic: impl Into<Option<i32>>) -> Result<(), Impossible> {
        self.set_closed(chat, topic.into().unwrap_or(GENERAL), true)
    }

    pub fn reopen_topic(&self, chat: ChatId, topic: impl Into<Option<i32>>) -> Result<(), Impossible> {
        self.set_closed(chat, topic.into().unwrap_or(GENERAL), false)
    }

    fn set_closed(&self, chat: ChatId, topic: i32, closed: bool) -> Result<(), Impossible> {
        self.as_admin(chat, |world| {
            let group = supergroup(world.group_mut(chat).ok_or(Impossible::NoSuchGroup)?)?;
            if !group.topics.as_ref().is_some_and(|topics| topic == GENERAL || topics.contains(&topic)) {
                return Err(Impossible::NoSuchMessage);
            }
            let (changed, service) = if closed {
                (group.closed_topics.insert(topic), Service::TopicClosed)
            } else {
                (group.closed_topics.remove(&topic), Service::TopicReopened)
            };
            if changed {
                let topic = (topic != GENERAL).then_some(topic);
                world.post(Message { topic, ..Message::service(chat, Author::Person(self.id), service) });
            }
            Ok(())
        })
    }
}
