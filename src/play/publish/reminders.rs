//! Reminds people of their deadlines, and tells them when they have missed too many.

use std::collections::BTreeSet;

use super::prompts::prompts;
use crate::{
    campaign::{Notice, PauseCause},
    engine::{Content, Slot, Urgency},
    play::open::OpenCampaign,
    view::{Scene, prompt},
};

impl OpenCampaign {
    /// One reminder a person, however many of their decisions are due.
    pub(super) fn remind(&self, scene: Scene) {
        let news = &self.campaign.news;
        if news.retimed || news.notices.iter().any(|notice| matches!(notice, Notice::Outage(_))) {
            let awaited = prompts(&self.before)
                .filter(|(asked, _)| scene.game.decision(asked.id).is_some_and(|open| open.is_awaited()));
            for user in awaited.map(|(_, user)| user).collect::<BTreeSet<_>>() {
                self.amend(user, Slot::Reminder, prompt::outdated_reminder(scene), true);
            }
        }
        // Whoever waits for the host has nothing to be reminded of.
        let mut reminded = scene.table.under_review();
        for decision in news.reminders.iter().filter_map(|&id| scene.game.decision(id)) {
            let role = &scene.table[decision.seat];
            if let Some(user) = role.user().filter(|_| role.is_present() && !reminded.contains(decision.seat)) {
                reminded.insert(decision.seat);
                self.write(
                    user,
                    Urgency::News,
                    Content::Send { card: prompt::reminder(scene, decision), slot: Some(Slot::Reminder) },
                );
            }
        }
        if !news.notices.contains(&Notice::Paused(PauseCause::Absence)) {
            news.missing
                .iter()
                .filter_map(|seat| scene.table[seat].user())
                .for_each(|user| self.tell(user, prompt::missed(scene)));
        }
    }
}
