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

mod object;
mod rich;
#[cfg(test)]
mod tests;

use std::{ops::Add, sync::LazyLock, time::Duration};

use serde::de::DeserializeOwned;
use serde_json::{Value, json, value::RawValue};
use teloxide::types::{
    CallbackQuery, CallbackQueryId, Chat, ChatId, ChatKind, ChatMember, ChatMemberUpdated, ChatPrivate, ChatPublic,
    InaccessibleMessage, InlineKeyboardButton, InlineKeyboardMarkup, MaybeInaccessibleMessage, Message, MessageEntity,
    MessageId, MessageKind, PublicChatChannel, PublicChatKind, PublicChatSupergroup, ThreadId, Update, UpdateId,
    UpdateKind, User, UserId,
};

use self::object::Object;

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

pub(super) fn read(json: &[u8]) -> Incoming {
    let Ok(update) = serde_json::from_slice::<Object>(json) else { return Incoming::Unreadable };
    let kinds = ["message", "edited_message", "callback_query", "my_chat_member", "chat_member"];
    let Some(kind) = kinds.into_iter().find(|&kind| update.has_any(&[kind])) else { return Incoming::Irrelevant };
    let body: Object = update.get(kind).unwrap_or_default();
    let kind = match kind {
        "message" | "edited_message" if body.has_any(&SERVICE) => return Incoming::Irrelevant,
        "message" => message(&body).map(UpdateKind::Message),
        "edited_message" => message(&body).map(UpdateKind::EditedMessage),
        "callback_query" => tap(&body).map(UpdateKind::CallbackQuery),
        "my_chat_member" => membership(&body).map(UpdateKind::MyChatMember),
        _ => membership(&body).map(UpdateKind::ChatMember),
    };
    let read = |(id, kind)| Incoming::Read(Box::new(Update { id: UpdateId(id), kind }));
    update.get("update_id").zip(kind).map_or(Incoming::Unreadable, read)
}

/// Whether this is a private message of which nothing could be read.
pub(super) fn is_blank(update: &Update) -> bool {
    matches!(&update.kind, UpdateKind::Message(it) if it.chat.is_private() && matches!(it.kind, MessageKind::Empty {}))
}

/// The names of a message's fields, for the log. They are Telegram's words, and nobody's text.
pub(super) fn field_names(json: &[u8]) -> String {
    let update: Object = serde_json::from_slice(json).unwrap_or_default();
    let message = update.get::<Object>("message").unwrap_or(update);
    message.names().take(32).map(|name| name.chars().take(40).collect::<String>()).collect::<Vec<_>>().join(" ")
}

/// An answer to `getChatMember`.
pub(super) fn chat_member(json: &RawValue) -> Option<ChatMember> {
    member(&serde_json::from_str(json.get()).ok()?)
}

fn parse<T: DeserializeOwned>(value: &Value) -> Option<T> {
    serde_json::from_str(&value.to_string()).ok()
}

fn user(user: &Object) -> Option<User> {
    Some(User {
        id: UserId(user.get("id")?),
        is_bot: user.flag("is_bot"),
        first_name: user.get("first_name").unwrap_or_default(),
        last_name: user.get("last_name"),
        username: user.get("username"),
        language_code: user.get("language_code"),
        is_premium: false,
        added_to_attachment_menu: false,
    })
}

fn chat(chat: &Object) -> Option<Chat> {
    let (id, public) = (chat.get("id")?, |kind| ChatKind::Public(ChatPublic { title: None, kind }));
    let kind = match chat.get::<&str>("type") {
        _ if id > 0 => ChatKind::Private(ChatPrivate { username: None, first_name: None, last_name: None }),
        Some("group") => public(PublicChatKind::Group),
        Some("channel") => public(PublicChatKind::Channel(PublicChatChannel { username: None })),
        _ => public(PublicChatKind::Supergroup(PublicChatSupergroup { username: None, is_forum: false })),
    };
    Some(Chat { id: ChatId(id), kind })
}

/// `T` is teloxide's date, whose default is the Unix epoch.
fn date<T: Default + Add<Duration, Output = T>>(dated: &Object) -> Option<T> {
    Some(T::default() + Duration::from_secs(dated.get::<u32>("date")?.into()))
}

