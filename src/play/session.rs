//! One person at one campaign, on one of their screens.

use std::{mem::discriminant, ops::Deref};

use super::{Acted, Sender, State, Transacted, open::OpenCampaign, publish::placed, screens::Screens};
use crate::{
    campaign::{CampaignId, GroupKind, Language, Place, Rebuff, Screen, Seconds, Setting, Turned, User},
    card::Card,
    engine::{Content, Outgoing, Slot},
    rules::{Decision, Seat, Viewer},
    store::Key,
    view::{
        Html, say,
        tap::{Favour, KinPage, LobbyTap, Look, Revision, Seating, Tap, TextTap},
    },
};

/// The same button on the same message again within this time is a slip of the finger.
const DOUBLE_TAP: Seconds = 2;

pub(crate) struct Session {
    pub(super) open: OpenCampaign,
    pub(crate) sender: Sender,
    /// The one that the update is for.
    screen: Option<Screen>,
    pub(super) screens: Screens,
    /// A campaign opened from this one, which becomes the current one.
    pub(super) next: Option<(CampaignId, Language)>,
}

impl Deref for Session {
    type Target = OpenCampaign;

    fn deref(&self) -> &OpenCampaign {
        &self.open
    }
}

impl Session {
    /// None if the campaign is gone.
    pub(crate) async fn load(sender: &Sender, id: CampaignId, screen: Option<Screen>) -> Transacted<Option<Self>> {
        sender.tx.prefetch(&[Key::Campaign(id), Key::Dialogue(id, sender.user), Key::Person(sender.user)]).await?;
        let Some(open) = OpenCampaign::load(&sender.tx, &sender.bot, id).await? else { return Ok(None) };
        Ok(Some(Self { screen, ..Self::at(open, sender).await? }))
    }

    pub(super) async fn at(mut open: OpenCampaign, sender: &Sender) -> Transacted<Self> {
        let screens = Screens::load(&sender.tx, open.campaign.id, sender.user).await?;
        open.actor = Some(sender.user);
        let mut session = Self { open, sender: sender.clone(), screen: None, screens, next: None };
        if sender.tapped.is_none() {
            session.screens.last_tap = None;
        }
        session.show_up();
        Ok(session)
    }

    /// Whatever a member sends proves that they are here.
    pub(super) fn show_up(&mut self) {
        let (user, now) = (self.user(), self.now());
        match self.group() {
            Some(kind) => self.open.campaign.set_inside(user, kind, true),
            None if self.sender.is_private() => self.open.campaign.set_reachable(user, true, now),
            None => {}
        }
        self.open.campaign.notice(user, now);
    }

    /// Lets through only a tap that this person may make in this chat, once. `mark` tells it from other taps.
    pub(crate) fn vet(&mut self, tap: Tap, era: u32, mark: u32) -> Result<(), Rebuff> {
        let seats = self.campaign.table.as_ref().map(|table| table.game.seats()).unwrap_or_default();
        Rebuff::Stale.unless(era == self.campaign.era && tap.seat().is_none_or(|seat| seats.contains(seat)))?;
        let communal = matches!(tap, Tap::Lobby(LobbyTap::Enter | LobbyTap::Claim));
        if self.sender.is_private() {
            Rebuff::NotYours
                .unless(!communal && self.campaign.place(self.user()).is_some_and(|place| place != Place::Removed))?;
        } else {
            self.group().ok_or(Rebuff::Stale)?;
            Rebuff::NotYours.unless(
                communal
                    || matches!(
                        tap,
                        Tap::Look(_) | Tap::Text(TextTap::Read(_) | TextTap::Reply(_)) | Tap::Seating(Seating::Vote(_))
                    ),
            )?;
        }
        let repeats =
            matches!(tap, Tap::Lobby(LobbyTap::Enter) | Tap::Look(Look::Status) | Tap::Text(TextTap::Reply(_)));
        let last = self.screens.last_tap.replace((mark, self.now()));
        Rebuff::SameTap.unless(repeats || !last.is_some_and(|(last, at)| last == mark && self.now() - at <= DOUBLE_TAP))
    }

    pub(crate) fn user(&self) -> User {
        self.sender.user
    }

    /// The campaign's group that the update came from.
    pub(crate) fn group(&self) -> Option<GroupKind> {
        self.campaign.rooms.kind(self.sender.chat)
    }

    /// What may be shown where the update came from.
    pub(crate) fn viewer(&self) -> Viewer {
        self.group().map_or_else(|| self.campaign.viewer(self.user()), |kind| self.campaign.viewer_in(kind))
    }

    pub(crate) fn seat(&self) -> Result<Seat, Rebuff> {
        self.scene()?;
        self.campaign.seat(self.user()).ok_or(Rebuff::NotPlaying)
    }

    pub(crate) fn is_awaited(&self) -> bool {
        let seated = self.campaign.table.as_ref().zip(self.seat().ok()).filter(|_| self.campaign.phase().is_live());
        seated.is_some_and(|(table, seat)| table.decisions_of(seat).any(|decision| decision.is_awaited()))
    }

    pub(crate) fn require_host(&self) -> Result<(), Rebuff> {
        Rebuff::Anonymous.unless(!self.sender.anonymous)?;
        self.campaign.require_host(self.user())
    }

    pub(crate) fn screen(&self) -> Option<Screen> {
        self.screen
    }

    /// The decision that the screen asks for. Someone else's is as good as closed: telling the two apart would show
    /// what the enemy is deciding.
    pub(crate) fn decision(&self) -> Result<Decision, Rebuff> {
        let Some(Screen::Prompt(id)) = self.screen else { return Err(Rebuff::Stale) };
        self.campaign.prompt(self.user(), id).ok_or(Rebuff::Stale)
    }

