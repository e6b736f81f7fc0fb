//! Following a campaign's link: to join it, to take a seat, to host it, or to bind a team chat.

use super::{BotIdentity, Handled, desk::Refresh, guest::Guest, hosting, looking, records, team_chats, visit::Visit};
use crate::{
    campaign::{GroupKind, Phase, Rebuff},
    view::link::{Door, Link},
};

pub(super) async fn follow_link(visit: &Visit, identity: &BotIdentity, payload: &str) -> Handled {
    let link = Link::parse(payload).ok_or(Rebuff::BadLink)?;
    let mut guest = Guest::arrive(visit, identity, link.campaign).await?.ok_or(Rebuff::BadLink)?;
    let outcome = enter(&mut guest, link).await;
    Ok(guest.leave(outcome).await?)
}

async fn enter(guest: &mut Guest, Link { door, code, .. }: Link) -> Handled {
    let (user, now, name) = (guest.user(), guest.now(), guest.visit.name.clone());
    Rebuff::BadLink.unless(door == Door::Seat || code == guest.campaign.code)?;
    if let Door::Team(side) = door {
        return team_chats::bind_here(guest, side).await;
    }
    Rebuff::OnlyInPrivate.unless(guest.visit.is_private())?;
    if guest.campaign.member(user).is_none() {
        guest.campaign.require_live()?;
        records::require_room(&guest.tx, user, &guest.person).await?;
    }
    match (door, guest.campaign.phase()) {
        (Door::Seat, _) => guest.campaign.inherit_seat(user, &name, code, now)?,
        (Door::Host, Phase::Lobby) if guest.campaign.is_host(user) => {}
        (Door::Host, _) => return hosting::panel(guest).await,
        (_, Phase::Lobby) => {
            guest.campaign.join(user, &name)?;
            guest.lobby = Refresh::Host;
        }
        _ => guest.campaign.admit(user, &name)?,
    }
    if door == Door::JoinFromGroup {
        guest.campaign.set_inside(user, GroupKind::Common, true);
    }
    looking::status(guest).await
}
