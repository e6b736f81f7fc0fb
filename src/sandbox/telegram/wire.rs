//! People, chats and messages as the Bot API spells them in JSON.

use serde_json::{Value, json};

use super::{
    BOT_ID, BOT_USERNAME,
    chat::{Author, ChatId, Media, Message, Service},
    group::Standing,
    world::World,
};

/// The one account behind every anonymous admin of every group.
const ANONYMOUS_ADMIN: i64 = 1_087_968_824;
const WITHHELD_RIGHTS: [&str; 11] = [
    "can_be_edited",
    "is_anonymous",
    "can_change_info",
    "can_delete_messages",
    "can_manage_video_chats",
    "can_restrict_members",
    "can_promote_members",
    "can_manage_topics",
    "can_post_stories",
    "can_edit_stories",
    "can_delete_stories",
];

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
            wire[entities] = json!(message.entities);
        }
        if !message.keyboard.is_empty() {
            wire["reply_markup"] = json!({ "inline_keyboard": message.keyboard });
        }
        let media = message.media.as_ref().map(|media| self.wire_media(media));
        let service = message.service.as_ref().map(|service| self.wire_service(message.chat, service));
        if let Some((key, value)) = media.or(service) {
            wire[key] = value;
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
            Media::Sticker { .. } => {
                let still = json!({
                    "type": "regular", "width": 512, "height": 512, "is_animated": false, "is_video": false,
                });
                ("sticker", described(still))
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
        }
    }

    /// A message that the bot can no longer see.
    pub(super) fn wire_lost(&self, chat: ChatId, id: i32) -> Value {
        json!({ "message_id": id, "date": 0, "chat": self.wire_chat(chat) })
    }

    pub(super) fn wire_standing(&self, standing: Standing) -> Value {
        let mut member = match standing {
            Standing::Absent => json!({ "status": "left" }),
            Standing::Kicked => json!({ "status": "kicked", "until_date": 0 }),
            Standing::Member => json!({ "status": "member" }),
            Standing::Admin(rights) => {
                let mut admin = json!({
                    "status": "administrator",
                    "can_manage_chat": true,
                    "can_invite_users": rights.invite_users,
                    "can_pin_messages": rights.pin_messages,
                });
                for right in WITHHELD_RIGHTS {
                    admin[right] = false.into();
                }
                admin
            }
        };
        member["user"] = self.wire_user(BOT_ID);
        member
    }
}
