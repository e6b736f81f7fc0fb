//! Turns what has happened to a campaign into messages, whether a tap, a deadline or the host caused it.

mod boards;
mod booking;
mod calls;
mod computers;
mod drafts;
mod ending;
mod faces;
mod files;
mod former_chats;
mod kin;
mod lobby;
mod lore;
mod mail;
mod notices;
mod pages;
mod pictures;
mod posts;
mod prompts;
mod publication;
mod relay;
mod remarks;
mod reminders;
mod reviews;
mod scenes;
mod screens;
mod story;
mod surveys;

pub(crate) use self::{boards::board, files::upload};
use super::{Transacted, open::OpenCampaign};
use crate::{
    campaign::{Chat, GroupKind, User},
    card::Card,
    engine::{Content, Outgoing, Slot, Urgency},
};

impl OpenCampaign {
    pub(super) async fn publish(&mut self) -> Transacted {
        let surveys = self.open_surveys();
        self.close_prompts(true);
        self.send_doubts();
        self.send_notices(false);
        let kin = self.reveal_kin().await?;
        let last_words = self.send_posts().await?;
        let ripened = self.ripen_questions();
        let history = self.send_story().await?;
        last_words.into_iter().for_each(|outgoing| self.tx.post(outgoing));
        self.introduce_kin(kin);
        self.offer_questions(kin).await?;
        self.offer_forgiveness(ripened);
        self.send_long_lore().await?;
        self.send_computers_posts(history.as_deref().unwrap_or_default()).await?;
        self.follow_mail().await?;
        self.follow_drafts().await?;
        self.welcome_newcomers().await?;
        self.end_talks().await?;
        self.tell_of_meetings();
        self.send_prompts(history).await?;
        self.send_calls();
        self.send_reviews().await?;
        self.send_screens().await?;
        self.send_notices(true);
        // Edits go last: they keep their place in the chat, and would delay the prompts.
        self.close_prompts(false);
        self.send_lobby().await?;
        self.send_former_chats().await?;
        self.retire_statuses();
        surveys.into_iter().for_each(|(kind, survey)| self.post(kind, Content::Errand(survey)));
        self.send_boards();
        self.recall_faces();
        self.send_faces();
        self.sweep_pictures().await
    }

    fn outgoing(&self, chat: Chat, urgency: Urgency, content: Content) -> Outgoing {
        let rooms = &self.campaign.rooms;
        let topic = rooms.kind(chat).and_then(|kind| rooms.get(kind)?.topic);
        let silent = self.campaign.pace.is_quiet(self.now());
        Outgoing { chat, topic, campaign: Some(self.campaign.id), urgency, silent, content }
    }

    /// To a member in private, if they can be reached.
    pub(super) fn write(&self, user: User, urgency: Urgency, content: Content) {
        if self.campaign.member(user).is_some_and(|member| !member.unreachable) {
            let own = self.actor == Some(user) && urgency == Urgency::News;
            self.tx.post(self.outgoing(user.chat(), if own { Urgency::Reply } else { urgency }, content));
        }
    }

    pub(super) fn tell(&self, user: User, card: impl Into<Card>) {
        self.write(user, Urgency::News, Content::Send { card: card.into(), slot: None });
    }

    /// One player's words for another, which nothing else waits behind.
    pub(super) fn pass_on(&self, chat: Chat, card: impl Into<Card>) {
        self.tx.post(self.outgoing(chat, Urgency::Post, Content::Send { card: card.into(), slot: None }));
    }

    /// Rewrites a member's message, if the slot has one. `last` frees the slot.
    fn amend(&self, user: User, slot: Slot, card: impl Into<Card>, last: bool) {
        self.write(user, Urgency::News, Content::Amend { slot, card: card.into(), last });
    }

    /// To one of the campaign's groups, if it has that one.
    pub(super) fn post(&self, kind: GroupKind, content: Content) {
        if let Some(room) = self.campaign.rooms.get(kind) {
            let urgency = if content == Content::Board { Urgency::Board } else { Urgency::News };
            self.tx.post(self.outgoing(room.chat, urgency, content));
        }
    }

    pub(super) fn announce(&self, kind: GroupKind, card: impl Into<Card>) {
        self.post(kind, Content::Send { card: card.into(), slot: None });
    }

    /// The members who get the group's news in private, because they are not known to be in it.
    pub(super) fn outside(&self, kind: GroupKind) -> impl Iterator<Item = User> {
        self.campaign.readers().filter(move |member| !self.campaign.hears(member, kind)).map(|member| member.user)
    }
}

/// Puts a card in its slot: in the tapped message, or else in a new one that supersedes the old.
pub(super) fn placed(tapped: Option<i32>, slot: Slot, card: Card, superseded: impl Into<Card>) -> Content {
    match tapped {
        Some(message) => Content::Edit { message, card, slot: Some(slot) },
        None => Content::Replace { slot, card, superseded: superseded.into() },
    }
}
