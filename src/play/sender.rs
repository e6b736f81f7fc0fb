//! Who has sent an update and from where, and the ways to answer them on the spot.

use super::{BotIdentity, Transacted, records};
use crate::{
    campaign::{Campaign, CampaignId, Chat, Language, Person, Rebuff, Time, User},
    card::Card,
    engine::{Content, Outgoing, Toast, Transaction, Urgency},
    store::Key,
    view::{self, Html, Words},
};

#[derive(Clone)]
pub(crate) struct Sender {
    pub(crate) tx: Transaction,
    pub(crate) bot: BotIdentity,
    pub(crate) user: User,
    pub(crate) name: String,
    /// Writing as a group or a channel, so `user` is nobody.
    pub(crate) anonymous: bool,
    pub(crate) chat: Chat,
    pub(crate) topic: Option<i32>,
    /// By Telegram's clock for a message, however long it has waited since.
    pub(crate) sent: Time,
    /// The message whose button was tapped.
    pub(crate) tapped: Option<i32>,
    /// Their client's, for when no campaign has a say.
    pub(crate) language: Language,
}

impl Sender {
    pub(crate) fn is_private(&self) -> bool {
        self.chat == self.user.chat()
    }

    /// The same person, to be answered in new messages.
    pub(crate) fn untapped(&self) -> Self {
        Self { tapped: None, ..self.clone() }
    }

    /// The language of the chat's campaign, or else of the person's client.
    pub(crate) async fn words(&self) -> Transacted<Words> {
        let language = if self.is_private() {
            let person = records::person(&self.tx, self.user).await?;
            person.current().map(|_| person.language)
        } else if let Some(id) = records::group(&self.tx, self.chat).await?.campaign {
            self.tx.load::<Campaign>(Key::Campaign(id)).await.ok().flatten().map(|campaign| campaign.language)
        } else {
            None
        };
        Ok(Words::of(language.unwrap_or(self.language)))
    }

    /// The one that commands in this chat are for.
    pub(crate) async fn current_campaign(&self) -> Transacted<Option<CampaignId>> {
        Ok(match self.is_private() {
            true => records::person(&self.tx, self.user).await?.current(),
            false => records::group(&self.tx, self.chat).await?.campaign,
        })
    }

    /// Changes what is kept of the person across campaigns.
    pub(crate) async fn revise<T>(&self, change: impl FnOnce(&mut Person) -> T) -> Transacted<T> {
        records::revise_person(&self.tx, self.user, change).await
    }

    pub(super) fn outgoing(&self, content: Content) -> Outgoing {
        Outgoing { chat: self.chat, topic: self.topic, campaign: None, urgency: Urgency::Reply, silent: false, content }
    }

    /// In a new message.
    pub(crate) fn send(&self, card: impl Into<Card>) {
        self.tx.post(self.outgoing(Content::Send { card: card.into(), slot: None }));
    }

    /// In place of the tapped message, or else in a new one.
    pub(crate) fn show(&self, card: impl Into<Card>) {
        match self.tapped {
            Some(message) => self.tx.post(self.outgoing(Content::Edit { message, card: card.into(), slot: None })),
            None => self.send(card),
        }
    }

    /// A toast for a tap, a message for anything else.
    pub(crate) fn hint(&self, text: String) {
        match self.tapped {
            Some(_) => self.tx.toast(Toast { text, ..Toast::default() }),
            None => self.send(Html::live(&text)),
        }
    }

    pub(crate) fn refuse(&self, words: Words, rebuff: Rebuff) {
        self.hint(view::rebuff::text(words, rebuff));
    }
}
