//! Who has come with an update and where, and the ways to answer them on the spot.

use teloxide::types::{Update, UpdateKind};

use super::{Handled, Trouble};
use crate::{
    campaign::{Chat, Language, Rebuff, Time, User, text},
    card::Card,
    engine::{Content, Outgoing, Toast, Transaction, TransactionError, Urgency},
    view::{self, Html, Words},
};

#[derive(Clone)]
pub(super) struct Visit {
    pub(super) tx: Transaction,
    pub(super) user: User,
    pub(super) name: String,
    /// Writing as a group or a channel, so `user` is nobody.
    pub(super) anonymous: bool,
    pub(super) chat: Chat,
    pub(super) topic: Option<i32>,
    /// By Telegram's clock for a message, however long it has waited since.
    pub(super) sent: Time,
    /// The message whose button was tapped.
    pub(super) tapped: Option<i32>,
    /// Their client's, for when no campaign has a say.
    pub(super) language: Language,
}

pub(super) fn language(user: &teloxide::types::User) -> Language {
    let spoken = user.language_code.as_deref().unwrap_or_default();
    Language::ALL.into_iter().find(|known| spoken.starts_with(known.code())).unwrap_or_default()
}

impl Visit {
    pub(super) fn of(tx: &Transaction, update: &Update) -> Option<Self> {
        let (from, chat) = (update.from()?, update.chat()?);
        let (message, tapped) = match &update.kind {
            UpdateKind::Message(message) | UpdateKind::EditedMessage(message) => (Some(message), None),
            UpdateKind::CallbackQuery(query) => (query.regular_message(), Some(query.message.as_ref()?.id().0)),
            _ => return None,
        };
        Some(Self {
            tx: tx.clone(),
            user: User(from.id.0),
            name: text::nickname(&from.full_name()),
            anonymous: tapped.is_none() && message.is_some_and(|message| message.sender_chat.is_some()),
            chat: Chat(chat.id.0),
            topic: message.filter(|message| message.is_topic_message).and_then(|message| Some(message.thread_id?.0.0)),
            sent: message.filter(|_| tapped.is_none()).map_or(tx.now(), |message| Time(message.date.timestamp())),
            tapped,
            language: language(from),
        })
    }

    pub(super) fn is_private(&self) -> bool {
        self.chat == self.user.chat()
    }

    pub(super) fn letter(&self, content: Content) -> Outgoing {
        Outgoing { chat: self.chat, topic: self.topic, campaign: None, urgency: Urgency::Reply, silent: false, content }
    }

    /// In a new message.
    pub(super) fn send(&self, card: impl Into<Card>) {
        self.tx.post(self.letter(Content::Send { card: card.into(), slot: None }));
    }

    /// In place of the tapped message, or else in a new one.
    pub(super) fn show(&self, card: impl Into<Card>) {
        match self.tapped {
            Some(message) => self.tx.post(self.letter(Content::Edit { message, card: card.into(), slot: None })),
            None => self.send(card),
        }
    }

    /// A toast for a tap, a message for anything else.
    pub(super) fn hint(&self, text: String) {
        match self.tapped {
            Some(_) => self.tx.toast(Toast { text, ..Toast::default() }),
            None => self.send(Html::live(&text)),
        }
    }

    pub(super) fn rebuff(&self, words: Words, rebuff: Rebuff) {
        self.hint(view::rebuff::text(words, rebuff));
    }

    /// Ends a handler's work: a rebuff is explained, and is no failure.
    pub(super) fn conclude(&self, words: Words, outcome: Handled) -> Result<(), TransactionError> {
        match outcome {
            Err(Trouble::TransactionError(fault)) => return Err(fault),
            Err(Trouble::Rebuff(rebuff)) => self.rebuff(words, rebuff),
            Ok(()) => {}
        }
        Ok(())
    }
}
