//! Sending and editing text messages, and the slots that name them.

use std::sync::{MutexGuard, PoisonError};

use serde::Deserialize;
use teloxide::{
    payloads::{EditMessageText, SendMessage},
    types::{ChatId, InlineKeyboardButton, InlineKeyboardMarkup, LinkPreviewOptions, MessageId, ParseMode, ThreadId},
};

use super::{
    courier::{Snag, Trip},
    notes::{Peg, SlotNote},
    shown::Shown,
};
use crate::{
    bot::api::Failure,
    store::Change,
    view::letter::{Button, Card, Slot},
};

const NO_PREVIEW: LinkPreviewOptions = LinkPreviewOptions {
    is_disabled: true,
    url: None,
    prefer_small_media: false,
    prefer_large_media: false,
    show_above_text: false,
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

impl Trip<'_> {
    pub(super) async fn post(&mut self, card: &Card, slot: Option<Slot>) -> Result<Option<Change>, Snag> {
        let message = self.send(card, self.letter.silent).await?;
        Ok(Peg::slot(self.letter, slot).write(&SlotNote { message }))
    }

    /// Buttons are sent anew if their message is gone: the game may be waiting for them.
    pub(super) async fn rewrite(
        &mut self,
        message: i32,
        card: &Card,
        slot: Option<Slot>,
    ) -> Result<Option<Change>, Snag> {
        if !self.job.superseded && self.edit(message, card).await? == Found::Nothing && !card.keyboard.is_empty() {
            return self.post(card, slot).await;
        }
        Ok(Peg::slot(self.letter, slot).write(&SlotNote { message }))
    }

    pub(super) async fn amend(&mut self, slot: Slot, card: &Card, last: bool) -> Result<Option<Change>, Snag> {
        let peg = Peg::slot(self.letter, Some(slot));
        let Some(SlotNote { message }) = self.engine.consult(|turn| peg.read(turn)).await? else { return Ok(None) };
        let note = self.rewrite(message, card, Some(slot)).await?;
        Ok(if last { peg.clear() } else { note })
    }

    pub(super) async fn send(&mut self, card: &Card, silent: bool) -> Result<i32, Failure> {
        let request = SendMessage {
            message_thread_id: self.letter.topic.map(|topic| ThreadId(MessageId(topic))),
            parse_mode: Some(ParseMode::Html),
            link_preview_options: Some(NO_PREVIEW),
            disable_notification: silent.then_some(true),
            reply_markup: keyboard(card).map(Into::into),
            ..SendMessage::new(ChatId(self.letter.chat.0), &card.text)
        };
        let Sent { message_id } = self.counted(self.engine.api.ask(&request)).await?;
        self.shown().remember((self.letter.chat, message_id), card);
        Ok(message_id)
    }

    pub(super) async fn edit(&mut self, message: i32, card: &Card) -> Result<Found, Failure> {
        let place = (self.letter.chat, message);
        // Forgotten first, since after a failure nobody knows what the message shows.
        if !self.shown().take(place, card) {
            let request = EditMessageText {
                parse_mode: Some(ParseMode::Html),
                link_preview_options: Some(NO_PREVIEW),
                reply_markup: keyboard(card),
                ..EditMessageText::new(ChatId(self.letter.chat.0), MessageId(message), &card.text)
            };
            match self.counted(self.engine.api.tell(&request)).await {
                Err(failure) if is_missing(&failure) => return Ok(Found::Nothing),
                Err(failure) if !failure.says("message is not modified") => return Err(failure),
                _ => {}
            }
        }
        self.shown().remember(place, card);
        Ok(Found::Message)
    }

    fn shown(&self) -> MutexGuard<'_, Shown> {
        self.courier.shown.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn is_missing(failure: &Failure) -> bool {
    ["message to edit not found", "message can't be edited", "message_id_invalid"].iter().any(|it| failure.says(it))
}

fn keyboard(card: &Card) -> Option<InlineKeyboardMarkup> {
    let button = |button: &Button| match button {
        Button::Tap { label, data } => Some(InlineKeyboardButton::callback(label, data)),
        Button::Link { label, url } => Some(InlineKeyboardButton::url(label, url.parse().ok()?)),
    };
    let rows = card.keyboard.iter().map(|row| row.iter().filter_map(button));
    (!card.keyboard.is_empty()).then(|| InlineKeyboardMarkup::new(rows))
}
