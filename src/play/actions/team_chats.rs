//! Giving a side its chat, and trusting it.

use super::groups;
use crate::{
    campaign::{CampaignId, GroupKind, Rebuff, Room},
    card::Card,
    engine::{Outgoing, Transaction},
    play::{Acted, BotIdentity, Sender, Session, Transacted, records},
    rules::Side,
    view::{self, Named, say},
};

impl Session {
    /// Makes the group the side's chat, and says so there.
    pub(crate) async fn bind(&mut self, side: Side, room: Room) -> Acted {
        let (user, kind, here) = (self.user(), GroupKind::Team(side), room.chat == self.sender.chat);
        Rebuff::BadLink.unless(room.chat.user().is_none())?;
        Rebuff::Anonymous.unless(!self.sender.anonymous)?;
        self.campaign.allows_team_chat(user, side, room.chat)?;
        if let Ok(Some((other, _))) = groups::tenant(&self.tx, &self.bot, room.chat).await {
            Rebuff::GroupGathering
                .unless(!other.campaign.is_gathering() || other.campaign.yields_to(user, self.now()))?;
        }
        groups::vacate(&self.tx, &self.bot, room.chat).await?;
        groups::occupy(&mut self.open, kind, room).await?;
        self.open.campaign.set_inside(user, kind, true);
        let war = &self.campaign.war;
        if !self.campaign.is_trusted(user, side) {
            // Or a host could have the side's secrets sent to a group of their own, unseen.
            let text = say!(self.words(), "team-bound-by-host", side = Named::side(&self.campaign, side));
            self.team(side).for_each(|player| self.tell(player, text.clone()));
        }
        let card =
            Card::from(say!(self.words(), "team-bound", side = Named::side(&self.campaign, side), title = war.title));
        if here {
            self.sender.show(card)
        } else {
            self.announce(kind, card)
        }
        Ok(())
    }

    pub(crate) fn accept_chat(&mut self, side: Side) -> Result<(), Rebuff> {
        let user = self.user();
        self.open.campaign.accept_chat(user, side)?;
        let text =
            say!(self.words(), "team-accepted", name = self.sender.name, side = Named::side(&self.campaign, side));
        for player in self.team(side) {
            self.retire_doubt(player);
            self.tell(player, view::notice::titled(&self.campaign, text.clone()));
        }
        Ok(())
    }
}

/// The side that a group was picked for, by the number of the request.
pub(crate) async fn requester(sender: &Sender, request: i32) -> Acted<(CampaignId, Side)> {
    let campaigns = records::campaigns(&sender.tx, sender.user).await?;
    let mut sides = campaigns.iter().flat_map(|campaign| Side::BOTH.map(|side| (campaign, side)));
    let (campaign, side) =
        sides.find(|&(campaign, side)| view::groups::request(campaign, side) == request).ok_or(Rebuff::Stale)?;
    Ok((campaign.id, side))
}

pub(crate) async fn invite_made(tx: &Transaction, bot: &BotIdentity, job: &Outgoing, link: String) -> Transacted {
    let Some((mut open, GroupKind::Team(side))) = groups::tenant(tx, bot, job.chat).await? else { return Ok(()) };
    if let Some(room) = open.campaign.rooms.room_mut(job.chat).filter(|room| room.invite.is_none()) {
        room.invite = Some(link);
        open.send_invites(side);
    }
    open.close().await
}
