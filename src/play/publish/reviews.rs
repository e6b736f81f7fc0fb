//! Keeps the host's cards in step with the sheets that wait.

use crate::{
    campaign::Phase,
    engine::{Attachment, Content, Slot, Urgency},
    play::{Transacted, open::OpenCampaign},
    rules::Seats,
    view::{Scene, review},
};

impl OpenCampaign {
    pub(super) async fn send_reviews(&self) -> Transacted {
        let (before, campaign) = (&self.before, &self.campaign);
        let Some((old, scene)) = before.table.as_ref().zip(Scene::of(campaign)) else { return Ok(()) };
        let (waited, waiting) = (before.under_review(), campaign.under_review());
        let shown = if before.chair.host == campaign.chair.host { waited & waiting } else { Seats::NONE };
        for (seat, host) in (waited - shown).iter().filter_map(|seat| Some((seat, before.chair.host?))) {
            let lapsed = waiting.contains(seat) || old[seat].player != scene.table[seat].player;
            let outcome = match () {
                _ if lapsed || campaign.phase() != Phase::Running => "lapsed",
                _ if old[seat].returns != scene.table[seat].returns => "returned",
                _ => "accepted",
            };
            self.amend(host, Slot::Sheet(seat.number()), review::judged(scene, seat, outcome), true);
        }
        let Some(host) = campaign.chair.host else { return Ok(()) };
        for seat in waiting.filter(|seat| !shown.contains(seat) || old.review_due(seat) != scene.table.review_due(seat))
        {
            let (card, slot) = (review::card(scene, seat, &self.papers(seat).await?), Slot::Sheet(seat.number()));
            if shown.contains(seat) {
                self.amend(host, slot, card, false);
                continue;
            }
            self.write(host, Urgency::Prompt, Content::Send { card, slot: Some(slot) });
            if scene.table[seat].portraits > 0 {
                let attachment = Attachment::Dossier { seat: seat.number() };
                self.write(host, Urgency::Asked, Content::File { attachment, caption: String::new() });
            }
        }
        Ok(())
    }
}
