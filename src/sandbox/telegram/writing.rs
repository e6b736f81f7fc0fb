//! A person's messages: texts, captions, albums, edits and reactions.

use axum::body::Bytes;
use serde_json::Value;

use super::{
    chat::{Author, Media, Message},
    entity::{Entity, units},
    group::Kind,
    ids::ChatId,
    marked::Marked,
    person::{Impossible, Person},
    sending::{LONGEST_CAPTION, LONGEST_TEXT},
    world::World,
};

const LARGEST_ALBUM: usize = 10;

/// A message about to be sent. A plain `&str` converts into one.
#[derive(Clone, Debug, Default)]
pub struct Draft {
    /// The caption, where there is an enclosure.
    pub text: String,
    /// The person's own marks. Telegram adds the automatic ones.
    pub entities: Vec<Entity>,
    pub enclosure: Option<Enclosure>,
    pub reply_to: Option<i32>,
    pub topic: Option<i32>,
    /// Sent in the group's name.
    pub anonymous: bool,
    /// An object merged over the message's JSON, in which `null` removes a field: for shapes that have no type here.
    pub raw: Option<Value>,
}

#[derive(Clone, Debug)]
pub enum Enclosure {
    /// Goes as a document if Telegram would not take it as a photo, as it does from a client.
    Photo(Bytes),
    Document {
        name: String,
        bytes: Bytes,
    },
    /// An animated one.
    Sticker,
    /// A WebP picture.
    StillSticker(Bytes),
    Video,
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
    /// Writes to the bot in private.
    pub fn say(&self, draft: impl Into<Draft>) -> Result<i32, Impossible> {
        self.say_in(self.id, draft)
    }

    /// Returns the message's id; the last one's, if the text was long enough to be split.
    pub fn say_in(&self, chat: ChatId, draft: impl Into<Draft>) -> Result<i32, Impossible> {
        let ids = self.send(chat, |world| self.compose(world, chat, draft.into()))?;
        ids.last().copied().ok_or(Impossible::Empty)
    }

    /// Sends photos, videos or documents together, ten to an album, and returns their ids.
    pub fn say_album(&self, chat: ChatId, drafts: Vec<Draft>) -> Result<Vec<i32>, Impossible> {
        self.send(chat, |world| {
            let mut messages = Vec::new();
            for draft in drafts {
                draft.enclosure.as_ref().ok_or(Impossible::Empty)?;
                messages.extend(self.compose(world, chat, draft)?);
            }
            for album in messages.chunks_mut(LARGEST_ALBUM).filter(|album| album.len() > 1) {
                let id = world.touch(chat);
                album.iter_mut().for_each(|message| message.album = Some(id));
            }
            Ok(messages)
        })
    }

    fn send(
        &self,
        chat: ChatId,
        compose: impl FnOnce(&mut World) -> Result<Vec<Message>, Impossible>,
    ) -> Result<Vec<i32>, Impossible> {
        if chat == self.id {
            self.set_blocked(false);
        }
        self.within(chat, |world| Ok(compose(world)?.into_iter().map(|message| world.post(message).id).collect()))
    }

    fn compose(&self, world: &mut World, chat: ChatId, draft: Draft) -> Result<Vec<Message>, Impossible> {
        let Draft { text, entities, enclosure, reply_to, topic, anonymous, raw } = draft;
        let original = reply_to.map(|id| world.message(chat, id).ok_or(Impossible::NoSuchMessage)).transpose()?;
        let topic = topic.or(original.and_then(|original| original.topic));
        let author = if anonymous && chat < 0 { Author::Anonymous } else { Author::Person(self.id) };
        let marked = Marked { text, entities }.trimmed();
        let (media, parts) = match enclosure {
            Some(_) if units(&marked.text) > LONGEST_CAPTION => return Err(Impossible::LongCaption),
            Some(enclosure) => (Some(store(world, enclosure)?), vec![marked]),
            None if raw.is_some() && marked.text.is_empty() => (None, vec![marked]),
            None => (None, split(&marked)),
        };
        if world.barrier(chat, author, topic, Kind::of(media.as_ref())).is_some() {
            return Err(Impossible::NoRights);
        }
        let message = |part| {
            let mut message =
                Message { media: media.clone(), reply_to, topic, raw: raw.clone(), ..Message::blank(chat, author) };
            write(&mut message, part);
            message
        };
        Ok(parts.into_iter().map(message).collect())
    }

