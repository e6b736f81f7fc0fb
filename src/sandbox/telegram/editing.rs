//! What the bot does to a message that is already there: edits, deletes, pins.

use super::{
    chat::{Author, Message, Service},
    ids::ChatId,
    params::Params,
    refusal::{Outcome, Refusal, refuse},
    sending::{Content, markup},
    world::World,
};

const DELETABLE_FOR: i64 = 48 * 60 * 60;

impl World {
    fn named_message(&self, params: &Params, missing: &str) -> Result<&Message, Refusal> {
        let chat = self.reachable(params)?;
        let Some(id) = params.parsed("message_id")? else { return refuse("message identifier is not specified") };
        self.message(chat, id).map_or_else(|| refuse(missing), Ok)
    }

    fn editable(&self, params: &Params) -> Result<&Message, Refusal> {
        let old = self.named_message(params, "message to edit not found")?;
        if old.author != Author::Bot || old.service.is_some() || old.changed_tray {
            return refuse("message can't be edited");
        }
        Ok(old)
    }

    pub(super) fn edit_message_text(&mut self, params: &Params) -> Outcome {
        let content = self.text_of(params, "MESSAGE_TOO_LONG")?;
        if self.editable(params)?.media.is_some() {
            return refuse("there is no text in the message to edit");
        }
        self.edit(params, content)
    }

    pub(super) fn edit_message_caption(&mut self, params: &Params) -> Outcome {
        let content = self.caption_of(params, "MEDIA_CAPTION_TOO_LONG")?;
        if self.editable(params)?.media.is_none() {
            return refuse("there is no caption in the message to edit");
        }
        self.edit(params, content)
    }

    pub(super) fn edit_message_reply_markup(&mut self, params: &Params) -> Outcome {
        let old = self.editable(params)?;
        self.edit(params, Content { text: old.text.clone(), entities: old.entities.clone(), lost: 0 })
    }

    fn edit(&mut self, params: &Params, Content { text, entities, lost }: Content) -> Outcome {
        let keyboard = markup(params)?.inline_only()?;
        let old = self.editable(params)?;
        if (&old.text, &old.entities, &old.keyboard) == (&text, &entities, &keyboard) {
            return refuse(
                "message is not modified: specified new message content and reply markup are exactly the same as a \
                 current content and reply markup of the message",
            );
        }
        let (chat, id, now) = (old.chat, old.id, self.now());
        self.pace(chat)?;
        self.call_log.lost_marks += lost;
        self.rewrite(chat, id, |message| {
            (message.text, message.entities, message.keyboard, message.edited) = (text, entities, keyboard, Some(now));
        });
        Ok(self.wire_stored(chat, id))
    }

    /// The bot is never given the right to delete what others wrote in a group.
    pub(super) fn delete_message(&mut self, params: &Params) -> Outcome {
        let &Message { chat, id, author, date, .. } = self.named_message(params, "message to delete not found")?;
        if chat < 0 && author != Author::Bot {
            return refuse("message can't be deleted");
        }
        if self.now() - date >= DELETABLE_FOR {
            let in_supergroup = self.group(chat).is_some_and(|group| group.supergroup);
            return refuse(if in_supergroup {
                "message can't be deleted"
            } else {
                "message can't be deleted for everyone"
            });
        }
        self.erase(chat, id);
        Ok(true.into())
    }

    fn may_pin(&self, chat: ChatId) -> Result<(), Refusal> {
        if self.group(chat).is_some_and(|group| !group.bot.rights().pin_messages) {
            return refuse("not enough rights to manage pinned messages in the chat");
        }
        Ok(())
    }

    pub(super) fn pin_chat_message(&mut self, params: &Params) -> Outcome {
        let &Message { chat, id, topic, .. } = self.named_message(params, "message to pin not found")?;
        self.may_pin(chat)?;
        self.chats.entry(chat).and_modify(|chat| chat.pinned = Some(id));
        self.post(Message { topic, ..Message::service(chat, Author::Bot, Service::Pinned(id)) });
        Ok(true.into())
    }

    pub(super) fn unpin_chat_message(&mut self, params: &Params) -> Outcome {
        let &Message { chat, id, .. } = self.named_message(params, "message to unpin not found")?;
        self.may_pin(chat)?;
        self.unpin(chat, id);
        Ok(true.into())
    }
}
