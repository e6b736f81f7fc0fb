//! An update in the shape that teloxide knows.
//!
//! teloxide reads a message as empty if any part of it is new to it. So each update is rebuilt from the fields that the
//! bot uses, and whatever Telegram adds later is never looked at. A message's content becomes one of:
//!
//! | Sent | Becomes |
//! |---|---|
//! | a text, or the words of a rich message | `text`, with the entities that teloxide knows |
//! | a photo, a file, a still sticker | `photo`, with its caption |
//! | a video, a voice note, a poll and the like | `document`, with its caption |
//! | something else | an empty message |

mod rich;
#[cfg(test)]
mod tests;

use std::{borrow::Cow, collections::BTreeMap};

use serde::{Deserialize, de::DeserializeOwned};
use serde_json::{Value, json, value::RawValue};
use teloxide::types::{ChatMember, MessageEntity, MessageKind, Update, UpdateKind};

#[rustfmt::skip]
const ATTACHMENTS: [&str; 16] = [
    "animation", "audio", "checklist", "contact", "dice", "game", "giveaway", "invoice", "live_photo", "location",
    "paid_media", "poll", "story", "video", "video_note", "voice",
];
/// What happens in a private chat without anybody writing to the bot.
#[rustfmt::skip]
const SERVICE: [&str; 12] = [
    "chat_background_set", "checklist_tasks_added", "checklist_tasks_done", "connected_website", "forum_topic_created",
    "forum_topic_edited", "gift", "message_auto_delete_timer_changed", "pinned_message", "poll_option_added",
    "unique_gift", "write_access_allowed",
];

pub(super) enum Incoming {
    Read(Box<Update>),
    /// Of a kind that the bot has no use for.
    Irrelevant,
    /// Not even its sender can be made out.
    Unreadable,
}

/// A JSON object whose fields are parsed only when asked for.
#[derive(Default, Deserialize)]
struct Object<'a>(#[serde(borrow)] BTreeMap<Cow<'a, str>, &'a RawValue>);

impl<'a> Object<'a> {
    /// A field of an unexpected type is as good as absent.
    fn get<T: Deserialize<'a>>(&self, name: &str) -> Option<T> {
        serde_json::from_str(self.0.get(name)?.get()).ok()
    }

    fn flag(&self, name: &str) -> bool {
        self.get(name).unwrap_or(false)
    }

    fn has_any(&self, names: &[&str]) -> bool {
        names.iter().any(|&name| self.0.contains_key(name))
    }

    fn list(&self, name: &str) -> impl Iterator<Item = Self> + use<'a> {
        let items: Vec<&RawValue> = self.get(name).unwrap_or_default();
        items.into_iter().filter_map(|item| serde_json::from_str(item.get()).ok())
    }
}