    /// Replaces the text, or the caption.
    pub fn edit(&self, chat: ChatId, message: i32, text: &str) -> Result<(), Impossible> {
        self.edit_with(chat, message, text.into())
    }

    /// Takes the draft's text, marks and raw fields, and its enclosure if the message has one to replace.
    pub fn edit_with(&self, chat: ChatId, message: i32, draft: Draft) -> Result<(), Impossible> {
        let Draft { text, entities, enclosure, raw, .. } = draft;
        let marked = Marked { text, entities }.trimmed();
        self.within(chat, |world| {
            let own = world.message(chat, message).filter(|message| message.author == Author::Person(self.id));
            let media = match own.ok_or(Impossible::NoSuchMessage)?.media.clone() {
                None if marked.text.is_empty() && raw.is_none() => return Err(Impossible::Empty),
                None => None,
                Some(_) if units(&marked.text) > LONGEST_CAPTION => return Err(Impossible::LongCaption),
                Some(old) => Some(enclosure.map_or(Ok(old), |enclosure| store(world, enclosure))?),
            };
            let now = world.now();
            world.rewrite(chat, message, |message| {
                write(message, marked);
                (message.media, message.raw, message.edited) = (media, raw, Some(now));
            });
            Ok(())
        })
    }

    /// Puts a first reaction on a message, which the bot hears of as an edit that changes nothing.
    pub fn react(&self, chat: ChatId, message: i32) -> Result<(), Impossible> {
        self.within(chat, |world| {
            let shown = world.message(chat, message).ok_or(Impossible::NoSuchMessage)?;
            let touched = Message { edited: Some(world.now()), ..shown.clone() };
            if let Some(payload) = world.as_heard(&touched) {
                world.tell("edited_message", chat, &payload);
            }
            Ok(())
        })
    }

    /// Deletes anyone's message. The bot is not told.
    pub fn delete(&self, chat: ChatId, message: i32) -> Result<(), Impossible> {
        self.within(chat, |world| {
            world.message(chat, message).ok_or(Impossible::NoSuchMessage)?;
            world.erase(chat, message);
            Ok(())
        })
    }
}

fn write(message: &mut Message, mut marked: Marked) {
    marked.settle();
    (message.text, message.entities) = (marked.text, marked.entities);
}

fn store(world: &mut World, enclosure: Enclosure) -> Result<Media, Impossible> {
    let files = &mut world.files;
    let stand_in = Bytes::from_static;
    match enclosure {
        Enclosure::Photo(bytes) => files.add_photo(bytes.clone()).or_else(|_| files.add_document("photo", bytes)),
        Enclosure::Document { name, bytes } => files.add_document(&name, bytes),
        Enclosure::Sticker => Ok(files.add(stand_in(b"\x1f\x8b"), |file| Media::Sticker { file, animated: true })),
        Enclosure::StillSticker(bytes) => Ok(files.add(bytes, |file| Media::Sticker { file, animated: false })),
        Enclosure::Video => Ok(files.add(stand_in(b"\0\0\0\x08ftyp"), |file| Media::Video { file })),
        Enclosure::Voice => Ok(files.add(stand_in(b"OggS"), |file| Media::Voice { file })),
    }
    .map_err(|_| Impossible::Empty)
}

/// Cuts a long text as a client does: at the last space that fits, or mid-word if there is none.
fn split(whole: &Marked) -> Vec<Marked> {
    let mut parts = Vec::new();
    let mut rest = whole.text.as_str();
    while !rest.is_empty() {
        let mut used = 0;
        let overflow = rest.char_indices().find(|(_, character)| {
            used += character.len_utf16();
            used > LONGEST_TEXT
        });
        let end = overflow.map_or(rest.len(), |(end, _)| rest[..end].rfind(char::is_whitespace).unwrap_or(end));
        let start = whole.text.len() - rest.len();
        parts.push(whole.part(start..start + end));
        rest = rest[end..].trim_start();
    }
    parts
}
