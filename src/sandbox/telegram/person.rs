//! What a person does with a client: taps, follows links, shares a group, blocks the bot.

use std::time::Instant;

use serde::Serialize;
use serde_json::json;

use super::{
    BOT_ID, BOT_USERNAME, Telegram,
    call_log::{Answer, Tap, TapId},
    chat::{Author, Message, Service},
    group::{Rights, Standing},
    ids::ChatId,
    link::Link,
    world::World,
};

#[derive(Clone)]
pub struct Person {
    pub(super) telegram: Telegram,
    /// Also the id of the private chat with the bot.
    pub id: ChatId,
}

/// Something that a client would not let the person do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum Impossible {
    #[error("the person is not in that chat")]
    NotInChat,
    #[error("there is no such group")]
    NoSuchGroup,
    #[error("there is no such message, or it is someone else's")]
    NoSuchMessage,
    #[error("the link leads nowhere")]
    DeadLink,
    #[error("the message is empty")]
    Empty,
    #[error("the caption is too long")]
    LongCaption,
    #[error("the person has no right to do that in this group")]
    NoRights,
    #[error("only a supergroup allows that")]
    NotSupergroup,
    #[error("the bot has not asked for a group")]
    NoRequest,
}

impl Person {
    pub(super) fn new(telegram: Telegram, id: ChatId) -> Self {
        Self { telegram, id }
    }

    /// Acts in a chat that the person must be in.
    pub(super) fn within<T>(
        &self,
        chat: ChatId,
        act: impl FnOnce(&mut World) -> Result<T, Impossible>,
    ) -> Result<T, Impossible> {
        let mut world = self.telegram.shared.world();
        if world.chat(chat).is_some_and(|chat| chat.admits(self.id)) {
            act(&mut world)
        } else {
            Err(Impossible::NotInChat)
        }
    }

    /// Taps a button. The data need not be on the message: a client can send any.
    pub fn tap(&self, chat: ChatId, message: i32, data: &str) -> Result<TapId, Impossible> {
        self.within(chat, |world| {
            let (id, date) = (world.call_log.taps.len(), world.now());
            let mut query = json!({ "id": id.to_string(), "chat_instance": chat.to_string(), "data": data });
            query["from"] = world.wire_user(self.id);
            query["message"] = match world.message(chat, message) {
                Some(message) => world.wire_message(message),
                None => world.wire_lost(chat, message),
            };
            let tap = Tap { person: self.id, data: data.to_owned(), at: Instant::now(), answer: None, date };
            world.call_log.taps.push(tap);
            world.updates.push("callback_query", self.id, &query, date);
            Ok(TapId(id))
        })
    }

    /// Waits for the bot's answer to a tap, however long that takes.
    pub async fn answer(&self, tap: TapId) -> Answer {
        self.telegram.until_in(self.id, |world| world.answer(tap).cloned()).await
    }

    /// Opens a `start` link or a group's invite link, and returns the chat that it leads to.
    pub fn follow(&self, link: &str) -> Result<ChatId, Impossible> {
        match Link::parse(link) {
            Some(Link::Start { payload }) => self.say(format!("/start {payload}").as_str()).map(|_| self.id),
            Some(Link::Invite) => {
                let group = self.telegram.read(|world| world.invited_by(link)).ok_or(Impossible::DeadLink)?;
                self.join(group).map(|()| group)
            }
            Some(Link::StartGroup { .. }) | None => Err(Impossible::DeadLink),
        }
    }

    /// Opens a `startgroup` link on Android and picks this group: `/start` comes first, and the rights after it.
    pub fn follow_into(&self, link: &str, group: ChatId) -> Result<(), Impossible> {
        let Some(Link::StartGroup { payload, rights }) = Link::parse(link) else { return Err(Impossible::DeadLink) };
        self.bring_bot(group, None)?;
        self.say_in(group, format!("/start@{BOT_USERNAME} {payload}").as_str())?;
        self.bring_bot(group, rights)
    }

    /// The same on iOS, where a group's admin gets the screen of rights, and the payload is never sent.
    pub fn follow_into_on_ios(&self, link: &str, group: ChatId) -> Result<(), Impossible> {
        let Some(Link::StartGroup { rights, .. }) = Link::parse(link) else { return Err(Impossible::DeadLink) };
        match self.as_admin(group, |_| Ok(())) {
            Ok(()) => self.bring_bot(group, rights),
            Err(Impossible::NoRights) if rights.is_none() => self.follow_into(link, group),
            Err(impossible) => Err(impossible),
        }
    }

    /// Answers the private chat's `request_chat` button with this group. The bot gets the rights that it asked for.
    pub fn share_chat(&self, group: ChatId) -> Result<(), Impossible> {
        let request = self.within(group, |world| {
            let admin = world.group(group).ok_or(Impossible::NoSuchGroup)?.is_admin(self.id);
            let mut requests = world.chats[&self.id].tray.iter().flat_map(|tray| tray.requests());
            let request = requests.find(|request| !request.chat_is_channel).ok_or(Impossible::NoRequest)?;
            let allowed = admin || request.user_administrator_rights.is_none();
            allowed.then(|| request.clone()).ok_or(Impossible::NoRights)
        })?;
        let rights = request.bot_administrator_rights.map(|asked| asked.rights());
        if rights.is_some() || request.bot_is_member {
            self.bring_bot(group, rights)?;
        }
        let mut world = self.telegram.shared.world();
        let title = request.request_title.then(|| world.chats[&group].title.clone());
        let shared = Service::ChatShared { request_id: request.request_id, chat_id: group, title };
        world.post(Message::service(self.id, Author::Person(self.id), shared));
        Ok(())
    }

    /// Adds the bot if it is not there, and adds these rights to those that it has.
    fn bring_bot(&self, group: ChatId, rights: Option<Rights>) -> Result<(), Impossible> {
        let old = self.telegram.read(|world| world.group(group).map(|group| group.bot)).unwrap_or_default();
        match rights {
            Some(rights) => self.set_bot(group, Standing::Admin(rights.with(old.rights()))),
            None if old.is_present() => Ok(()),
            None => self.set_bot(group, Standing::Member),
        }
    }

    /// Blocks or unblocks the bot. Writing to it unblocks it too.
    pub fn set_blocked(&self, blocked: bool) {
        let mut world = self.telegram.shared.world();
        if world.chats[&self.id].blocked != blocked {
            let old = world.wire_member(self.id, BOT_ID);
            world.chats.entry(self.id).and_modify(|chat| chat.blocked = blocked);
            world.announce_member(self.id, self.id, BOT_ID, &old);
        }
    }
}