pub(super) fn read(json: &[u8]) -> Incoming {
    let Ok(update) = serde_json::from_slice::<Object>(json) else { return Incoming::Unreadable };
    let kinds = ["message", "edited_message", "callback_query", "my_chat_member", "chat_member"];
    let Some(kind) = kinds.into_iter().find(|&kind| update.has_any(&[kind])) else { return Incoming::Irrelevant };
    let body: Object = update.get(kind).unwrap_or_default();
    let body = match kind {
        "message" | "edited_message" if body.has_any(&SERVICE) => return Incoming::Irrelevant,
        "message" | "edited_message" => message(&body),
        "callback_query" => tap(&body),
        _ => membership(&body),
    };
    // teloxide wants the id before the body.
    let rebuilt =
        update.get::<u32>("update_id").zip(body).map(|(id, body)| format!(r#"{{"update_id":{id},"{kind}":{body}}}"#));
    let parsed = rebuilt.and_then(|json| serde_json::from_str::<Update>(&json).ok());
    parsed
        .filter(|it| !matches!(it.kind, UpdateKind::Error(_)))
        .map_or(Incoming::Unreadable, |it| Incoming::Read(it.into()))
}

/// Whether this is a private message of which nothing could be read.
pub(super) fn is_blank(update: &Update) -> bool {
    matches!(&update.kind, UpdateKind::Message(it) if it.chat.is_private() && matches!(it.kind, MessageKind::Empty {}))
}

/// The names of a message's fields, for the log. They are Telegram's words, and nobody's text.
pub(super) fn field_names(json: &[u8]) -> String {
    let update: Object = serde_json::from_slice(json).unwrap_or_default();
    let fields = update.get::<Object>("message").unwrap_or(update).0.into_keys();
    fields.take(32).map(|name| name.chars().take(40).collect::<String>()).collect::<Vec<_>>().join(" ")
}

/// An answer to `getChatMember`.
pub(super) fn chat_member(json: &RawValue) -> Option<ChatMember> {
    parse(&member(&serde_json::from_str(json.get()).ok()?)?)
}

fn parse<T: DeserializeOwned>(value: &Value) -> Option<T> {
    serde_json::from_str(&value.to_string()).ok()
}

fn user(user: &Object) -> Option<Value> {
    let text = |name| user.get::<String>(name);
    Some(json!({
        "id": user.get::<u64>("id")?,
        "is_bot": user.flag("is_bot"),
        "first_name": text("first_name").unwrap_or_default(),
        "last_name": text("last_name"),
        "username": text("username"),
        "language_code": text("language_code"),
    }))
}

fn chat(chat: &Object) -> Option<Value> {
    let id: i64 = chat.get("id")?;
    let kind = match chat.get::<&str>("type") {
        _ if id > 0 => "private",
        Some(kind @ ("group" | "channel")) => kind,
        _ => "supergroup",
    };
    Some(json!({ "id": id, "type": kind }))
}

/// What every message has: its place, its time and its sender.
fn envelope(message: &Object) -> Option<Value> {
    Some(json!({
        "message_id": message.get::<i32>("message_id")?,
        "date": message.get::<u32>("date")?,
        "chat": chat(&message.get("chat")?)?,
        "from": message.get("from").as_ref().and_then(user),
        "sender_chat": message.get("sender_chat").as_ref().and_then(chat),
        "message_thread_id": message.get::<i32>("message_thread_id"),
        "is_topic_message": message.flag("is_topic_message"),
    }))
}

/// A message that is tapped or replied to. Only its buttons' data and positions matter.
fn referred(message: &Object) -> Option<Value> {
    let mut rebuilt = envelope(message)?;
    let rows: Vec<Vec<Object>> =
        message.get::<Object>("reply_markup").and_then(|it| it.get("inline_keyboard")).unwrap_or_default();
    let button = |button: &Object| match button.get::<String>("callback_data") {
        Some(data) => json!({ "text": "", "callback_data": data }),
        None => json!({ "text": "", "switch_inline_query": "" }),
    };
    let rows: Vec<Vec<Value>> = rows.iter().map(|row| row.iter().map(button).collect()).collect();
    rebuilt["text"] = "".into();
    rebuilt["reply_markup"] = json!({ "inline_keyboard": rows });
    Some(rebuilt)
}

fn message(message: &Object) -> Option<Value> {
    let mut rebuilt = envelope(message)?;
    if let Some((name, value)) = event(message) {
        rebuilt[name] = value;
        return Some(rebuilt);
    }
    if let Some(replied) = message.get("reply_to_message").as_ref().and_then(referred) {
        rebuilt["reply_to_message"] = replied;
    }
    let rich = message.get::<Value>("rich_message").unwrap_or_default();
    let (text, entities) = match (message.get::<String>("text"), message.get::<String>("caption")) {
        (Some(text), _) => (text, entities(message, "entities")),
        (None, Some(caption)) => (caption, entities(message, "caption_entities")),
        (None, None) => (rich::text(&rich), Vec::new()),
    };
    let file = |id: &str| json!({ "file_id": id, "file_unique_id": "", "width": 0, "height": 0 });
    if let Some(picture) = picture(message).or_else(|| rich::picture(&rich)) {
        rebuilt["photo"] = json!([file(&picture)]);
    } else if message.has_any(&ATTACHMENTS) || message.has_any(&["sticker"]) {
        rebuilt["document"] = file("");
    } else {
        if !text.is_empty() {
            (rebuilt["text"], rebuilt["entities"]) = (text.into(), entities.into());
        }
        return Some(rebuilt);
    }
    rebuilt["media_group_id"] = message.get::<String>("media_group_id").into();
    (rebuilt["caption"], rebuilt["caption_entities"]) = (text.into(), entities.into());
    Some(rebuilt)
}

/// A service message that the bot acts on.
fn event(message: &Object) -> Option<(&'static str, Value)> {
    let read = |name| match name {
        "new_chat_members" => Some(message.list(name).filter_map(|it| user(&it)).collect::<Vec<_>>().into()),
        "left_chat_member" => user(&message.get(name)?),
        "chat_shared" => {
            let shared: Object = message.get(name)?;
            Some(json!({ "request_id": shared.get::<i32>("request_id")?, "chat_id": shared.get::<i64>("chat_id")? }))
        }
        _ => message.get::<i64>(name).map(Value::from),
    };
    let names = ["new_chat_members", "left_chat_member", "chat_shared", "migrate_to_chat_id", "migrate_from_chat_id"];
    names.into_iter().filter(|&name| message.has_any(&[name])).find_map(|name| Some((name, read(name)?)))
}

/// The id of a file that may be a picture.
fn picture(message: &Object) -> Option<String> {
    let still = |sticker: &Object| !sticker.flag("is_animated") && !sticker.flag("is_video");
    // An animation comes as a document too.
    let document = || message.get("document").filter(|_| !message.has_any(&["animation"]));
    message.list("photo").last().or_else(document).or_else(|| message.get("sticker").filter(still))?.get("file_id")
}

fn entities(message: &Object, name: &str) -> Vec<Value> {
    let all: Vec<&RawValue> = message.get(name).unwrap_or_default();
    let known = all.into_iter().filter_map(|entity| serde_json::from_str::<MessageEntity>(entity.get()).ok());
    known.filter_map(|entity| serde_json::to_value(entity).ok()).collect()
}

fn tap(tap: &Object) -> Option<Value> {
    Some(json!({
        "id": tap.get::<String>("id")?,
        "from": user(&tap.get("from")?)?,
        "chat_instance": "",
        "data": tap.get::<String>("data"),
        "message": tap.get("message").as_ref().and_then(referred),
    }))
}

fn membership(change: &Object) -> Option<Value> {
    let new = member(&change.get("new_chat_member")?)?;
    Some(json!({
        "chat": chat(&change.get("chat")?)?,
        "from": user(&change.get("from")?)?,
        "date": change.get::<u32>("date")?,
        "old_chat_member": change.get("old_chat_member").as_ref().and_then(member).as_ref().unwrap_or(&new),
        "new_chat_member": new,
    }))
}

/// teloxide requires each of these, of one status or another.
#[rustfmt::skip]
const RIGHTS: [&str; 22] = [
    "is_anonymous", "is_member", "can_be_edited", "can_manage_chat", "can_change_info", "can_delete_messages",
    "can_manage_video_chats", "can_invite_users", "can_restrict_members", "can_pin_messages", "can_manage_topics",
    "can_promote_members", "can_send_messages", "can_send_audios", "can_send_documents", "can_send_photos",
    "can_send_videos", "can_send_video_notes", "can_send_voice_notes", "can_send_other_messages",
    "can_add_web_page_previews", "can_send_polls",
];

/// A status that is new to teloxide counts as membership, which is the safe guess about an enemy.
fn member(member: &Object) -> Option<Value> {
    let status = match member.get::<&str>("status")? {
        // A group's creator keeps that status after leaving it.
        "creator" if member.get("is_member") == Some(false) => "left",
        known @ ("creator" | "administrator" | "restricted" | "left" | "kicked") => known,
        _ => "member",
    };
    let mut rebuilt = json!({ "user": user(&member.get("user")?)?, "status": status, "until_date": 0 });
    RIGHTS.into_iter().for_each(|right| rebuilt[right] = member.flag(right).into());
    Some(rebuilt)
}
