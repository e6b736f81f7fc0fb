//! Sending and editing text messages, and the slots that name them.

use std::sync::{MutexGuard, PoisonError};

use serde::Deserialize;

use super::{
    attempt::{Attempt, DeliveryError},
    notes::{NoteKey, SlotNote},
    shown::Shown,
};
use crate::{
    card::Card,
    engine::Slot,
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
    pub(super) async fn post(&mut self, card: &Card, slot: Option<Slot>) -> Result<Option<Change>, DeliveryError> {
        let message = self.send(card, self.outgoing.silent).await?;
        Ok(NoteKey::slot(self.outgoing, slot).write(&SlotNote { message }))
    }

    /// Buttons are sent anew if their message is gone: the game may be waiting for them.
    pub(super) async fn rewrite(
        &mut self,
        message: i32,
        card: &Card,
        slot: Option<Slot>,
    ) -> Result<Option<Change>, DeliveryError> {
        if !self.job.superseded && self.edit(message, card).await? == Found::Nothing && !card.keyboard.is_empty() {
            return self.post(card, slot).await;
        }
        Ok(NoteKey::slot(self.outgoing, slot).write(&SlotNote { message }))
    }

    pub(super) async fn amend(&mut self, slot: Slot, card: &Card, last: bool) -> Result<Option<Change>, DeliveryError> {
        let key = NoteKey::slot(self.outgoing, Some(slot));
        let Some(SlotNote { message }) = self.context.engine.consult(|tx| key.read(tx)).await? else { return Ok(None) };
        let note = self.rewrite(message, card, Some(slot)).await?;
        Ok(if last { key.clear() } else { note })
    }

    pub(super) async fn send(&mut self, card: &Card, silent: bool) -> Result<i32, ApiError> {
        let request = requests::send(self.outgoing.chat, self.outgoing.topic, card, silent);
        let Sent { message_id } = self.counted(self.context.api.ask(&request)).await?;
        self.shown().remember((self.outgoing.chat, message_id), card);
        Ok(message_id)
    }

    pub(super) async fn edit(&mut self, message: i32, card: &Card) -> Result<Found, ApiError> {
        let message_key = (self.outgoing.chat, message);
        // Forgotten first, since after a failure nobody knows what the message shows.
        if !self.shown().take(message_key, card) {
            let request = requests::edit(self.outgoing.chat, message, card);
            match self.counted(self.context.api.tell(&request)).await {
                Err(failure) if is_missing(&failure) => return Ok(Found::Nothing),
                Err(failure) if !failure.says("message is not modified") => return Err(failure),
                _ => {}
            }
        }
        self.shown().remember(message_key, card);
        Ok(Found::Message)
    }

    fn shown(&self) -> MutexGuard<'_, Shown> {
        self.worker.shown.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn is_missing(failure: &ApiError) -> bool {
    ["message to edit not found", "message can't be edited", "message_id_invalid"].iter().any(|it| failure.says(it))
}
