//! Keeps the host's offer of the former team chats true while the lobby is open.

use crate::{
    campaign::Campaign,
    engine::{Content, Slot, Urgency},
    play::{Transacted, open::OpenCampaign, records},
    rules::Side,
    view::{former_chats, say},
};

impl OpenCampaign {
    pub(super) async fn send_former_chats(&self) -> Transacted {
        let (earlier, host) = (self.before.offered_host(), self.campaign.offered_host());
        if let Some(earlier) = earlier.filter(|_| earlier != host) {
            let note = say!(self.words(), "former-chats-outdated", title = self.campaign.war.title);
            self.amend(earlier, Slot::FormerChats, note, true);
        }
        let Some(host) = host else { return Ok(()) };
        let holders = self.former_holders().await?;
        let card = former_chats::offer(&self.campaign, &holders);
        if earlier != Some(host) {
            self.write(host, Urgency::News, Content::Send { card, slot: Some(Slot::FormerChats) });
        } else if self.campaign.news.former_chats || card != former_chats::offer(&self.before, &holders) {
            self.amend(host, Slot::FormerChats, card, false);
        }
        Ok(())
    }

    pub(in crate::play) async fn former_holders(&self) -> Transacted<Vec<Campaign>> {
        let mut ids: Vec<_> = Side::BOTH.into_iter().filter_map(|side| self.campaign.former_holder(side)).collect();
        ids.dedup();
        records::readable(&self.tx, &ids).await
    }
}
