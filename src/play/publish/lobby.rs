//! Keeps the invitation and the lobby's cards true.

use crate::{
    campaign::{Campaign, GroupKind, Member, Notice, Phase},
    engine::{Content, Slot, Urgency},
    play::{Acted, Session, Transacted, open::OpenCampaign},
    rules::Side,
    view::{lobby, say},
};

/// All that everybody's card shows but the roster.
fn terms(campaign: &Campaign) -> impl PartialEq {
    let invite = |side| campaign.rooms.get(GroupKind::Team(side)).map(|room| &room.invite);
    let chats = Side::BOTH.map(|side| (invite(side), campaign.doubt(side), campaign.is_offered_chat(side)));
    (&campaign.war, campaign.century, &campaign.pace, campaign.muster, campaign.language, campaign.chair.host, chats)
}

fn roster(campaign: &Campaign) -> impl Iterator<Item: PartialEq> {
    campaign.members.iter().map(|member| (member.user, member.place, member.family))
}

impl OpenCampaign {
    pub(super) async fn send_lobby(&self) -> Transacted {
        let (before, campaign, bot) = (&self.before, &self.campaign, &self.bot.username);
        // A campaign that has just been opened has no cards yet.
        let known = !before.members.is_empty() || before.rooms.get(GroupKind::Common).is_some();
        if known
            && campaign.phase().is_live()
            && (before.language, before.chair.host) != (campaign.language, campaign.chair.host)
        {
            let card = lobby::invitation(campaign, bot, true);
            self.post(GroupKind::Common, Content::Amend { slot: Slot::Invitation, card, last: false });
            let card = lobby::invitation(campaign, bot, false);
            campaign.members.iter().for_each(|member| self.amend(member.user, Slot::Invitation, card.clone(), false));
        }
        if before.phase() != Phase::Lobby || !known {
            return Ok(());
        }
        if campaign.phase() != Phase::Lobby {
            campaign
                .members
                .iter()
                .for_each(|member| self.amend(member.user, Slot::Lobby, lobby::closed(campaign), true));
            return Ok(());
        }
        for side in Side::BOTH {
            for leaver in before.waiting(Some(side)).filter(|member| campaign.side(member.user) != Some(side)) {
                self.announce(GroupKind::Team(side), say!(self.words(), "team-leaver", name = leaver.name));
            }
        }
        for &notice in &campaign.news.notices {
            if let Notice::Removed(user) = notice {
                self.amend(user, Slot::Lobby, lobby::left(campaign, false), true);
            }
        }
        self.send_arrivals();
        let family = |member: &Member| before.member(member.user).map(|old| old.family);
        let rehoused = |member: &Member| family(member).is_some_and(|old| old != member.family);
        for member in campaign.members.iter().filter(|member| rehoused(member) && self.actor != Some(member.user)) {
            self.tell(member.user, say!(self.words(), "family-reclaimed"));
        }
        // Redrawing the roster for everyone would cost the square of their number.
        let everyone = campaign.news.lore || !campaign.news.notices.is_empty() || terms(before) != terms(campaign);
        if everyone || !roster(before).eq(roster(campaign)) {
            let lore = self.lore().await?;
            for member in
                campaign.readers().filter(|member| everyone || campaign.is_host(member.user) || rehoused(member))
            {
                self.amend(member.user, Slot::Lobby, lobby::card(campaign, &lore, member.user, bot, self.now()), false);
            }
        }
        Ok(())
    }

    fn send_arrivals(&self) {
        let (earlier, campaign) = (self.before.chair.arrivals.as_ref(), &self.campaign);
        let changed = campaign.chair.arrivals.as_ref().filter(|&now| Some(now) != earlier);
        let Some((host, arrivals)) = campaign.chair.host.zip(changed) else { return };
        let leaver = self.actor.filter(|&user| campaign.member(user).is_none()).and_then(|it| self.before.member(it));
        let card = lobby::arrivals(campaign, arrivals, leaver.map(|member| member.name.as_str()));
        match earlier.is_some_and(|earlier| earlier.since == arrivals.since) {
            true => self.amend(host, Slot::Arrivals, card, false),
            false => self.write(host, Urgency::News, Content::Send { card, slot: Some(Slot::Arrivals) }),
        }
    }
}

impl Session {
    pub(crate) async fn show_lobby(&self) -> Acted {
        self.campaign.require(Phase::Lobby)?;
        let card = lobby::card(&self.campaign, &self.lore().await?, self.user(), &self.bot.username, self.now());
        self.show_in(Slot::Lobby, card, say!(self.words(), "lobby-superseded", title = self.campaign.war.title));
        Ok(())
    }
}
