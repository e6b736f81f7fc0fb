//! A group's board: drawn as it leaves, edited in place, posted again when deleted, and pinned where that is allowed.

use teloxide::{
    payloads::{PinChatMessage, UnpinChatMessage},
    types::{ChatId, MessageId},
};

use super::{
    attempt::{Attempt, DeliveryError},
    messages::Found,
    notes::{BoardNote, NoteKey, fingerprint},
};
use crate::{
    engine::{Board, Transaction},
    store::Change,
};

impl Attempt<'_> {
    pub(super) async fn board(&mut self) -> Result<Option<Change>, DeliveryError> {
        let (context, outgoing, key) = (self.context, self.outgoing, NoteKey::board(self.outgoing));
        let draw = |tx: Transaction| async move {
            tokio::try_join!(context.game.board(tx.clone(), outgoing), key.read::<BoardNote>(tx))
        };
        let (Some(Board { card, pin }), old) = context.engine.consult(draw).await? else { return Ok(None) };
        let shows = fingerprint(&card);
        let mut note = match old {
            Some(old) if old.shows == shows || self.edit(old.message, &card).await? == Found::Message => {
                BoardNote { shows, ..old }
            }
            _ => BoardNote { message: self.send(&card, true).await?, shows, pinned: false },
        };
        if note.pinned != pin && self.set_pinned(note.message, pin).await {
            note.pinned = pin;
        }
        Ok(key.write(&note).filter(|_| old != Some(note)))
    }

    /// False if it is worth trying again with the next board. A board that cannot be pinned still works.
    async fn set_pinned(&self, message: i32, pin: bool) -> bool {
        let (api, chat, message) = (&self.context.api, ChatId(self.outgoing.chat.0), MessageId(message));
        let outcome = if pin {
            api.tell(&PinChatMessage { disable_notification: Some(true), ..PinChatMessage::new(chat, message) }).await
        } else {
            api.tell(&UnpinChatMessage { message_id: Some(message), ..UnpinChatMessage::new(chat) }).await
        };
        outcome.err().is_none_or(|failure| failure.is_final())
    }
}
