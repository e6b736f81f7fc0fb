//! One campaign, open for one transaction.

use super::{BotIdentity, Transacted, clubs, records};
use crate::{
    campaign::{Alarm, Campaign, CampaignId, Lore, Papers, Phase, Rebuff, Time, User},
    engine::{Milestone, Transaction, TransactionError},
    rules::{Command, Event, Game, Seat},
    store::{Key, Wake},
    view::{Scene, Words},
};

/// Its fields are for `play` alone.
pub(crate) struct OpenCampaign {
    pub(super) tx: Transaction,
    pub(super) bot: BotIdentity,
    pub(super) campaign: Campaign,
    /// As it was loaded. Messages follow from the difference, and from the campaign's news.
    pub(super) before: Campaign,
    /// Whose own act this transaction is.
    pub(super) actor: Option<User>,
    /// The wake that the store holds, if it need not be written again.
    armed: Option<Alarm>,
}

impl OpenCampaign {
    pub(super) async fn load(tx: &Transaction, bot: &BotIdentity, id: CampaignId) -> Transacted<Option<Self>> {
        let Some(campaign) = tx.load_often::<Campaign>(Key::Campaign(id)).await? else { return Ok(None) };
        let mut open = Self { armed: Some(campaign.alarm(tx.now())), ..Self::new(tx, bot, campaign) };
        open.campaign.absorb(&tx.outages().await?);
        Ok(Some(open))
    }

    pub(super) fn new(tx: &Transaction, bot: &BotIdentity, campaign: Campaign) -> Self {
        Self { tx: tx.clone(), bot: bot.clone(), before: campaign.clone(), campaign, actor: None, armed: None }
    }

    pub(crate) fn campaign(&self) -> &Campaign {
        &self.campaign
    }

    pub(crate) fn now(&self) -> Time {
        self.tx.now()
    }

    pub(crate) fn words(&self) -> Words {
        Words::of(self.campaign.language)
    }

    pub(crate) fn scene(&self) -> Result<Scene<'_>, Rebuff> {
        Scene::of(&self.campaign).ok_or(if self.campaign.phase() == Phase::Lobby {
            Rebuff::NotBegun
        } else {
            Rebuff::Ended
        })
    }

    pub(crate) async fn lore(&self) -> Transacted<Lore> {
        Ok(self.tx.load(Key::Lore(self.campaign.id)).await?.unwrap_or_default())
    }

    pub(super) async fn revise_lore<T>(&mut self, change: impl FnOnce(&mut Lore) -> T) -> Transacted<T> {
        let mut lore = self.lore().await?;
        let result = change(&mut lore);
        self.tx.save(Key::Lore(self.campaign.id), &lore);
        self.campaign.news.lore = true;
        Ok(result)
    }

    pub(crate) async fn papers(&self, seat: Seat) -> Transacted<Papers> {
        records::papers(&self.tx, self.campaign.id, seat).await
    }

    pub(super) async fn revise_papers<T>(&self, seat: Seat, change: impl FnOnce(&mut Papers) -> T) -> Transacted<T> {
        let mut papers = self.papers(seat).await?;
        let result = change(&mut papers);
        self.tx.save(Key::Papers(self.campaign.id, seat.number()), &papers);
        Ok(result)
    }

    /// Every event so far. A log that cannot be replayed costs the game its memory, and nothing more.
    pub(super) async fn history(&self) -> Transacted<Vec<Event>> {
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

    /// Publishes what has happened, and stores the campaign.
    pub(super) async fn close(mut self) -> Transacted {
        if let Some(user) = self.actor {
            self.campaign.note_arrival(user, self.before.place(user), self.tx.now());
        }
        self.campaign.release_sheets(self.tx.now());
        self.join_club().await?;
        self.publish().await?;
        self.keep_memory().await?;
        let (tx, campaign) = (&self.tx, &self.campaign);
        match (self.before.phase(), campaign.phase()) {
            (Phase::Lobby, Phase::Running) => tx.count(Milestone::Begun),
            (Phase::Running, Phase::Finished) => tx.count(Milestone::Finished),
            _ => {}
        }
        match campaign.alarm(tx.now()) {
            alarm if Some(alarm) == self.armed => {}
            Alarm::Deadline(time) => tx.wake(campaign.id, Wake::Deadline(time)),
            Alarm::Expiry(time) => tx.wake(campaign.id, Wake::Expiry(time)),
        }
        campaign.news.log.iter().for_each(|command| tx.append_log(campaign.id, command));
        tx.save(Key::Campaign(campaign.id), campaign);
        Ok(())
    }
}

/// Does whatever the campaign has come due for. Waking one that has nothing due is harmless.
pub(crate) async fn wake(tx: &Transaction, bot: &BotIdentity, campaign: CampaignId) -> Transacted {
    let Some(mut open) = OpenCampaign::load(tx, bot, campaign).await? else {
        return clubs::wake(tx, campaign).await;
    };
    if open.campaign.kept_until(bot.keeping).is_some_and(|until| until <= tx.now()) {
        return records::erase(tx, &open.campaign).await;
    }
    if let Some(time) = open.campaign.rests_until(tx.now()) {
        tx.wake(campaign, Wake::Expiry(time));
        return Ok(());
    }
    open.campaign.wake(tx.now());
    open.armed = None;
    open.close().await
}

/// The deadline of each decision that a game awaits from this person, where its clock runs.
pub(crate) async fn awaited(tx: &Transaction, user: User) -> Transacted<Vec<Option<Time>>> {
    let campaigns = records::campaigns(tx, user).await?;
    let running = campaigns.iter().filter(|campaign| campaign.phase() == Phase::Running);
    let seats = running.filter_map(|campaign| campaign.table.as_ref().zip(campaign.seat(user)));
    let deadlines = seats.flat_map(|(table, seat)| {
        table.decisions_of(seat).filter(|decision| decision.is_awaited()).map(|decision| table.timers.due(decision.id))
    });
    Ok(deadlines.collect())
}