/// What every message has: its place, its time and its sender.
fn envelope(message: &Object, kind: MessageKind) -> Option<Message> {
    Some(Message {
        id: MessageId(message.get("message_id")?),
        date: date(message)?,
        chat: chat(&message.get("chat")?)?,
        from: message.get("from").as_ref().and_then(user),
        sender_chat: message.get("sender_chat").as_ref().and_then(chat),
        thread_id: message.get("message_thread_id").map(MessageId).map(ThreadId),
        is_topic_message: message.flag("is_topic_message"),
        via_bot: None,
        sender_business_bot: None,
        kind,
    })
}

/// A message that is tapped or replied to. Only its buttons' data and positions matter.
fn referred(message: &Object) -> Option<Message> {
    static WORDLESS: LazyLock<Option<MessageKind>> = LazyLock::new(|| parse(&json!({ "text": "" })));
    let Some(MessageKind::Common(mut content)) = WORDLESS.clone() else { return None };
    let rows: Vec<Vec<Object>> =
        message.get::<Object>("reply_markup").and_then(|it| it.get("inline_keyboard")).unwrap_or_default();
    let button = |button: &Object| match button.get::<String>("callback_data") {
        Some(data) => InlineKeyboardButton::callback("", data),
        None => InlineKeyboardButton::switch_inline_query("", ""),
    };
    content.reply_markup = Some(InlineKeyboardMarkup::new(rows.iter().map(|row| row.iter().map(button))));
    envelope(message, MessageKind::Common(content))
}

fn message(message: &Object) -> Option<Message> {
    let mut kind = parse(&event(message).map_or_else(|| content(message), |(name, value)| json!({ name: value })))?;
    if let MessageKind::Common(content) = &mut kind {
        content.reply_to_message = message.get("reply_to_message").as_ref().and_then(referred).map(Box::new);
    }
    envelope(message, kind)
}

fn content(message: &Object) -> Value {
    let mut rebuilt = json!({});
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
        return rebuilt;
    }
    rebuilt["media_group_id"] = message.get::<String>("media_group_id").into();
    (rebuilt["caption"], rebuilt["caption_entities"]) = (text.into(), entities.into());
    rebuilt
}

/// A service message that the bot acts on.
fn event(message: &Object) -> Option<(&'static str, Value)> {
    let read = |name| match name {
        "new_chat_members" => Some(json!(message.list(name).filter_map(|it| user(&it)).collect::<Vec<_>>())),
        "left_chat_member" => Some(json!(user(&message.get(name)?)?)),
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

fn tap(tap: &Object) -> Option<CallbackQuery> {
    // Telegram dates a message that the bot can no longer see at zero.
    let tapped = |message: Message| match message.date.timestamp() {
        0 => MaybeInaccessibleMessage::Inaccessible(InaccessibleMessage { chat: message.chat, message_id: message.id }),
        _ => MaybeInaccessibleMessage::Regular(Box::new(message)),
    };
    Some(CallbackQuery {
        id: CallbackQueryId(tap.get("id")?),
        from: user(&tap.get("from")?)?,
        data: tap.get("data"),
        message: tap.get("message").as_ref().and_then(referred).map(tapped),
        inline_message_id: None,
        chat_instance: String::new(),
        game_short_name: None,
    })
}

fn membership(change: &Object) -> Option<ChatMemberUpdated> {
    let new = member(&change.get("new_chat_member")?)?;
    Some(ChatMemberUpdated {
        chat: chat(&change.get("chat")?)?,
        from: user(&change.get("from")?)?,
        date: date(change)?,
        old_chat_member: change.get("old_chat_member").as_ref().and_then(member).unwrap_or_else(|| new.clone()),
        new_chat_member: new,
        invite_link: None,
        via_join_request: false,
        via_chat_folder_invite_link: false,
    })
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
fn member(member: &Object) -> Option<ChatMember> {
    let status = match member.get::<&str>("status")? {
        // A group's creator keeps that status after leaving it.
        "creator" if member.get("is_member") == Some(false) => "left",
        known @ ("creator" | "administrator" | "restricted" | "left" | "kicked") => known,
        _ => "member",
    };
    let mut rebuilt = json!({ "user": user(&member.get("user")?)?, "status": status, "until_date": 0 });
    RIGHTS.into_iter().for_each(|right| rebuilt[right] = member.flag(right).into());
    parse(&rebuilt)
}
