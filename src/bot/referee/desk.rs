//! One campaign, open for one turn. Closing the desk stores it and sends whatever its changes call for.

use super::{BotIdentity, records};
use crate::{
    campaign::{Alarm, Campaign, CampaignId, Chat, GroupKind, Lore, Papers, Phase, Place, Rebuff, User},
    card::Card,
    engine::{Content, Milestone, Outgoing, Transaction, TransactionError, Urgency},
    rules::{Command, Decision, DecisionId, Event, Game, Seat, Side, Step},
    store::{Key, Wake},
    view::{Scene, Words, status::Progress},
};

pub(super) struct Desk {
    pub(super) tx: Transaction,
    pub(super) identity: BotIdentity,
    pub(super) campaign: Campaign,
    pub(super) before: Before,
    /// Whose own act this turn is.
    pub(super) visitor: Option<User>,
    /// Prompts that the handler has drawn itself.
    pub(super) drawn: Vec<DecisionId>,
    pub(super) lobby: Refresh,
    /// The boards have changed in a way that [`Progress`] does not hold.
    pub(super) boards: bool,
    /// Whom Telegram must be asked about, in which group. None is everybody.
    pub(super) unsure: Vec<(GroupKind, Option<User>)>,
}

/// The campaign as it was loaded, as far as messages depend on it.
pub(super) struct Before {
    pub(super) phase: Phase,
    pub(super) step: Option<Step>,
    /// The decisions that people had been asked.
    pub(super) prompts: Vec<(Decision, User)>,
    /// Who was on which side in the lobby, and by what name.
    pub(super) sides: Vec<(User, String, Side)>,
    pub(super) places: Vec<(User, Place)>,
    boards: [Option<Progress>; 3],
    alarm: Option<Alarm>,
}

/// Whose lobby cards are out of date.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Refresh {
    Nobody,
    /// The roster has changed. Redrawing it for everyone would cost the square of their number.
    Host,
    Everyone,
}

fn standings(campaign: &Campaign) -> [Option<Progress>; 3] {
    GroupKind::ALL
        .map(|kind| campaign.rooms.get(kind).and(Scene::of(campaign)).map(|scene| Progress::in_group(scene, kind)))
}

impl Desk {
    pub(super) async fn open(
        tx: &Transaction,
        identity: &BotIdentity,
        id: CampaignId,
    ) -> Result<Option<Self>, TransactionError> {
        let Some(campaign) = tx.load(Key::Campaign(id)).await? else { return Ok(None) };
        let mut desk = Self::over(tx, identity, campaign);
        desk.campaign.absorb(&tx.outages().await?);
        Ok(Some(desk))
    }

    pub(super) fn over(tx: &Transaction, identity: &BotIdentity, campaign: Campaign) -> Self {
        let phase = campaign.phase();
        let table = campaign.table.iter().filter(|_| phase == Phase::Running);
        let prompts = table.flat_map(|table| {
            table.game.decisions().iter().filter_map(|&decision| Some((decision, table[decision.seat].user()?)))
        });
        let sides = Side::BOTH
            .into_iter()
            .flat_map(|side| campaign.waiting(Some(side)).map(move |member| (member.user, member.name.clone(), side)));
        let before = Before {
            phase,
            step: campaign.step(),
            prompts: prompts.collect(),
            sides: sides.collect(),
            places: campaign.members.iter().map(|member| (member.user, member.place)).collect(),
            boards: standings(&campaign),
            alarm: Some(campaign.alarm()),
        };
        let (tx, identity) = (tx.clone(), identity.clone());
        Self {
            tx,
            identity,
            campaign,
            before,
            visitor: None,
            drawn: Vec::new(),
            lobby: Refresh::Nobody,
            boards: false,
            unsure: Vec::new(),
        }
    }

    /// Stores the next wake even if it has not moved.
    pub(super) fn rearm(&mut self) {
        self.before.alarm = None;
    }

    pub(super) fn words(&self) -> Words {
        Words::of(self.campaign.language)
    }

