//! What the bot can call, and why a call is refused.

use std::time::Instant;

use rand::{RngExt, distr::Alphanumeric};
use serde_json::{Value, json};

use super::{
    BOT_ID,
    chat::{Author, ChatId, Media, Message, Service},
    group::Standing,
    keyboard::{Button, ReplyMarkup},
    ledger::Answer,
    link::Link,
    markup::{self, Entity, units},
    params::Params,
    refusal::Refusal,
    updates::TAP_RETENTION,
    world::{Command, World},
};

pub(super) const LONGEST_TEXT: usize = 4096;
pub(super) const LONGEST_CAPTION: usize = 1024;
const LONGEST_TOAST: usize = 200;

type Outcome = Result<Value, Refusal>;
type Method = (&'static str, fn(&mut World, &Params) -> Outcome);

const METHODS: [Method; 14] = [
    ("answerCallbackQuery", World::answer_callback_query),
    ("editMessageText", World::edit_message_text),
    ("sendMessage", World::send_message),
    ("sendPhoto", World::send_photo),
    ("sendDocument", World::send_document),
    ("getFile", World::get_file),
    ("pinChatMessage", World::pin_chat_message),
    ("unpinChatMessage", World::unpin_chat_message),
    ("createChatInviteLink", World::create_chat_invite_link),
    ("setMyCommands", World::set_my_commands),
    ("getMe", World::get_me),
    ("setWebhook", World::set_webhook),
    ("deleteWebhook", World::delete_webhook),
    ("getWebhookInfo", World::webhook_info),
];

pub(super) fn find(name: &str) -> Option<Method> {
    METHODS.into_iter().find(|(known, _)| known.eq_ignore_ascii_case(name))
}

fn refuse<T>(why: &str) -> Result<T, Refusal> {
    Err(Refusal::bad_request(why))
}

fn formatted(params: &Params, key: &str) -> Result<(String, Vec<Entity>), Refusal> {
    let source = params.text(key).unwrap_or_default();
    match params.text("parse_mode") {
        None => Ok((source.trim().to_owned(), Vec::new())),
        Some(mode) if mode.eq_ignore_ascii_case("html") => {
            markup::parse(source).or_else(|why| refuse(&format!("can't parse entities: {why}")))
        }
        Some(_) => refuse("unsupported parse_mode"),
    }
}

fn message_text(params: &Params, too_long: &str) -> Result<(String, Vec<Entity>), Refusal> {
    let (text, entities) = formatted(params, "text")?;
    match units(&text) {
        0 => refuse("message text is empty"),
        1..=LONGEST_TEXT => Ok((text, entities)),
        _ => refuse(too_long),
    }
}

fn keyboard(params: &Params) -> Result<Vec<Vec<Button>>, Refusal> {
    params.parsed::<ReplyMarkup>("reply_markup")?.unwrap_or_default().check()
}

impl World {
    fn get_me(&mut self, _: &Params) -> Outcome {
        let mut me = self.wire_user(BOT_ID);
        me["can_join_groups"] = true.into();
        me["can_read_all_group_messages"] = self.hears_everything.into();
        for ability in ["supports_inline_queries", "can_connect_to_business", "has_main_web_app"] {
            me[ability] = false.into();
        }
        Ok(me)
    }

    /// The call's chat, if the bot may write there.
    fn reachable(&self, params: &Params) -> Result<ChatId, Refusal> {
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

    fn pace(&mut self, chat: ChatId) -> Result<(), Refusal> {
        self.flood.as_mut().map_or(Ok(()), |flood| flood.admit(chat, Instant::now()))
    }

    /// What every kind of new message shares.
    fn envelope(&self, params: &Params) -> Result<Message, Refusal> {
        let chat = self.reachable(params)?;
        let topic = params.parsed("message_thread_id")?;
        let topics = self.group(chat).and_then(|group| group.topics.as_ref());
        if topic.is_some_and(|topic| !topics.is_some_and(|open| open.contains(&topic))) {
            return refuse("message thread not found");
        }
        let silent = params.parsed("disable_notification")?.unwrap_or(false);
        Ok(Message { topic, silent, keyboard: keyboard(params)?, ..Message::blank(chat, Author::Bot) })
    }

    fn send(&mut self, message: Message) -> Outcome {
        let chat = message.chat;
        self.pace(chat)?;
        let id = self.post(message).id;
        Ok(self.wire_stored(chat, id))
    }

    fn wire_stored(&self, chat: ChatId, id: i32) -> Value {
        self.message(chat, id).map(|message| self.wire_message(message)).unwrap_or_default()
    }

    fn send_message(&mut self, params: &Params) -> Outcome {
        let (text, entities) = message_text(params, "message is too long")?;
        self.send(Message { text, entities, ..self.envelope(params)? })
    }

    fn captioned(&self, params: &Params) -> Result<Message, Refusal> {
        let (text, entities) = formatted(params, "caption")?;
        if units(&text) > LONGEST_CAPTION {
            return refuse("message caption is too long");
        }
        Ok(Message { text, entities, ..self.envelope(params)? })
    }

    fn reused(&self, params: &Params, key: &str, fits: impl Fn(&Media) -> bool) -> Result<Media, Refusal> {
        let Some(id) = params.text(key) else { return refuse(&format!("there is no {key} in the request")) };
        match self.files.find(id) {
            Some((media, _)) if fits(media) => Ok(media.clone()),
            Some(_) => refuse("type of file mismatch"),
            None => refuse("wrong file identifier/HTTP URL specified"),
        }
    }

    fn send_photo(&mut self, params: &Params) -> Outcome {
        let message = self.captioned(params)?;
        let media = match params.upload("photo") {
            Some(upload) => self.files.add_photo(upload.bytes.clone())?,
            None => self.reused(params, "photo", |media| matches!(media, Media::Photo { .. }))?,
        };
        self.send(Message { media: Some(media), ..message })
    }

    fn send_document(&mut self, params: &Params) -> Outcome {
        let message = self.captioned(params)?;
        let media = match params.upload("document") {
            Some(upload) => self.files.add_document(&upload.name, upload.bytes.clone())?,
            None => self.reused(params, "document", |media| matches!(media, Media::Document { .. }))?,
        };
        self.send(Message { media: Some(media), ..message })
    }

    fn named_message(&self, params: &Params, missing: &str) -> Result<&Message, Refusal> {
        let chat = self.reachable(params)?;
        let Some(id) = params.parsed("message_id")? else { return refuse("message identifier is not specified") };
        self.message(chat, id).map_or_else(|| refuse(missing), Ok)
    }

    fn edit_message_text(&mut self, params: &Params) -> Outcome {
        let (text, entities) = message_text(params, "MESSAGE_TOO_LONG")?;
        let keyboard = keyboard(params)?;
        let old = self.named_message(params, "message to edit not found")?;
        if old.author != Author::Bot || old.service.is_some() {
            return refuse("message can't be edited");
        }
        if old.media.is_some() {
            return refuse("there is no text in the message to edit");
        }
        if (&old.text, &old.entities, &old.keyboard) == (&text, &entities, &keyboard) {
            return refuse(
                "message is not modified: specified new message content and reply markup are exactly the same as a \
                 current content and reply markup of the message",
            );
        }
        let (chat, id, now) = (old.chat, old.id, self.now());
        self.pace(chat)?;
        self.rewrite(chat, id, |message| {
            (message.text, message.entities, message.keyboard, message.edited) = (text, entities, keyboard, Some(now));
        });
        Ok(self.wire_stored(chat, id))
    }

    fn answer_callback_query(&mut self, params: &Params) -> Outcome {
        let text = params.text("text").unwrap_or_default().to_owned();
        if units(&text) > LONGEST_TOAST {
            return refuse("MESSAGE_TOO_LONG");
        }
        let url = params.text("url").map(str::to_owned);
        if url.as_deref().is_some_and(|url| !matches!(Link::parse(url), Some(Link::Start { .. }))) {
            return refuse("URL_INVALID");
        }
        let alert = params.parsed("show_alert")?.unwrap_or(false);
        let now = self.now();
        let index = params.text("callback_query_id").and_then(|id| id.parse::<usize>().ok());
        let tap = index.and_then(|index| self.ledger.taps.get_mut(index));
        let Some(tap) = tap.filter(|tap| tap.answer.is_none() && now - tap.date <= TAP_RETENTION) else {
            return refuse("query is too old and response timeout expired or query ID is invalid");
        };
        tap.answer = Some(Answer { text, alert, url, after: tap.at.elapsed() });
        let person = tap.person;
        self.touch(person);
        Ok(true.into())
    }

    fn get_file(&mut self, params: &Params) -> Outcome {
        let id = params.text("file_id").unwrap_or_default();
        let size = self.files.for_download(id)?.len();
        Ok(json!({ "file_id": id, "file_unique_id": id, "file_size": size, "file_path": format!("files/{id}") }))
    }

    fn may_pin(&self, chat: ChatId) -> Result<(), Refusal> {
        if self.group(chat).is_some_and(|group| !group.bot.rights().pin_messages) {
            return refuse("not enough rights to manage pinned messages in the chat");
        }
        Ok(())
    }

    fn pin_chat_message(&mut self, params: &Params) -> Outcome {
        let &Message { chat, id, topic, .. } = self.named_message(params, "message to pin not found")?;
        self.may_pin(chat)?;
        self.chats.entry(chat).and_modify(|chat| chat.pinned = Some(id));
        self.post(Message { topic, ..Message::service(chat, Author::Bot, Service::Pinned(id)) });
        Ok(true.into())
    }

    fn unpin_chat_message(&mut self, params: &Params) -> Outcome {
        let &Message { chat, id, .. } = self.named_message(params, "message to unpin not found")?;
        self.may_pin(chat)?;
        self.unpin(chat, id);
        Ok(true.into())
    }

    fn create_chat_invite_link(&mut self, params: &Params) -> Outcome {
        let chat = self.reachable(params)?;
        let Some(group) = self.group_mut(chat) else { return refuse("can't invite members to a private chat") };
        if !group.bot.rights().invite_users {
            return refuse("not enough rights to manage chat invite links");
        }
        let code: String = rand::rng().sample_iter(Alphanumeric).take(16).map(char::from).collect();
        let link = format!("https://t.me/+{code}");
        group.invite_links.push(link.clone());
        Ok(json!({
            "invite_link": link,
            "creator": self.wire_user(BOT_ID),
            "creates_join_request": false,
            "is_primary": false,
            "is_revoked": false,
        }))
    }

    fn set_my_commands(&mut self, params: &Params) -> Outcome {
        let commands: Vec<Command> = params.parsed("commands")?.unwrap_or_default();
        if commands.len() > 100 {
            return refuse("BOT_COMMANDS_TOO_MUCH");
        }
        let mut menu = Vec::new();
        for Command { command, description } in commands {
            let command = command.strip_prefix('/').unwrap_or(&command).to_owned();
            let plain = command.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_'));
            if !plain || !(1..=32).contains(&command.len()) {
                return refuse("BOT_COMMAND_INVALID");
            }
            if !(1..=256).contains(&description.trim().chars().count()) {
                return refuse("BOT_COMMAND_DESCRIPTION_INVALID");
            }
            menu.push(Command { command, description });
        }
        let scope: Value = params.parsed("scope")?.unwrap_or_default();
        let scope = scope["type"].as_str().unwrap_or("default").to_owned();
        self.menus.insert((scope, params.text("language_code").unwrap_or_default().to_owned()), menu);
        self.touch(BOT_ID);
        Ok(true.into())
    }
}
