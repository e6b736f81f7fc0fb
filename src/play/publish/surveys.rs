//! Keeping up with who is in a campaign's groups, by asking Telegram whenever that starts to matter.

use crate::{
    campaign::{GroupKind, Member, Phase, User},
    engine::{Content, Errand, Slot, Urgency},
    play::open::OpenCampaign,
    rules::{Side, Step},
    view::{groups, say},
};

impl OpenCampaign {
    /// The questions that this turn calls for. A team chat gets no secrets until they are answered.
    pub(super) fn open_surveys(&mut self) -> Vec<(GroupKind, Errand)> {
        let (campaign, before) = (&self.campaign, &self.before);
        let begins = before.phase() == Phase::Lobby && campaign.phase() == Phase::Running;
        let plans = before.step() < Some(Step::Plan) && campaign.step() >= Some(Step::Plan);
        let questions = GroupKind::ALL.into_iter().filter(|_| campaign.phase().is_live()).filter_map(|kind| {
            let everyone = begins
                || plans
                || campaign.rooms.get(kind)?.roll.is_blank()
                || campaign.news.unsure.contains(&(kind, None));
            let has_moved = |member: &Member| {
                before.place(member.user).is_none_or(|place| kind != GroupKind::Common && place != member.place)
            };
            let wanted = |member: &&Member| {
                everyone || has_moved(member) || campaign.news.unsure.contains(&(kind, Some(member.user)))
            };
            let users: Vec<User> = campaign.members.iter().filter(wanted).map(|member| member.user).collect();
            (campaign.rooms.get(kind).is_some() && (everyone || !users.is_empty())).then_some((kind, users))
        });
        let questions: Vec<_> = questions.collect();
        let open = |(kind, users): (GroupKind, Vec<User>)| {
            (kind, Errand::Survey { round: self.campaign.open_survey(kind, &users), users })
        };
        questions.into_iter().map(open).collect()
    }

    /// Tells a side that its chat has come under doubt, or out of it.
    pub(super) fn send_doubts(&mut self) {
        for side in Side::BOTH {
            let Some(doubt) = self.campaign.take_untold_doubt(side) else { continue };
            let card = groups::doubt(&self.campaign, side);
            for user in self.team(side) {
                let slot = doubt.map(|_| Slot::Doubt);
                self.retire_doubt(user);
                self.write(user, Urgency::News, Content::Send { card: card.clone(), slot });
            }
        }
    }

    pub(in crate::play) fn retire_doubt(&self, user: User) {
        self.amend(user, Slot::Doubt, say!(self.words(), "team-doubt-outdated", title = self.campaign.war.title), true);
    }

    /// The readers who may know the side's secrets.
    pub(in crate::play) fn team(&self, side: Side) -> impl Iterator<Item = User> {
        self.campaign.readers().map(|member| member.user).filter(move |&user| self.campaign.is_trusted(user, side))
    }
}