    pub(super) fn scene(&self) -> Result<Scene<'_>, Rebuff> {
        Scene::of(&self.campaign).ok_or(if self.campaign.phase() == Phase::Lobby {
            Rebuff::NotBegun
        } else {
            Rebuff::Ended
        })
    }

    pub(super) async fn lore(&self) -> Result<Lore, TransactionError> {
        records::lore(&self.tx, self.campaign.id).await
    }

    pub(super) async fn revise_lore<T>(&self, change: impl FnOnce(&mut Lore) -> T) -> Result<T, TransactionError> {
        let mut lore = self.lore().await?;
        let result = change(&mut lore);
        self.tx.save(Key::Lore(self.campaign.id), &lore);
        Ok(result)
    }

    pub(super) async fn papers(&self, seat: Seat) -> Result<Papers, TransactionError> {
        records::papers(&self.tx, self.campaign.id, seat).await
    }

    pub(super) fn save_papers(&self, seat: Seat, papers: &Papers) {
        self.tx.save(Key::Papers(self.campaign.id, seat.number()), papers);
    }

    /// Every event so far. A log that cannot be replayed costs the game its memory, and nothing more.
    pub(super) async fn history(&self) -> Result<Vec<Event>, TransactionError> {
        let Some(table) = &self.campaign.table else { return Ok(Vec::new()) };
        let mut log: Vec<Command> = match self.tx.log(self.campaign.id).await {
            Err(TransactionError::Unreadable { .. }) => Vec::new(),
            stored => stored?,
        };
        log.extend(&self.campaign.news.log);
        let replayed = Game::replay(table.game.seed(), &table.game.setup(), &log).ok();
        Ok(match replayed.filter(|game| game.step() == table.game.step()) {
            Some(mut game) => game.drain_events().collect(),
            None => {
                tracing::error!(campaign = %self.campaign.id, "the log does not lead to the stored game");
                self.campaign.news.events.clone()
            }
        })
    }

    pub(super) fn letter(&self, chat: Chat, urgency: Urgency, content: Content) -> Outgoing {
        let rooms = &self.campaign.rooms;
        let topic = rooms.kind(chat).and_then(|kind| rooms.get(kind)?.topic);
        let silent = self.campaign.pace.is_quiet(self.tx.now());
        Outgoing { chat, topic, campaign: Some(self.campaign.id), urgency, silent, content }
    }

    /// To a member in private, if they can be reached.
    pub(super) fn write(&self, user: User, urgency: Urgency, content: Content) {
        if self.campaign.member(user).is_some_and(|member| !member.unreachable) {
            let own = self.visitor == Some(user) && urgency == Urgency::News;
            self.tx.post(self.letter(user.chat(), if own { Urgency::Reply } else { urgency }, content));
        }
    }

    pub(super) fn tell(&self, user: User, card: impl Into<Card>) {
        self.write(user, Urgency::News, Content::Send { card: card.into(), slot: None });
    }

    /// To one of the campaign's groups, if it has that one.
    pub(super) fn post(&self, kind: GroupKind, content: Content) {
        if let Some(room) = self.campaign.rooms.get(kind) {
            let urgency = if content == Content::Board { Urgency::Board } else { Urgency::News };
            self.tx.post(self.letter(room.chat, urgency, content));
        }
    }

    pub(super) fn announce(&self, kind: GroupKind, card: impl Into<Card>) {
        self.post(kind, Content::Send { card: card.into(), slot: None });
    }

    /// The members who get the group's news in private, because they are not known to be in it.
    pub(super) fn outside(&self, kind: GroupKind) -> impl Iterator<Item = User> {
        self.campaign.readers().filter(move |member| !self.campaign.hears(member, kind)).map(|member| member.user)
    }

    pub(super) async fn close(mut self) -> Result<(), TransactionError> {
        let surveys = self.open_surveys();
        self.close_prompts(true);
        self.send_doubts();
        self.send_notices(false);
        self.send_posts().await?;
        let history = self.send_story().await?;
        self.send_prompts(history).await?;
        self.send_notices(true);
        // Edits go last: they keep their place in the chat, and would delay the prompts.
        self.close_prompts(false);
        self.send_lobby().await?;
        surveys.into_iter().for_each(|(kind, survey)| self.post(kind, Content::Errand(survey)));

        let (tx, campaign) = (&self.tx, &self.campaign);
        let changed = self.boards || self.lobby != Refresh::Nobody || campaign.phase() != self.before.phase;
        for (place, standing) in standings(campaign).into_iter().enumerate() {
            if changed || standing != self.before.boards[place] {
                self.post(GroupKind::ALL[place], Content::Board);
            }
        }
        match (self.before.phase, campaign.phase()) {
            (Phase::Lobby, Phase::Running) => tx.count(Milestone::Begun),
            (Phase::Running, Phase::Finished) => tx.count(Milestone::Finished),
            _ => {}
        }
        match campaign.alarm() {
            alarm if Some(alarm) == self.before.alarm => {}
            Alarm::Deadline(time) => tx.wake(campaign.id, Wake::Deadline(time)),
            Alarm::Expiry(time) => tx.wake(campaign.id, Wake::Expiry(time)),
        }
        campaign.news.log.iter().for_each(|command| tx.append_log(campaign.id, command));
        tx.save(Key::Campaign(campaign.id), campaign);
        Ok(())
    }
}
