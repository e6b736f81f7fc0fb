//! A person at a campaign's desk, with their dialogue.

use std::ops::{Deref, DerefMut};

use super::{
    BotIdentity, Handled, desk::Desk, dialogue::dialogue, input::Address, prompting::slot, records, visit::Visit,
};
use crate::{
    campaign::{
        CampaignId, Conversation, Draft, GroupKind, Language, Person, Phase, Place, Rebuff, Seconds, Time, User, text,
    },
    card::Card,
    engine::{Content, Outgoing, Slot, TransactionError},
    rules::{Command, Decision, Question, Seat, Viewer},
    store::Key,
    view::tap::{LobbyTap, Look, Page, Seating, Tap},
};

/// The same button on the same message again within this time is a slip of the finger.
const DOUBLE_TAP: Seconds = 2;

/// Clients cut a text that is too long for one message into parts of about this length or more.
const FULL_MESSAGE: usize = 3000;
/// The parts of one text come within this time of each other.
const NEXT_PART: Seconds = 2;

pub(super) struct Guest {
    desk: Desk,
    pub(super) visit: Visit,
    pub(super) person: Person,
    pub(super) conversation: Conversation,
    /// A campaign opened from this one, which becomes the current one.
    pub(super) next: Option<(CampaignId, Language)>,
}

impl Deref for Guest {
    type Target = Desk;

    fn deref(&self) -> &Desk {
        &self.desk
    }
}

impl DerefMut for Guest {
    fn deref_mut(&mut self) -> &mut Desk {
        &mut self.desk
    }
}

impl Guest {
    /// None if the campaign is gone.
    pub(super) async fn arrive(
        visit: &Visit,
        identity: &BotIdentity,
        id: CampaignId,
    ) -> Result<Option<Self>, TransactionError> {
        visit.tx.prefetch(&[Key::Campaign(id), Key::Dialogue(id, visit.user), Key::Person(visit.user)]).await?;
        match Desk::open(&visit.tx, identity, id).await? {
            Some(desk) => Self::at(desk, visit).await.map(Some),
            None => Ok(None),
        }
    }

    pub(super) async fn at(mut desk: Desk, visit: &Visit) -> Result<Self, TransactionError> {
        let person = records::person(&visit.tx, visit.user).await?;
        let conversation = dialogue(&visit.tx, desk.campaign.id, visit.user).get().await?.unwrap_or_default();
        desk.visitor = Some(visit.user);
        let mut guest = Self { desk, visit: visit.clone(), person, conversation, next: None };
        guest.show_up();
        Ok(guest)
    }

    /// Whatever a member sends proves that they are here.
    pub(super) fn show_up(&mut self) {
        let (user, now, kind) = (self.user(), self.now(), self.kind());
        match kind {
            Some(kind) => self.campaign.set_inside(user, kind, true),
            None if self.visit.is_private() => self.campaign.set_reachable(user, true, now),
            None => {}
        }
        self.campaign.notice(user, now);
        self.conversation.catch_up(&self.desk.campaign, user);
    }

    /// Lets through only a tap that this person may make in this chat, once.
    pub(super) fn vet(&mut self, tap: Tap, address: &Address) -> Result<(), Rebuff> {
        let (era, mark) = address.era.ok_or(Rebuff::Stale)?;
        let seats = self.campaign.table.as_ref().map(|table| table.game.seats()).unwrap_or_default();
        Rebuff::Stale.unless(era == self.campaign.era && tap.seat().is_none_or(|seat| seats.contains(seat)))?;
        let communal = matches!(tap, Tap::Lobby(LobbyTap::Enter | LobbyTap::Claim));
        if self.visit.is_private() {
            Rebuff::NotYours
                .unless(!communal && self.campaign.place(self.user()).is_some_and(|place| place != Place::Removed))?;
        } else {
            self.kind().ok_or(Rebuff::Stale)?;
            Rebuff::NotYours.unless(communal || matches!(tap, Tap::Look(_) | Tap::Seating(Seating::Vote(_))))?;
        }
        let repeats = matches!(tap, Tap::Lobby(LobbyTap::Enter) | Tap::Look(Look::Status));
        let doubled =
            self.conversation.last_tap.is_some_and(|(last, at)| last == mark && self.now() - at <= DOUBLE_TAP);
        Rebuff::Already.unless(repeats || !doubled)?;
        self.conversation.last_tap = Some((mark, self.now()));
        self.conversation.aside = None;
        Ok(())
    }

    /// Turns down the rest of a refused text, which would otherwise pass for the whole answer.
    pub(super) fn vet_text(&mut self, typed: &str) -> Result<(), Rebuff> {
        let continues = self.conversation.overflow.take().is_some_and(|at| self.visit.sent - at <= NEXT_PART);
        if continues {
            self.expect_overflow(text::length(typed));
        }
        Rebuff::Overflow.unless(!continues)
    }

