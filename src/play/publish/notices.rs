//! Announcements, and catching up those who arrive in mid-game.

use crate::{
    campaign::{GroupKind, Notice, PauseCause, Phase, PostKind, User},
    engine::{Slot, Urgency},
    play::{Transacted, open::OpenCampaign},
    rules::Step,
    view::{Fold, Scene, digest, lobby, lore, notice, say, sheet, status},
};

impl OpenCampaign {
    /// The notice of a deserted table goes `last`, so that its button is the first thing seen on return.
    pub(super) fn send_notices(&self, last: bool) {
        let campaign = &self.campaign;
        for &told in campaign.news.notices.iter().filter(|&&told| (told == Notice::Paused(PauseCause::Absence)) == last)
        {
            let card = notice::card(campaign, told, self.now());
            let (personally, everyone) = match told {
                Notice::Removed(user) | Notice::Moved { user, .. } | Notice::NewHost(user) => (Some(user), false),
                Notice::SeatToComputer { from, .. } => (Some(from), false),
                Notice::SeatTaken { from, .. } => (from, false),
                Notice::Paused(PauseCause::Absence) | Notice::Candidate(_) | Notice::Cancelled => (None, true),
                _ => (None, false),
            };
            self.announce(GroupKind::Common, card.clone());
            let readers = campaign.readers().filter(|member| everyone || !campaign.hears(member, GroupKind::Common));
            let readers = readers.map(|member| member.user).filter(|&user| Some(user) != personally);
            readers.chain(personally).for_each(|user| self.tell(user, card.clone()));
        }
    }

    /// Whoever takes a seat gets the premise, the character's life so far and their sheet.
    pub(super) async fn welcome_newcomers(&self) -> Transacted {
        for &notice in &self.campaign.news.notices {
            let (Notice::SeatTaken { seat, by, .. }, Ok(scene)) = (notice, self.scene()) else { continue };
            digest::briefing(scene, &self.lore().await?, &self.history().await?, seat)
                .into_iter()
                .for_each(|text| self.tell(by, text));
            if let Some(premise) = Some(self.lore().await?.premise).filter(lore::is_long) {
                self.send_whole(by, PostKind::Premise, &premise, Fold::IfLong, Urgency::Post);
            }
            if scene.game.step() > Step::Creation {
                self.tell(by, sheet::card(scene, self.campaign.viewer(by), seat, &self.papers(seat).await?));
            }
        }
        Ok(())
    }

    /// For someone whom the bot could not reach until now: where the campaign stands, or how it ended.
    pub(in crate::play) async fn send_catch_up(&self, user: User) -> Transacted {
        let (campaign, bot) = (&self.campaign, &self.bot.username);
        let Some(member) = campaign.readers().find(|member| member.user == user) else { return Ok(()) };
        match (campaign.phase(), Scene::of(campaign)) {
            (Phase::Running, Some(scene)) => {
                self.tell(user, say!(scene.words, "welcome-back"));
                self.tell(user, status::card(scene, user, bot));
            }
            (Phase::Finished, Some(scene)) => self.send_own_ending(scene, &self.history().await?, member).await?,
            (Phase::Lobby, _) => {
                self.amend(user, Slot::Lobby, lobby::card(campaign, &self.lore().await?, user, bot, self.now()), false)
            }
            _ => self.tell(user, status::board(campaign, GroupKind::Common, self.now())),
        }
        Ok(())
    }
}
