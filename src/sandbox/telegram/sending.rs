//! The bot's new messages, and why one is refused.

use std::time::Instant;

use serde::Deserialize;
use serde_json::Value;

use super::{
    barrier::Barrier,
    chat::{Author, Media, Message},
    entity::{Entity, Style, units},
    group::{Kind, Standing},
    ids::ChatId,
    keyboard::{Markup, ReplyMarkup},
    marked::Marked,
    markup,
    params::Params,
    refusal::{Outcome, Refusal, refuse},
    world::World,
};

pub(super) const LONGEST_TEXT: usize = 4096;
pub(super) const LONGEST_CAPTION: usize = 1024;

/// A text or a caption as Telegram would store it.
pub(super) struct Content {
    pub(super) text: String,
    pub(super) entities: Vec<Entity>,
    /// How many marks were past the limit.
    pub(super) lost: usize,
}

#[derive(Deserialize)]
struct ReplyParameters {
    message_id: i32,
    #[serde(default)]
    allow_sending_without_reply: bool,
}

pub(super) fn markup(params: &Params) -> Result<Markup, Refusal> {
    params.parsed::<ReplyMarkup>("reply_markup")?.unwrap_or_default().check()
}

impl World {
    /// A parse mode wins over a list of entities.
    fn content(&self, params: &Params, text: &str, entities: &str) -> Result<Content, Refusal> {
        let source = params.text(text).unwrap_or_default();
        let mut marked = match params.text("parse_mode") {
            None => {
                let entities: Vec<Entity> = params.parsed(entities)?.unwrap_or_default();
                if let Some(Entity { offset, .. }) = entities.iter().find(|entity| entity.end() > units(source)) {
                    return refuse(&format!(
                        "entity beginning at UTF-16 offset {offset} ends after the end of the text"
                    ));
                }
                Marked { text: source.to_owned(), entities }.trimmed()
            }
            Some(mode) if mode.eq_ignore_ascii_case("html") => {
                markup::parse(source).or_else(|why| refuse(&format!("can't parse entities: {why}")))?
            }
            Some(_) => return refuse("unsupported parse_mode"),
        };
        marked.entities.retain(|entity| match entity.style {
            Style::TextMention { user } => user > 0 && self.chat(user).is_some(),
            _ => true,
        });
        let lost = marked.settle();
        Ok(Content { text: marked.text, entities: marked.entities, lost })
    }

    pub(super) fn text_of(&self, params: &Params, too_long: &str) -> Result<Content, Refusal> {
        let content = self.content(params, "text", "entities")?;
        match units(&content.text) {
            0 => refuse("message text is empty"),
            1..=LONGEST_TEXT => Ok(content),
            _ => refuse(too_long),
        }
    }

    pub(super) fn caption_of(&self, params: &Params, too_long: &str) -> Result<Content, Refusal> {
        let content = self.content(params, "caption", "caption_entities")?;
        if units(&content.text) > LONGEST_CAPTION { refuse(too_long) } else { Ok(content) }
    }

    /// The call's chat, if the bot is in it.
    pub(super) fn reachable(&self, params: &Params) -> Result<ChatId, Refusal> {
        let Some(chat) = params.chat().and_then(|id| self.chat(id)) else { return refuse("chat not found") };
        let Some(group) = &chat.group else {
            return match (chat.blocked, chat.history.is_empty()) {
                (true, _) => Err(Refusal::forbidden("bot was blocked by the user")),
                (_, true) => Err(Refusal::forbidden("bot can't initiate conversation with a user")),
                _ => Ok(chat.id),
            };
        };
        let kind = if group.supergroup { "supergroup" } else { "group" };
        match (group.moved_to, group.bot) {
            (Some(successor), _) => Err(Refusal::moved(successor)),
            (_, Standing::Absent) => refuse("chat not found"),
            (_, Standing::Kicked) => Err(Refusal::forbidden(&format!("bot was kicked from the {kind} chat"))),
            _ => Ok(chat.id),
        }
    }

    pub(super) fn pace(&mut self, chat: ChatId) -> Result<(), Refusal> {
        self.flood.as_mut().map_or(Ok(()), |flood| flood.admit(chat, Instant::now()))
    }

