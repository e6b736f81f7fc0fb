//! Who has sent an update and from where, and the ways to answer them on the spot.

use super::{BotIdentity, Transacted, records};
use crate::{
    campaign::{Campaign, CampaignId, Chat, Language, Person, Rebuff, Time, User},
    card::Card,
    engine::{Attachment, Content, Outgoing, Slot, Toast, Transaction, Urgency},
    rules::Rules,
    store::Key,
    view::{self, Html, Words, plain},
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

    /// Those of the game under way in this chat, or else those of the next one.
    pub(crate) async fn rules(&self) -> Transacted<Rules> {
        let Some(id) = self.current_campaign().await? else { return Ok(Rules::LATEST) };
        let campaign = self.tx.load::<Campaign>(Key::Campaign(id)).await.ok().flatten();
        let table = campaign.filter(|campaign| campaign.phase().is_live()).and_then(|campaign| campaign.table);
        Ok(table.map_or(Rules::LATEST, |table| table.game.rules()))
    }

    /// Changes what is kept of the person across campaigns.
    pub(crate) async fn revise<T>(&self, change: impl FnOnce(&mut Person) -> T) -> Transacted<T> {
        records::revise_person(&self.tx, self.user, change).await
    }

    /// The same person in private, if they wrote in a group and the bot can write to them.
    pub(crate) async fn in_private(&self) -> Transacted<Self> {
        let private = !self.is_private() && !self.anonymous && records::person(&self.tx, self.user).await?.reachable;
        if private && self.tapped.is_some() {
            self.hint(plain!(self.words().await?, "sent-in-private"));
        }
        Ok(if private { Self { chat: self.user.chat(), topic: None, ..self.untapped() } } else { self.clone() })
    }

    /// What a tap changes in private is part of the dialogue. Anything else can be asked for again.
    pub(super) fn outgoing(&self, content: Content) -> Outgoing {
        let urgency = match content {
            Content::Edit { .. } | Content::Amend { .. } if self.is_private() => Urgency::Reply,
            Content::Errand(_)
            | Content::Send { slot: Some(_), .. }
            | Content::Edit { slot: Some(Slot::Invitation), .. } => Urgency::Reply,
            _ => Urgency::Asked,
        };
        Outgoing { chat: self.chat, topic: self.topic, campaign: None, urgency, silent: false, content }
    }

    /// In a new message that no cap drops.
    pub(super) fn insist(&self, card: Card) {
        self.tx.post(Outgoing { urgency: Urgency::Reply, ..self.outgoing(Content::Send { card, slot: None }) });
    }

    pub(crate) fn send_file(&self, campaign: CampaignId, attachment: Attachment, caption: Html) {
        self.tx.post(Outgoing {
            campaign: Some(campaign),
            ..self.outgoing(Content::File { attachment, caption: caption.into() })
        });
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
