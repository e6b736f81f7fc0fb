//! Giving a side its chat: by a `startgroup` link, by the greeting's button, or by picking a group in private.

use super::{
    BotIdentity, Handled,
    desk::{Desk, Refresh},
    groups,
    guest::Guest,
    records,
    visit::Visit,
};
use crate::{
    campaign::{CampaignId, Chat, GroupKind, Rebuff, Room},
    card::{Card, Tray},
    engine::{Outgoing, Transaction, TransactionError},
    rules::Side,
    view::{self, say},
};

/// The group that the guest writes or taps in.
pub(super) async fn bind_here(guest: &mut Guest, side: Side) -> Handled {
    Rebuff::BadLink.unless(!guest.visit.is_private())?;
    Rebuff::Anonymous.unless(!guest.visit.anonymous)?;
    let announcement = bind(guest, side, Room::new(guest.visit.chat, guest.visit.topic)).await?;
    guest.visit.show(announcement);
    Ok(())
}

pub(super) async fn greeting_tapped(
    visit: &Visit,
    identity: &BotIdentity,
    id: Option<CampaignId>,
    side: Side,
) -> Handled {
    let mut guest = Guest::arrive(visit, identity, id.ok_or(Rebuff::Stale)?).await?.ok_or(Rebuff::Stale)?;
    let outcome = bind_here(&mut guest, side).await;
    Ok(guest.leave(outcome).await?)
}

pub(super) async fn offer_groups(guest: &mut Guest, side: Side) -> Handled {
    guest.campaign.require_live()?;
    Rebuff::NotOfThatSide.unless(guest.campaign.may_bind(guest.user(), side))?;
    guest.visit.send(view::groups::picker(&guest.campaign, side));
    Ok(())
}

/// The person has picked a group from their list.
pub(super) async fn shared(visit: &Visit, identity: &BotIdentity, request: i32, chat: Chat) -> Handled {
    let campaigns = records::campaigns(&visit.tx, &records::person(&visit.tx, visit.user).await?).await?;
    let mut sides = campaigns.iter().flat_map(|campaign| Side::BOTH.map(|side| (campaign, side)));
    let asked = sides.find(|&(campaign, side)| view::groups::request(campaign, side) == request);
    let (id, side) =
        asked.map(|(campaign, side)| (campaign.id, side)).filter(|_| chat.user().is_none()).ok_or(Rebuff::Stale)?;
    let mut guest = Guest::arrive(visit, identity, id).await?.ok_or(Rebuff::Stale)?;
    let outcome = bind(&mut guest, side, Room::new(chat, None)).await.map(|announcement| {
        guest.announce(GroupKind::Team(side), announcement);
        let text = say!(guest.words(), "team-picked", side = guest.campaign.war.sides[side]);
        visit.send(Card { tray: Some(Tray::Removed), ..text.into() });
    });
    Ok(guest.leave(outcome).await?)
}

/// Gives what to say in the group.
async fn bind(guest: &mut Guest, side: Side, room: Room) -> Handled<Card> {
    let (user, kind) = (guest.user(), GroupKind::Team(side));
    guest.campaign.allows_team_chat(user, side, room.chat)?;
    if let Some((other, _)) = groups::tenant(&guest.tx, &guest.identity, room.chat).await.ok().flatten() {
        Rebuff::GroupGathering.unless(!other.campaign.is_gathering() || other.campaign.yields_to(user, guest.now()))?;
    }
    groups::vacate(&guest.tx, &guest.identity, room.chat).await?;
    groups::occupy(guest, kind, room).await?;
    guest.campaign.set_inside(user, kind, true);
    // The side's lobby cards offer to make the chat that it now has.
    guest.lobby = Refresh::Everyone;
    guest.boards = true;
    let war = &guest.campaign.war;
    if !guest.campaign.is_trusted(user, side) {
        // Or a host could have the side's secrets sent to a group of their own, unseen.
        let text = say!(guest.words(), "team-bound-by-host", side = war.sides[side]);
        guest.team(side).for_each(|player| guest.tell(player, text.clone()));
    }
    Ok(say!(guest.words(), "team-bound", side = war.sides[side], title = war.title).into())
}

/// `company` is who the tapped message said was in the chat.
pub(super) async fn accept(guest: &mut Guest, (side, company): (Side, u32)) -> Handled {
    let user = guest.user();
    Rebuff::NotYours.unless(guest.campaign.is_trusted(user, side))?;
    if guest.campaign.doubt(side).is_none() || company != view::groups::company(&guest.campaign, side) {
        guest.visit.show(view::groups::doubt(&guest.campaign, side));
        return Ok(());
    }
    guest.campaign.accept_chat(user, side)?;
    let text = say!(guest.words(), "team-accepted", name = guest.visit.name, side = guest.campaign.war.sides[side]);
    for player in guest.team(side) {
        guest.retire_doubt(player);
        guest.tell(player, say!(guest.words(), "notice", title = guest.campaign.war.title, text = text));
    }
    Ok(())
}

pub(super) async fn explain_doubt(guest: &mut Guest, side: Side) -> Handled {
    Rebuff::NotYours.unless(guest.campaign.is_trusted(guest.user(), side))?;
    guest.campaign.doubt(side).ok_or(Rebuff::Stale)?;
    guest.visit.send(view::groups::doubt(&guest.campaign, side));
    Ok(())
}

pub(crate) async fn invite_made(
    tx: &Transaction,
    identity: &BotIdentity,
    letter: &Outgoing,
    link: String,
) -> Result<(), TransactionError> {
    let Some((mut desk, GroupKind::Team(side))): Option<(Desk, _)> = groups::tenant(tx, identity, letter.chat).await?
    else {
        return Ok(());
    };
    let room = desk.campaign.rooms.room_mut(letter.chat).filter(|room| room.invite.is_none());
    if let Some(room) = room {
        room.invite = Some(link);
        desk.send_invites(side);
    }
    desk.close().await
}