    fn may_send(&self, chat: ChatId, topic: Option<i32>, kind: Kind) -> Result<(), Refusal> {
        let topics = self.group(chat).and_then(|group| group.topics.as_ref());
        if topic.is_some_and(|topic| !topics.is_some_and(|topics| topics.contains(&topic))) {
            return refuse("message thread not found");
        }
        let what = match kind {
            Kind::Text => "text messages",
            Kind::Photo => "photos",
            Kind::Document => "documents",
        };
        match self.barrier(chat, Author::Bot, topic, kind) {
            None => Ok(()),
            Some(Barrier::Forbidden) => refuse(&format!("not enough rights to send {what} to the chat")),
            Some(Barrier::ClosedTopic) => refuse("TOPIC_CLOSED"),
            Some(Barrier::SlowMode { seconds }) => Err(Refusal::too_many_requests(seconds)),
        }
    }

    /// The message of this chat that a new one answers. An id that is not positive means none.
    fn replied(&self, params: &Params, chat: ChatId) -> Result<Option<i32>, Refusal> {
        match params.parsed::<ReplyParameters>("reply_parameters")?.filter(|reply| reply.message_id > 0) {
            Some(reply) if self.message(chat, reply.message_id).is_some() => Ok(Some(reply.message_id)),
            Some(reply) if !reply.allow_sending_without_reply => refuse("message to be replied not found"),
            _ => Ok(None),
        }
    }

    fn send(&mut self, params: &Params, Content { text, entities, lost }: Content, media: Option<Media>) -> Outcome {
        let (chat, topic) = (self.reachable(params)?, params.parsed("message_thread_id")?);
        let silent = params.parsed("disable_notification")?.unwrap_or(false);
        let (keyboard, tray) = match markup(params)? {
            Markup::Inline(keyboard) => (keyboard, None),
            Markup::Tray(tray) => (Vec::new(), Some(tray)),
        };
        tray.iter().flatten().try_for_each(|tray| tray.check(chat))?;
        let reply_to = self.replied(params, chat)?;
        self.may_send(chat, topic, Kind::of(media.as_ref()))?;
        self.pace(chat)?;
        self.call_log.lost_marks += lost;
        let changed_tray = tray.is_some();
        if let Some(tray) = tray {
            self.chats.entry(chat).and_modify(|chat| chat.tray = tray);
        }
        if let Some(group) = self.group_mut(chat) {
            group.bot_wrote_last = true;
        }
        let blank = Message { reply_to, ..Message::blank(chat, Author::Bot) };
        let asked = !keyboard.is_empty();
        let id = self.post(Message { text, entities, keyboard, media, topic, silent, asked, changed_tray, ..blank }).id;
        Ok(self.wire_stored(chat, id))
    }

    pub(super) fn wire_stored(&self, chat: ChatId, id: i32) -> Value {
        self.message(chat, id).map(|message| self.wire_message(message)).unwrap_or_default()
    }

    pub(super) fn send_message(&mut self, params: &Params) -> Outcome {
        self.send(params, self.text_of(params, "message is too long")?, None)
    }

    fn reused(&self, params: &Params, key: &str, fits: impl Fn(&Media) -> bool) -> Result<Media, Refusal> {
        let Some(id) = params.text(key) else { return refuse(&format!("there is no {key} in the request")) };
        match self.files.find(id) {
            Some((media, _)) if fits(media) => Ok(media.clone()),
            Some(_) => refuse("type of file mismatch"),
            None => refuse("wrong file identifier/HTTP URL specified"),
        }
    }

    pub(super) fn send_photo(&mut self, params: &Params) -> Outcome {
        let caption = self.caption_of(params, "message caption is too long")?;
        let media = match params.upload("photo") {
            Some(upload) => self.files.add_photo(upload.bytes.clone())?,
            None => self.reused(params, "photo", |media| matches!(media, Media::Photo { .. }))?,
        };
        self.send(params, caption, Some(media))
    }

    pub(super) fn send_document(&mut self, params: &Params) -> Outcome {
        let caption = self.caption_of(params, "message caption is too long")?;
        let media = match params.upload("document") {
            Some(upload) => self.files.add_document(&upload.name, upload.bytes.clone())?,
            None => self.reused(params, "document", |media| matches!(media, Media::Document { .. }))?,
        };
        self.send(params, caption, Some(media))
    }
}