    pub(crate) fn state(&self) -> State {
        self.screen.map(|screen| self.screens.state(&self.campaign, self.user(), screen)).unwrap_or_default()
    }

    /// Moves the screen to its next state. It is drawn in the tapped message, or else anew below what was typed.
    pub(crate) fn turn_to(&mut self, state: State) {
        if let Some(screen) = self.screen {
            self.screens.set(screen, state);
            self.open.campaign.news.turned = Some(Turned { screen, tapped: self.sender.tapped });
        }
    }

    /// Closes the screen beside the prompts, and leaves these words in its message.
    pub(crate) fn close_aside(&mut self, text: impl Into<Card>) {
        let card = text.into();
        if let Some(message) = self.sender.tapped.filter(|_| self.screen == Some(Screen::Aside)) {
            self.reply(Content::Edit { message, card: card.clone(), slot: Some(Slot::Aside) });
        }
        self.reply(Content::Amend { slot: Slot::Aside, card, last: true });
        self.screens.set(Screen::Aside, State::Idle);
    }

    /// The same for one that is left unanswered. What it shows as done stays there.
    pub(crate) async fn dismiss_aside(&mut self) -> Transacted {
        let receipt = self.receipt(self.screens.state(&self.campaign, self.user(), Screen::Aside)).await?;
        self.close_aside(receipt.unwrap_or_else(|| say!(self.words(), "dismissed").into()));
        Ok(())
    }

    /// The card of a state that shows what is saved already, without its buttons.
    pub(crate) async fn receipt(&self, state: State) -> Transacted<Option<Card>> {
        if !matches!(
            state,
            State::Kin(KinPage::Main) | State::Revising(Revision::Menu) | State::Setting(Setting::Names(_))
        ) {
            return Ok(None);
        }
        Ok(self.draw(self.user(), state).await?.map(|card| Card { keyboard: Vec::new(), ..card }))
    }

    /// Leaves a receipt where it stands, if the aside goes on below it with something else.
    async fn keep_receipt(&self, new: &State) -> Transacted {
        let stored = Screens::load(&self.tx, self.campaign.id, self.user()).await?;
        let old = stored.state(&self.campaign, self.user(), Screen::Aside);
        if discriminant(&old) != discriminant(new)
            && let Some(card) = self.receipt(old).await?
        {
            self.reply(Content::Amend { slot: Slot::Aside, card, last: true });
        }
        Ok(())
    }

    /// Whatever they type next is no longer for this screen.
    pub(crate) async fn turn_away(&mut self) -> Transacted {
        let question = self.screen.take().map(|screen| (self.campaign.id, screen));
        self.sender.revise(|person| person.drop_question(question)).await
    }

    /// Has their open prompts sent again, each on its first page.
    pub(crate) fn repeat_prompts(&mut self) {
        for (screen, state) in self.screens.open(&self.campaign, self.user()) {
            if let Screen::Prompt(_) = screen {
                self.screens.set(screen, state.behind().first_page());
                self.open.campaign.news.repeated.push(screen);
            }
        }
    }

    /// Shows a card that later transactions can rewrite. A new one takes the place of the old.
    pub(crate) fn show_in(&self, slot: Slot, card: Card, superseded: Html) {
        self.reply(placed(self.sender.tapped, slot, card, superseded));
    }

    /// To the chat that the update came from, on the campaign's behalf.
    pub(super) fn reply(&self, content: Content) {
        self.tx.post(Outgoing { campaign: Some(self.campaign.id), ..self.sender.outgoing(content) });
    }

    /// Stores and publishes all that was done.
    pub(crate) async fn close(mut self) -> Transacted {
        let (user, id, private) = (self.user(), self.campaign.id, self.sender.is_private());
        // A question for one line does not wait behind whatever else its person turns to.
        let aside = self.screens.state(&self.campaign, user, Screen::Aside);
        let brief = matches!(aside, State::Kin(_) | State::Asking(..))
            || matches!(
                aside,
                State::Setting(_) | State::Revising(_) | State::Remark(_) | State::Favour(Favour::Amounts(_), _)
            );
        if private && brief && self.screen != Some(Screen::Aside) {
            self.dismiss_aside().await?;
        } else if self.campaign.news.turned.is_some_and(|it| it.screen == Screen::Aside && it.tapped.is_none()) {
            self.keep_receipt(&aside).await?;
        }
        let Self { open, sender, screen, screens, next } = self;
        let (member, language) = (open.campaign.member(user).is_some(), open.campaign.language);
        let revision = sender.revise(|person| match (member, private) {
            (false, _) => person.drop_campaign(id),
            (true, false) => person.add_campaign(id, language),
            (true, true) => {
                let (current, language) = next.unwrap_or((id, language));
                person.turn_to(current, language);
                person.reachable = true;
                screen
                    .into_iter()
                    .filter(|&screen| screen != Screen::Panel)
                    .for_each(|screen| person.attend(id, screen));
                open.campaign.news.repeated.iter().for_each(|&screen| person.ask(id, screen));
            }
        });
        revision.await?;
        match (member, private) {
            (false, _) => open.tx.delete(Key::Dialogue(id, user)),
            (true, true) => screens.save(&open.tx, &open.campaign, user),
            (true, false) => {}
        }
        open.close().await
    }

    /// Undoes all that was done but for the person's sign of life, and says why. `again` repeats the screen's question.
    pub(crate) async fn refuse(self, rebuff: Rebuff, again: bool) -> Acted {
        self.tx.rollback();
        self.sender.refuse(self.words(), rebuff);
        let Some(mut session) = Self::load(&self.sender, self.campaign.id, self.screen).await? else { return Ok(()) };
        session.open.campaign.news.repeated.extend(self.screen.filter(|_| again));
        Ok(session.open.close().await?)
    }
}
