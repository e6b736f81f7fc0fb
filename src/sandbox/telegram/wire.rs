//! People, chats and messages as the Bot API spells them in JSON.

use serde_json::{Value, json};

use super::{
    BOT_ID, BOT_USERNAME,
    chat::{Author, Media, Message, Service},
    entity::{Entity, Style},
    ids::ChatId,
    world::World,
};

/// The one account behind every anonymous admin of every group.
const ANONYMOUS_ADMIN: i64 = 1_087_968_824;

impl World {
    pub(super) fn wire_user(&self, id: i64) -> Value {
        match (id, self.chat(id)) {
            (_, Some(own)) => json!({ "id": id, "is_bot": false, "first_name": own.title, "language_code": "ru" }),
            (BOT_ID, _) => json!({ "id": id, "is_bot": true, "first_name": "Chasha", "username": BOT_USERNAME }),
            _ => json!({ "id": id, "is_bot": true, "first_name": "Group", "username": "GroupAnonymousBot" }),
        }
    }

    pub(super) fn wire_chat(&self, id: ChatId) -> Value {
        let title = self.chat(id).map(|chat| &chat.title);
        match self.group(id) {
            None => json!({ "id": id, "type": "private", "first_name": title }),
            Some(group) if group.topics.is_some() => {
                json!({ "id": id, "type": "supergroup", "title": title, "is_forum": true })
            }
            Some(group) if group.supergroup => json!({ "id": id, "type": "supergroup", "title": title }),
            Some(_) => json!({ "id": id, "type": "group", "title": title }),
        }
    }

    pub(super) fn wire_message(&self, message: &Message) -> Value {
        let mut wire = self.wire_alone(message);
        // In a topic, a message that answers nothing is shown as answering the topic's first.
        if let Some(original) = message.reply_to.or(message.topic).and_then(|id| self.message(message.chat, id))
            && original.id != message.id
        {
            wire["reply_to_message"] = self.wire_alone(original);
            if message.topic.is_none() && self.group(message.chat).is_some_and(|group| group.supergroup) {
                wire["message_thread_id"] = original.id.into();
            }
        }
        wire
    }

    /// Without the message that it answers.
    fn wire_alone(&self, message: &Message) -> Value {
        let mut wire = json!({ "message_id": message.id, "date": message.date });
        wire["chat"] = self.wire_chat(message.chat);
        wire["from"] = self.wire_user(match message.author {
            Author::Bot => BOT_ID,
            Author::Person(id) => id,
            Author::Anonymous => ANONYMOUS_ADMIN,
        });
        if message.author == Author::Anonymous {
            wire["sender_chat"] = self.wire_chat(message.chat);
        }
        if let Some(topic) = message.topic {
            wire["message_thread_id"] = topic.into();
            wire["is_topic_message"] = true.into();
        }
        if let Some(date) = message.edited {
            wire["edit_date"] = date.into();
        }
        let (text, entities) =
            if message.media.is_some() { ("caption", "caption_entities") } else { ("text", "entities") };
        if !message.text.is_empty() {
            wire[text] = message.text.as_str().into();
        }
        if !message.entities.is_empty() {
            wire[entities] = message.entities.iter().map(|entity| self.wire_entity(entity)).collect();
        }
        if !message.keyboard.is_empty() {
            wire["reply_markup"] = json!({ "inline_keyboard": message.keyboard });
        }
        let media = message.media.as_ref().map(|media| self.wire_media(media));
        let service = message.service.as_ref().map(|service| self.wire_service(message.chat, service));
        if let Some((key, value)) = media.or(service) {
            wire[key] = value;
        }
        if let Some(album) = message.album {
            wire["media_group_id"] = album.to_string().into();
        }
        if let Some(raw) = &message.raw {
            merge(&mut wire, raw);
        }
        wire
    }

    fn wire_entity(&self, entity: &Entity) -> Value {
        let mut wire = json!(entity);
        if let Style::TextMention { user } = entity.style {
            wire["user"] = self.wire_user(user);
        }
        wire
    }

    fn wire_media(&self, media: &Media) -> (&'static str, Value) {
        let described = |mut details: Value| {
            let file = media.file();
            details["file_id"] = json!(file);
            details["file_unique_id"] = json!(file);
            details["file_size"] = json!(self.file(file).map(|(_, bytes)| bytes.len()));
            details
        };
        match media {
            Media::Photo { width, height, .. } => {
                ("photo", Value::Array(vec![described(json!({ "width": width, "height": height }))]))
            }
            Media::Document { name, mime, .. } => {
                ("document", described(json!({ "file_name": name, "mime_type": mime })))
            }
            Media::Sticker { animated, .. } => {
                let sticker = json!({
                    "type": "regular", "width": 512, "height": 512, "is_animated": animated, "is_video": false,
                });
                ("sticker", described(sticker))
            }
            Media::Video { .. } => {
                ("video", described(json!({ "width": 640, "height": 360, "duration": 1, "mime_type": "video/mp4" })))
            }
            Media::Voice { .. } => ("voice", described(json!({ "duration": 1, "mime_type": "audio/ogg" }))),
        }
    }

    fn wire_service(&self, chat: ChatId, service: &Service) -> (&'static str, Value) {
        match service {
            Service::Joined(user) => ("new_chat_members", json!([self.wire_user(*user)])),
            Service::Left(user) => ("left_chat_member", self.wire_user(*user)),
            Service::Pinned(id) => {
                let pinned = self.message(chat, *id);
                ("pinned_message", pinned.map_or_else(|| self.wire_lost(chat, *id), |pinned| self.wire_alone(pinned)))
            }
            Service::MovedTo(chat) => ("migrate_to_chat_id", json!(chat)),
            Service::MovedFrom(chat) => ("migrate_from_chat_id", json!(chat)),
            Service::TopicOpened(name) => ("forum_topic_created", json!({ "name": name, "icon_color": 0x6f_b9f0 })),
            Service::TopicClosed => ("forum_topic_closed", json!({})),
            Service::TopicReopened => ("forum_topic_reopened", json!({})),
            Service::ChatShared { request_id, chat_id, title } => {
                let mut shared = json!({ "request_id": request_id, "chat_id": chat_id });
                merge(&mut shared, &json!({ "title": title }));
                ("chat_shared", shared)
            }
        }
    }

    /// A message that the bot can no longer see.
    pub(super) fn wire_lost(&self, chat: ChatId, id: i32) -> Value {
        json!({ "message_id": id, "date": 0, "chat": self.wire_chat(chat) })
    }
}

/// JSON Merge Patch: objects merge, `null` removes, and anything else replaces.
fn merge(target: &mut Value, patch: &Value) {
    let (Value::Object(fields), Value::Object(changes)) = (&mut *target, patch) else {
        return target.clone_from(patch);
    };
    for (key, change) in changes {
        if change.is_null() {
            fields.remove(key);
        } else {
            merge(fields.entry(key).or_insert(Value::Null), change);
        }
    }
}
