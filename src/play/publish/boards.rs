//! What says where a campaign stands: each group's board, and the answers to `/status`.

use crate::{
    campaign::{Campaign, GroupKind, Phase, Place, Rebuff},
    card::Card,
    engine::{Board, Content, Outgoing, Slot, Transaction},
    play::{Acted, Session, Transacted, open::OpenCampaign, records},
    store::Key,
    view::{
        Scene, Words, say,
        status::{self, Progress},
    },
};

impl OpenCampaign {
    pub(super) fn send_boards(&self) {
        let (before, campaign) = (&self.before, &self.campaign);
        for kind in GroupKind::ALL.into_iter().filter(|&kind| campaign.rooms.get(kind).is_some()) {
            let chat = |campaign: &Campaign| campaign.rooms.get(kind).map(|room| room.chat);
            let changed = match (Scene::of(before), Scene::of(campaign)) {
                (Some(before), Some(now)) => Progress::on_board(before, kind) != Progress::on_board(now, kind),
                _ => status::board(before, kind, self.now()) != status::board(campaign, kind, self.now()),
            };
            let renamed = campaign.news.notices.iter().any(|notice| notice.renames());
            if changed || renamed || (campaign.phase().is_live() && chat(before) != chat(campaign)) {
                self.post(kind, Content::Board);
            }
        }
    }

    /// An answer to `/status` gives way to a note once the step or the deadline that it names is no longer true.
    pub(super) fn retire_statuses(&mut self) {
        for chat in self
            .before
            .statuses
            .clone()
            .into_iter()
            .filter(|chat| !self.campaign.news.statuses.contains(chat))
            .collect::<Vec<_>>()
        {
            let kind = self.campaign.rooms.kind(chat);
            let timing = |campaign: &Campaign| {
                let viewer =
                    kind.map(|kind| campaign.viewer_in(kind)).or(chat.user().map(|user| campaign.viewer(user)));
                viewer.map(|viewer| status::timing(campaign, viewer))
            };
            if timing(&self.before) != timing(&self.campaign) {
                self.campaign.statuses.retain(|&other| other != chat);
                let note = Card::from(status::outdated(&self.campaign));
                match (kind, chat.user(), self.scene()) {
                    (Some(kind), ..) => self.post(kind, Content::Amend { slot: Slot::Status, card: note, last: true }),
                    (_, Some(user), Ok(scene)) => {
                        let keyboard = status::card(scene, user, &self.bot.username).keyboard;
                        self.amend(user, Slot::Status, Card { keyboard, ..note }, true);
                    }
                    _ => {}
                }
            }
        }
    }
}

impl Session {
    /// In a new message; in private, with the open prompts again.
    pub(crate) async fn send_status(&mut self) -> Acted {
        Rebuff::Removed.unless(self.group().is_some() || self.campaign.place(self.user()) != Some(Place::Removed))?;
        self.sender = self.sender.untapped();
        let card = match self.group() {
            Some(kind) => status::in_group(&self.campaign, kind, self.now()),
            None if self.campaign.phase() == Phase::Lobby => return self.show_lobby().await,
            None => match self.campaign.kept_until(self.bot.keeping) {
                Some(until) => status::ended(self.scene()?, self.user(), until - self.now()),
                None => status::card(self.scene()?, self.user(), &self.bot.username),
            },
        };
        self.show_in(Slot::Status, card, status::outdated(&self.campaign));
        self.open.campaign.note_status(self.sender.chat);
        match self.group() {
            Some(kind) => self.post(kind, Content::Board),
            None => {
                // The card names one's own character, or those that one may take.
                let named = self.campaign.vacancies(self.user()).iter().chain(self.seat().ok());
                self.show_names(named.collect());
                self.repeat_prompts();
            }
        }
        Ok(())
    }
}

/// The group's board as it should be now; none if the campaign is gone, or the bot is.
pub(crate) async fn board(tx: &Transaction, job: &Outgoing) -> Transacted<Option<Board>> {
    let Some(id) = job.campaign else { return Ok(None) };
    tx.prefetch(&[Key::Campaign(id), Key::Group(job.chat)]).await?;
    let Some(campaign) = tx.load_often::<Campaign>(Key::Campaign(id)).await? else { return Ok(None) };
    let Some(kind) = campaign.rooms.kind(job.chat) else {
        let card = say!(Words::of(campaign.language), "board-moved", title = campaign.war.title).into();
        return Ok(Some(Board { card, pin: false }));
    };
    let pin = campaign.phase().is_live() && records::group(tx, job.chat).await?.rights().pin;
    Ok(campaign.rooms.get(kind).map(|_| Board { card: status::board(&campaign, kind, tx.now()), pin }))
}
