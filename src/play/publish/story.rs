//! The game's news: public news to the common chat, a side's to its team chat, and either to whoever is not there.

use super::pages::Pages;
use crate::{
    campaign::{Chat, GroupKind},
    engine::{Outgoing, TransactionError, Urgency},
    play::{Transacted, open::OpenCampaign, records},
    rules::{Event, Fact, Seats, Side, Step},
    store::Key,
    view::{
        Scene,
        digest::{Bulletin, Digest, Stretch},
        lobby,
        narration::Script,
        prompt::{self, writing},
        say,
    },
};

impl OpenCampaign {
    /// Returns the game's history if it had to be replayed.
    pub(super) async fn send_story(&mut self) -> Transacted<Option<Vec<Event>>> {
        let (news, key) = (&self.campaign.news, Key::Pages(self.campaign.id));
        if news.notices.iter().any(|notice| notice.renames()) {
            // They may hold a name that has been erased.
            self.tx.delete(key);
        }
        let Some(scene) = Scene::of(&self.campaign).filter(|_| !news.events.is_empty()) else { return Ok(None) };
        let (since, step) = (self.before.step(), scene.game.step());
        self.tx.prefetch(&[key, Key::Lore(self.campaign.id), Key::Remarks(self.campaign.id)]).await?;
        let (history, lore) = (self.history().await?, self.lore().await?);
        let introduces = since <= Some(Step::Creation) && step > Step::Creation;
        let papers = if introduces { records::all_papers(&self.tx, &self.campaign).await? } else { Vec::new() };
        let (untold, fresh) = (scene.table.told, history.len().saturating_sub(news.events.len()));
        let mut pages: Pages = match self.tx.load(key).await {
            Ok(Some(pages)) if since == Some(step) => pages,
            Ok(_) | Err(TransactionError::Unreadable { .. }) => Pages::default(),
            Err(error) => return Err(error),
        };
        self.revise_remarks(|remarks| remarks.settle(scene.table, &news.closed, &history, fresh)).await?;
        let remarks = self.remarks().await?;
        let script = Script::with(scene, &history, &remarks);
        let stretch = Stretch { history: &history, script, untold, fresh, since, lore: &lore, papers: &papers };
        for (chat, bulletin) in self.bulletins(scene, &stretch) {
            let quiet = bulletin.continuation.is_some();
            for content in pages.add(chat, bulletin, fresh as u16) {
                let outgoing = self.outgoing(chat, Urgency::News, content);
                self.tx.post(Outgoing { silent: outgoing.silent || quiet, ..outgoing });
            }
        }
        if pages.is_empty() {
            self.tx.delete(key)
        } else {
            self.tx.save(key, &pages)
        }
        self.send_consequences(scene);
        if step == Step::Over {
            self.send_ending(scene, &history).await?;
        }
        self.campaign.table.iter_mut().for_each(|table| table.told = history.len());
        Ok(Some(history))
    }

    fn bulletins(&self, scene: Scene, stretch: &Stretch) -> Vec<(Chat, Bulletin)> {
        let (campaign, mut bulletins) = (&self.campaign, Vec::new());
        for (viewer, kind) in GroupKind::ALL.map(|kind| (kind.viewer(), kind)) {
            let readers: Vec<_> = campaign.readers().filter(|member| campaign.viewer(member.user) == viewer).collect();
            let room = campaign.rooms.get(kind).filter(|_| campaign.confides(kind));
            if room.is_none() && readers.is_empty() {
                continue;
            }
            let (digest, common) = (Digest::of(scene, stretch, viewer), kind == GroupKind::Common);
            bulletins.extend(room.map(|room| (room.chat, digest.bulletin(common, None, |item| item.public == common))));
            for member in readers {
                let [public, team] = [GroupKind::Common, kind].map(|kind| !campaign.hears(member, kind));
                let bulletin = digest.bulletin(public, member.seat(), |item| if item.public { public } else { team });
                bulletins.push((member.user.chat(), bulletin));
            }
        }
        bulletins
    }

    /// What some events call for besides being told.
    fn send_consequences(&self, scene: Scene) {
        for event in &self.campaign.news.events {
            match event.fact {
                Fact::Turned { prisoner, to } => {
                    let (name, gender) = (scene.name(prisoner), scene.gender(prisoner));
                    self.announce(
                        GroupKind::Team(to.enemy()),
                        say!(scene.words, "team-turncoat", name = name, gender = gender),
                    );
                }
                Fact::Left { seat, .. } if scene.game.step() != Step::Over => {
                    if let Some((user, card)) = scene.table[seat].user().zip(writing::farewell(scene, seat)) {
                        self.tell(user, card);
                    }
                }
                Fact::Opened { step: Step::Creation } => {
                    Side::BOTH.into_iter().for_each(|side| self.send_invites(side))
                }
                _ => {}
            }
        }
        let waited = self.before.table.as_ref().map_or(Seats::NONE, |table| table.game.waiting_for_help());
        for seat in scene.game.waiting_for_help() - waited {
            scene.table[seat].user().into_iter().for_each(|user| self.tell(user, prompt::nobody_to_call(scene, seat)));
        }
    }

    /// Gives the team chat's link to those of the side who are not in it.
    pub(in crate::play) fn send_invites(&self, side: Side) {
        let outside = |&user: &_| self.campaign.member(user).is_some_and(|it| !it.is_in(GroupKind::Team(side)));
        if let Some(card) = lobby::team_invitation(&self.campaign, side) {
            self.team(side).filter(outside).for_each(|user| self.tell(user, card.clone()));
        }
    }
}
