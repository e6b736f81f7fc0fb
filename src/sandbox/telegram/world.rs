//! Everything that the local Telegram knows.

use std::{
    collections::{BTreeMap, HashMap},
    time::{Duration, SystemTime},
};

use serde::{Deserialize, Serialize};
use serde_json::Value;
use tokio::sync::watch;

use super::{
    BOT_ID, BOT_USERNAME,
    call_log::CallLog,
    chat::{Author, Chat, Message, Service},
    endpoint::{Balancer, Webhook},
    files::Files,
    flood::Flood,
    group::{Group, Standing},
    ids::ChatId,
    trouble::Trouble,
    updates::Updates,
};

const FIRST_PERSON: ChatId = 5_000_000_001;

/// One line of the command menu.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Command {
    pub command: String,
    pub description: String,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum About {
    /// Shown in an empty chat.
    Long,
    /// Shown in the profile.
    Short,
}

#[derive(Default)]
pub struct World {
    pub(super) chats: BTreeMap<ChatId, Chat>,
    pub(super) files: Files,
    pub(super) updates: Updates,
    pub(super) webhook: Option<Webhook>,
    pub(super) balancer: Balancer,
    pub(super) call_log: CallLog,
    pub(super) flood: Option<Flood>,
    pub(super) troubles: Vec<Trouble>,
    /// By scope and language; the empty language is the fallback.
    pub(super) menus: HashMap<(String, String), Vec<Command>>,
    /// By language, likewise.
    pub(super) descriptions: HashMap<(About, String), String>,
    pub(super) hears_everything: bool,
    ahead: Duration,
    revision: u64,
    changed: watch::Sender<()>,
}

impl World {
    pub fn chat(&self, id: ChatId) -> Option<&Chat> {
        self.chats.get(&id)
    }

    pub fn chats(&self) -> impl Iterator<Item = &Chat> {
        self.chats.values()
    }

    /// Everybody's private chat with the bot, oldest account first. Its id and title are the person's.
    pub fn people(&self) -> impl Iterator<Item = &Chat> {
        self.chats.range(0..).map(|(_, chat)| chat)
    }

    /// The chat's messages that have not been deleted, oldest first.
    pub fn messages(&self, chat: ChatId) -> impl DoubleEndedIterator<Item = &Message> {
        self.chat(chat).into_iter().flat_map(|chat| &chat.history).filter(|message| !message.deleted)
    }

    /// The commands that a client in this language offers, in private or in a group.
    pub fn menu(&self, in_group: bool, language: &str) -> &[Command] {
        let scope = if in_group { "all_group_chats" } else { "all_private_chats" };
        [(scope, language), (scope, ""), ("default", language), ("default", "")]
            .into_iter()
            .find_map(|(scope, language)| self.menus.get(&(scope.to_owned(), language.to_owned())))
            .map_or(&[], Vec::as_slice)
    }

    /// Grows with every change to a chat.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Seconds since the Unix epoch, by Telegram's clock.
    pub fn now(&self) -> i64 {
        (SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default() + self.ahead).as_secs().cast_signed()
    }

    pub(super) fn pass_time(&mut self, length: Duration) {
        self.ahead += length;
        let now = self.now();
        self.updates.expire(now);
        self.stir();
    }

    pub(super) fn changes(&self) -> watch::Receiver<()> {
        self.changed.subscribe()
    }

    /// Wakes whoever waits on the world as a whole.
    pub(super) fn stir(&self) {
        self.changed.send_replace(());
    }

    /// Wakes whoever waits on this chat, and returns the new revision.
    pub(super) fn touch(&mut self, chat: ChatId) -> u64 {
        self.revision += 1;
        if let Some(chat) = self.chats.get(&chat) {
            chat.stir();
        }
        self.stir();
        self.revision
    }

    pub(super) fn sign_up(&mut self, name: &str) -> ChatId {
        let id = self.chats.last_key_value().map_or(0, |(id, _)| id + 1).max(FIRST_PERSON);
        self.chats.insert(id, Chat::new(id, name, None));
        self.touch(id);
        id
    }

    pub(super) fn group(&self, chat: ChatId) -> Option<&Group> {
        self.chat(chat)?.group.as_ref()
    }

    pub(super) fn group_mut(&mut self, chat: ChatId) -> Option<&mut Group> {
        self.chats.get_mut(&chat)?.group.as_mut()
    }

    pub(super) fn message(&self, chat: ChatId, id: i32) -> Option<&Message> {
        self.chat(chat)?.message(id)
    }

    /// Numbers and dates the message, adds it to its chat, and tells the bot if the bot may hear it.
    pub(super) fn post(&mut self, mut message: Message) -> &Message {
        let chat = message.chat;
        message.date = self.now();
        message.revision = self.touch(chat);
        let history = &mut self.chats.get_mut(&chat).expect("callers check the chat").history;
        let index = history.len();
        message.id = i32::try_from(index + 1).expect("a chat holds fewer than 2^31 messages");
        history.push(message);
        self.relay("message", chat, index);
        &self.chats[&chat].history[index]
    }

    /// Changes a message that the caller has found.
    pub(super) fn rewrite(&mut self, chat: ChatId, id: i32, change: impl FnOnce(&mut Message)) -> &Message {
        let index = usize::try_from(id - 1).expect("callers check the message");
        let revision = self.touch(chat);
        let message = &mut self.chats.get_mut(&chat).expect("callers check the chat").history[index];
        change(message);
        message.revision = revision;
        if !message.deleted {
            self.relay("edited_message", chat, index);
        }
        &self.chats[&chat].history[index]
    }

    pub(super) fn unpin(&mut self, chat: ChatId, message: i32) {
        self.chats.entry(chat).and_modify(|chat| _ = chat.pinned.take_if(|pinned| *pinned == message));
        self.touch(chat);
    }

    pub(super) fn erase(&mut self, chat: ChatId, message: i32) {
        self.rewrite(chat, message, |message| message.deleted = true);
        self.unpin(chat, message);
    }

    fn relay(&mut self, kind: &str, chat: ChatId, index: usize) {
        if let Some(payload) = self.as_heard(&self.chats[&chat].history[index]) {
            self.tell(kind, chat, &payload);
        }
    }

    pub(super) fn tell(&mut self, kind: &str, chat: ChatId, payload: &Value) {
        let now = self.now();
        self.updates.push(kind, chat, payload, now);
    }

    /// The message as the bot gets it, if it does.
    pub(super) fn as_heard(&self, message: &Message) -> Option<Value> {
        self.bot_hears(message).then(|| self.wire_message(message))
    }

    /// Privacy mode at its strictest: only what Telegram promises to pass on.
    fn bot_hears(&self, message: &Message) -> bool {
        if message.author == Author::Bot && message.service.is_none() {
            return false;
        }
        let Some(group) = self.group(message.chat) else { return true };
        match group.bot {
            Standing::Admin(_) => true,
            Standing::Absent | Standing::Kicked => message.service == Some(Service::Left(BOT_ID)),
            Standing::Member => {
                let is_ours = |command: &str| match command.split_once('@') {
                    Some((_, bot)) => bot.eq_ignore_ascii_case(BOT_USERNAME),
                    None => group.bot_wrote_last,
                };
                let answered = message.reply_to.and_then(|id| self.message(message.chat, id));
                self.hears_everything
                    || message.service.is_some()
                    || message.command().is_some_and(is_ours)
                    || answered.is_some_and(|original| original.author == Author::Bot)
            }
        }
    }
}
