//! Keeps the button that withdraws a call for help in step with the call.

use crate::{
    campaign::{Campaign, User},
    engine::{Content, Slot, Urgency},
    play::open::OpenCampaign,
    rules::{Decision, Seat},
    view::{Scene, prompt::waiting},
};

/// Each person who waits for a comrade's decision, and may stop.
fn waits(campaign: &Campaign) -> Vec<(User, Seat, Decision)> {
    let Some(table) = campaign.running_table() else { return Vec::new() };
    let wait = |seat: Seat| Some((table[seat].user()?, seat, table.game.call_to_withdraw(seat)?));
    table.game.seats().iter().filter_map(wait).collect()
}

impl OpenCampaign {
    pub(super) fn send_calls(&self) {
        let Some(scene) = Scene::of(&self.campaign) else { return };
        let (before, now) = (waits(&self.before), waits(&self.campaign));
        for &(user, _, call) in before.iter().filter(|wait| !now.contains(wait)) {
            self.amend(user, Slot::Call(call.id.0), waiting::closed(scene, call), true);
        }
        for &(user, seat, call) in now.iter().filter(|wait| !before.contains(wait)) {
            let (card, slot) = (waiting::card(scene, seat, call), Some(Slot::Call(call.id.0)));
            self.write(user, Urgency::News, Content::Send { card, slot });
        }
    }
}
