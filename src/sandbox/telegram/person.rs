//! What a person does with a client: writes, taps, edits, deletes, follows links, blocks the bot.

use std::time::Instant;

use axum::body::Bytes;
use serde::Serialize;
use serde_json::json;

use super::{
    BOT_USERNAME, Telegram,
    chat::{Author, ChatId, Media, Message},
    group::Standing,
    ledger::{Answer, Tap, TapId},
    link::Link,
    markup::{Entity, Style, units},
    methods::{LONGEST_CAPTION, LONGEST_TEXT},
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
}

/// A message about to be sent. A plain `&str` converts into one.
#[derive(Clone, Debug, Default)]
pub struct Draft {
    pub text: String,
    pub enclosure: Option<Enclosure>,
    pub reply_to: Option<i32>,
    pub topic: Option<i32>,
    /// Sent in the group's name.
    pub anonymous: bool,
}

#[derive(Clone, Debug)]
pub enum Enclosure {
    /// Goes as a document if Telegram would not take it as a photo, as it does from a client.
    Photo(Bytes),
    Document {
        name: String,
        bytes: Bytes,
    },
    Sticker,
    Voice,
}

impl From<&str> for Draft {
    fn from(text: &str) -> Self {
        Self { text: text.to_owned(), ..Self::default() }
    }
}

impl From<Enclosure> for Draft {
    fn from(enclosure: Enclosure) -> Self {
        Self { enclosure: Some(enclosure), ..Self::default() }
    }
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

    /// Writes to the bot in private.
    pub fn say(&self, draft: impl Into<Draft>) -> Result<i32, Impossible> {
        self.say_in(self.id, draft)
    }

    /// Returns the message's id; the last one's, if the text was long enough to be split.
    pub fn say_in(&self, chat: ChatId, draft: impl Into<Draft>) -> Result<i32, Impossible> {
        let Draft { text, enclosure, reply_to, topic, anonymous } = draft.into();
        if chat == self.id {
            self.set_blocked(false);
        }
        self.within(chat, |world| {
            let original = reply_to.map(|id| world.message(chat, id).ok_or(Impossible::NoSuchMessage)).transpose()?;
            let topic = topic.or(original.and_then(|original| original.topic));
            let author = if anonymous && chat < 0 { Author::Anonymous } else { Author::Person(self.id) };
            let (media, parts) = match enclosure {
                Some(_) if units(&text) > LONGEST_CAPTION => return Err(Impossible::LongCaption),
                Some(enclosure) => (Some(store(world, enclosure)?), vec![text.trim()]),
                None => (None, split(&text)),
            };
            let mut last = Err(Impossible::Empty);
            for part in parts {
                let mut message = Message { media: media.clone(), reply_to, topic, ..Message::blank(chat, author) };
                write(&mut message, part);
                last = Ok(world.post(message).id);
            }
            last
        })
    }

    pub fn edit(&self, chat: ChatId, message: i32, text: &str) -> Result<(), Impossible> {
        self.within(chat, |world| {
            let own = world.message(chat, message).filter(|message| message.author == Author::Person(self.id));
            own.ok_or(Impossible::NoSuchMessage)?;
            let now = world.now();
            world.rewrite(chat, message, |message| {
                write(message, text.trim());
                message.edited = Some(now);
            });
            Ok(())
        })
    }

    /// Deletes anyone's message. The bot is not told.
    pub fn delete(&self, chat: ChatId, message: i32) -> Result<(), Impossible> {
        self.within(chat, |world| {
            world.message(chat, message).ok_or(Impossible::NoSuchMessage)?;
            world.rewrite(chat, message, |message| message.deleted = true);
            world.unpin(chat, message);
            Ok(())
        })
    }

    /// Taps a button. The data need not be on the message: a client can send any.
    pub fn tap(&self, chat: ChatId, message: i32, data: &str) -> Result<TapId, Impossible> {
        self.within(chat, |world| {
            let (id, date) = (world.ledger.taps.len(), world.now());
            let mut query = json!({ "id": id.to_string(), "chat_instance": chat.to_string(), "data": data });
            query["from"] = world.wire_user(self.id);
            query["message"] = match world.message(chat, message) {
                Some(message) => world.wire_message(message),
                None => world.wire_lost(chat, message),
            };
            let tap = Tap { person: self.id, data: data.to_owned(), at: Instant::now(), answer: None, date };
            world.ledger.taps.push(tap);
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

    /// Opens a `startgroup` link and picks this group, granting whatever rights the link asks for.
    pub fn follow_into(&self, link: &str, group: ChatId) -> Result<(), Impossible> {
        let Some(Link::StartGroup { payload, rights }) = Link::parse(link) else { return Err(Impossible::DeadLink) };
        if !self.telegram.read(|world| world.group(group).is_some_and(|group| group.bot.is_present())) {
            self.set_bot(group, Standing::Member)?;
        }
        if let Some(rights) = rights {
            self.set_bot(group, Standing::Admin(rights))?;
        }
        self.say_in(group, format!("/start@{BOT_USERNAME} {payload}").as_str()).map(drop)
    }

    /// Blocks or unblocks the bot. Writing to it unblocks it too.
    pub fn set_blocked(&self, blocked: bool) {
        let mut world = self.telegram.shared.world();
        let Some(chat) = world.chats.get_mut(&self.id).filter(|chat| chat.blocked != blocked) else { return };
        chat.blocked = blocked;
        let standing = |blocked| if blocked { Standing::Kicked } else { Standing::Member };
        world.announce_standing(self.id, self.id, standing(!blocked), standing(blocked));
    }
}

fn write(message: &mut Message, text: &str) {
    text.clone_into(&mut message.text);
    let command =
        message.command().map(|command| Entity { style: Style::BotCommand, offset: 0, length: command.len() });
    message.entities = command.into_iter().collect();
}

fn store(world: &mut World, enclosure: Enclosure) -> Result<Media, Impossible> {
    let files = &mut world.files;
    match enclosure {
        Enclosure::Photo(bytes) => files.add_photo(bytes.clone()).or_else(|_| files.add_document("photo", bytes)),
        Enclosure::Document { name, bytes } => files.add_document(&name, bytes),
        Enclosure::Sticker => Ok(files.add(Bytes::from_static(b"RIFF"), |file| Media::Sticker { file })),
        Enclosure::Voice => Ok(files.add(Bytes::from_static(b"OggS"), |file| Media::Voice { file })),
    }
    .map_err(|_| Impossible::Empty)
}

/// Cuts a long text as a client does: at the last space that fits, or mid-word if there is none.
fn split(text: &str) -> Vec<&str> {
    let mut parts = Vec::new();
    let mut rest = text.trim();
    while !rest.is_empty() {
        let mut used = 0;
        let overflow = rest.char_indices().find(|(_, character)| {
            used += character.len_utf16();
            used > LONGEST_TEXT
        });
        let end = overflow.map_or(rest.len(), |(end, _)| rest[..end].rfind(char::is_whitespace).unwrap_or(end));
        parts.push(rest[..end].trim_end());
        rest = rest[end..].trim_start();
    }
    parts
}