    /// A message of this length has just been refused.
    pub(super) fn expect_overflow(&mut self, length: usize) {
        self.conversation.overflow = (length >= FULL_MESSAGE).then_some(self.visit.sent);
    }

    /// Answers a rebuff, and stores everything.
    pub(super) async fn leave(mut self, outcome: Handled) -> Result<(), TransactionError> {
        self.visit.conclude(self.words(), outcome)?;
        let (user, id) = (self.user(), self.campaign.id);
        let dialogue = dialogue(&self.tx, id, user);
        if self.campaign.member(user).is_none() {
            self.person.drop_campaign(id);
            dialogue.exit().await?;
        } else if self.visit.is_private() {
            let (current, language) = self.next.unwrap_or((id, self.campaign.language));
            self.person.turn_to(current, language);
            self.person.reachable = true;
            self.conversation.catch_up(&self.desk.campaign, user);
            dialogue.update(self.conversation).await?;
        }
        records::save_person(&self.desk.tx, user, &self.person);
        self.desk.close().await
    }

    pub(super) fn user(&self) -> User {
        self.visit.user
    }

    pub(super) fn now(&self) -> Time {
        self.tx.now()
    }

    /// The campaign's group that the update came from.
    pub(super) fn kind(&self) -> Option<GroupKind> {
        self.campaign.rooms.kind(self.visit.chat)
    }

    /// What may be shown where the update came from.
    pub(super) fn viewer(&self) -> Viewer {
        self.kind().map_or_else(|| self.campaign.viewer(self.user()), |kind| self.campaign.viewer_in(kind))
    }

    pub(super) fn seat(&self) -> Result<Seat, Rebuff> {
        self.scene()?;
        self.campaign.seat(self.user()).ok_or(Rebuff::NotPlaying)
    }

    /// Makes the guest the host, and the campaign their current one.
    pub(super) fn take_chair(&mut self) -> Handled {
        let (user, now, name) = (self.user(), self.now(), self.visit.name.clone());
        if self.campaign.member(user).is_none() {
            self.campaign.admit(user, &name)?;
            let reachable = self.person.reachable;
            self.campaign.set_reachable(user, reachable, now);
        }
        self.campaign.appoint(user, now);
        self.show_up();
        let (id, language) = (self.campaign.id, self.campaign.language);
        self.person.turn_to(id, language);
        Ok(())
    }

    /// Has their open prompts sent again when the desk closes.
    pub(super) fn resend(&mut self) {
        if let Ok(seat) = self.seat() {
            self.campaign.news.resend.insert(seat);
        }
    }

    pub(super) fn require_host(&self) -> Result<(), Rebuff> {
        Rebuff::Anonymous.unless(!self.visit.anonymous)?;
        self.campaign.require_host(self.user())
    }

    pub(super) fn play(&mut self, command: Command) -> Result<(), Rebuff> {
        let now = self.now();
        self.campaign.play(command, now)
    }

    /// The open decision that the dialogue's draft is for.
    pub(super) fn drafted(&self) -> Result<Decision, Rebuff> {
        self.campaign.require(Phase::Running)?;
        self.conversation.decision.and_then(|id| self.scene().ok()?.game.decision(id)).ok_or(Rebuff::Stale)
    }

    /// Shows a page of a prompt: in the tapped message, or else anew below what was typed.
    pub(super) async fn draw(&mut self, decision: Decision, page: Page) -> Handled {
        let Some(message) = self.visit.tapped else {
            self.campaign.news.resend.insert(decision.seat);
            return Ok(());
        };
        let draft = if self.conversation.decision == Some(decision.id) { self.conversation.draft } else { Draft::Idle };
        let history = if decision.question == Question::Post { self.history().await? } else { Vec::new() };
        let card = self.prompt(self.scene()?, decision, draft, page, &history).await?;
        self.reply(Content::Edit { message, card, slot: Some(slot(decision)) });
        self.drawn.push(decision.id);
        Ok(())
    }

    /// Shows a card that later turns can rewrite. A new one takes the buttons off the old.
    pub(super) fn show_in(&self, slot: Slot, card: Card, superseded: impl Into<Card>) {
        if let Some(message) = self.visit.tapped {
            return self.reply(Content::Edit { message, card, slot: Some(slot) });
        }
        self.reply(Content::Amend { slot, card: superseded.into(), last: true });
        self.reply(Content::Send { card, slot: Some(slot) });
    }

    /// To the chat that the update came from, on the campaign's behalf.
    pub(super) fn reply(&self, content: Content) {
        self.tx.post(Outgoing { campaign: Some(self.campaign.id), ..self.visit.letter(content) });
    }
}
