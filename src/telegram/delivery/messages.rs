//! Sending and editing text messages, and the slots that name them.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use serde::Deserialize;
use teloxide::{
    payloads::EditMessageReplyMarkup,
    types::{ChatId, MessageId},
    utils::html,
};

use super::{
    attempt::{Attempt, DeliveryError},
    notes::{NoteKey, OwnerNote, SlotNote},
};
use crate::{
    card::Card,
    engine::{Content, Outgoing, Slot},
    store::Change,
    telegram::{api::ApiError, requests},
};

#[derive(Deserialize)]
struct Sent {
    message_id: i32,
}

/// What an edit found.
#[derive(PartialEq, Eq)]
pub(super) enum Found {
    Message,
    /// Somebody has deleted it.
    Nothing,
}

impl Attempt<'_> {
    pub(super) async fn post(&mut self, card: &Card, slot: Option<Slot>) -> Result<Vec<Change>, DeliveryError> {
        let message = self.send(card, self.outgoing.silent).await?;
        Ok(Vec::from_iter(slot.and_then(|slot| self.point(slot, Some(message)))))
    }

    /// Buttons are sent anew if their message is gone: the game may be waiting for them.
    pub(super) async fn rewrite(
        &mut self,
        message: i32,
        card: &Card,
        slot: Option<Slot>,
    ) -> Result<Vec<Change>, DeliveryError> {
        if !self.job.entry.takes_no_call()
            && self.edit(message, card).await? == Found::Nothing
            && !card.keyboard.is_empty()
        {
            return self.post(card, slot).await;
        }
        let Some(slot) = slot else { return Ok(Vec::new()) };
        let owner = NoteKey::owner(self.outgoing, message).write(&OwnerNote { slot });
        Ok(self.point(slot, Some(message)).into_iter().chain(owner).collect())
    }

    pub(super) async fn amend(&mut self, slot: Slot, card: &Card, last: bool) -> Result<Vec<Change>, DeliveryError> {
        let Some(message) = self.named_by(slot).await? else { return Ok(Vec::new()) };
        let notes = self.rewrite(message, card, Some(slot)).await?;
        let freed = || self.point(slot, None).into_iter().chain(NoteKey::owner(self.outgoing, message).clear());
        Ok(if last { freed().collect() } else { notes })
    }

    /// A deleted message is sent anew, since it holds news that nothing else will bring.
    pub(super) async fn grow(&mut self, slot: Slot, card: &Card) -> Result<Vec<Change>, DeliveryError> {
        match self.named_by(slot).await? {
            Some(message) if self.edit(message, card).await? == Found::Message => Ok(Vec::new()),
            _ => self.post(card, Some(slot)).await,
        }
    }

    pub(super) async fn reply(
        &mut self,
        card: &Card,
        slot: Slot,
        to: Option<i32>,
    ) -> Result<Vec<Change>, DeliveryError> {
        let Outgoing { chat, topic, silent, .. } = *self.outgoing;
        let request = requests::send(chat, topic, card, silent).in_reply_to(to);
        let Sent { message_id } = self.counted(self.context.api.ask(&request)).await?;
        self.worker.shown.put((chat, message_id), hash(card));
        Ok(Vec::from_iter(self.point(slot, Some(message_id))))
    }

    /// What a chat's admin has deleted does not come back.
    pub(super) async fn revise(
        &mut self,
        slot: Slot,
        card: &Card,
        after: Option<Slot>,
    ) -> Result<Vec<Change>, DeliveryError> {
        if let Some(message) = self.named_by(slot).await? {
            self.edit(message, card).await?;
        } else if let Some(after) = after
            && let Some(previous) = self.named_by(after).await?
        {
            return self.reply(card, slot, Some(previous)).await;
        }
        Ok(Vec::new())
    }

    /// Tells the chat, in place of an answer, that it has asked for too much.
    pub(super) async fn notice(&mut self) -> Result<(), DeliveryError> {
        let text = self.context.engine.consult(|tx| self.context.game.too_many_requests(tx, self.outgoing)).await?;
        self.send(&Card { text: html::escape(&text), ..Card::default() }, self.outgoing.silent).await?;
        Ok(())
    }

    /// The first half of a replacement, which can be repeated without harm. True if it took a call.
    pub(super) async fn supersede_old_copy(&mut self) -> Result<bool, DeliveryError> {
        let Content::Replace { slot, superseded, .. } = &self.outgoing.content else { return Ok(false) };
        let Some(old) = self.named_by(*slot).await? else { return Ok(false) };
        if self.has_passed_on(old, *slot).await? {
            return Ok(false);
        }
        match self.edit(old, superseded).await {
            Err(failure) if !failure.is_final() => Err(failure.into()),
            // If the chat refuses, it will refuse the new message too, and the game hears of that.
            _ => Ok(self.answered.is_some()),
        }
    }

    /// Takes the buttons off the message that the slot is about to leave, so that one copy is live at a time.
    /// True if a call is still to come, which must wait for the chat's pace.
    pub(super) async fn retire_other_copy(&mut self) -> Result<bool, DeliveryError> {
        let (slot, kept) = match self.outgoing.content {
            Content::Edit { message, slot: Some(slot), .. } => (slot, Some(message)),
            Content::Send { slot: Some(slot @ (Slot::Decision(_) | Slot::Aside)), .. } => (slot, None),
            _ => return Ok(false),
        };
        let named = self.named_by(slot).await?;
        let Some(other) = named.filter(|_| named != kept) else { return Ok(false) };
        if self.has_passed_on(other, slot).await? {
            return Ok(false);
        }
        if self.job.entry.takes_no_call() {
            return Ok(true);
        }
        // The answer to the tap goes first. On the next attempt the message shows it already, which takes no call.
        if let Content::Edit { message, card, .. } = &self.outgoing.content {
            self.edit(*message, card).await?;
            if self.answered.is_some() {
                return Ok(true);
            }
        }
        self.worker.shown.take(&(self.outgoing.chat, other));
        let request = EditMessageReplyMarkup::new(ChatId(self.outgoing.chat.0), MessageId(other));
        // A refusal means that it has no buttons left, or is gone.
        self.counted(self.context.api.tell(&request))
            .await
            .or_else(|error| if error.is_final() { Ok(()) } else { Err(error) })?;
        self.remember(slot, None);
        Ok(kept.is_none())
    }

    /// Whether another slot has taken over the message that this one names.
    async fn has_passed_on(&self, message: i32, slot: Slot) -> Result<bool, DeliveryError> {
        let owner = self.context.engine.consult(|tx| NoteKey::owner(self.outgoing, message).read(tx)).await?;
        Ok(owner.is_some_and(|owner: OwnerNote| owner.slot != slot))
    }

    pub(super) async fn named_by(&self, slot: Slot) -> Result<Option<i32>, DeliveryError> {
        let key = NoteKey::slot(self.outgoing, slot);
        if let Some(message) = self.worker.slots.get(&key) {
            return Ok(message);
        }
        let note = self.context.engine.consult(|tx| key.read(tx)).await?;
        Ok(note.map(|SlotNote { message }| message))
    }

    pub(super) fn point(&self, slot: Slot, message: Option<i32>) -> Option<Change> {
        let key = NoteKey::slot(self.outgoing, slot);
        self.remember(slot, message);
        message.map_or_else(|| key.clear(), |message| key.write(&SlotNote { message }))
    }

    /// Without a campaign a slot names nothing.
    fn remember(&self, slot: Slot, message: Option<i32>) {
        self.worker.slots.put(NoteKey::slot(self.outgoing, slot), self.outgoing.campaign.and(message));
    }

    pub(super) async fn send(&mut self, card: &Card, silent: bool) -> Result<i32, ApiError> {
        let request = requests::send(self.outgoing.chat, self.outgoing.topic, card, silent);
        let Sent { message_id } = self.counted(self.context.api.ask(&request)).await?;
        self.worker.shown.put((self.outgoing.chat, message_id), hash(card));
        Ok(message_id)
    }

    pub(super) async fn edit(&mut self, message: i32, card: &Card) -> Result<Found, ApiError> {
        let message_key = (self.outgoing.chat, message);
        // Forgotten first, since after a failure nobody knows what the message shows.
        if self.worker.shown.take(&message_key) != Some(hash(card)) {
            let request = requests::edit(self.outgoing.chat, message, card);
            match self.counted(self.context.api.tell(&request)).await {
                Err(failure) if is_missing(&failure) => return Ok(Found::Nothing),
                Err(failure) if !failure.says("message is not modified") => return Err(failure),
                _ => {}
            }
        }
        self.worker.shown.put(message_key, hash(card));
        Ok(Found::Message)
    }
}

fn hash(card: &Card) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(card)
}

fn is_missing(failure: &ApiError) -> bool {
    ["message to edit not found", "message can't be edited", "message_id_invalid"].iter().any(|it| failure.says(it))
}
