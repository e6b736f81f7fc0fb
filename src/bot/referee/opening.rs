//! Opening a campaign, anew or as a rematch.

use rand::RngExt;

use super::{Handled, House, desk::Desk, groups, guest::Guest, looking, records, visit::Visit};
use crate::{
    bot::turn::{Fault, Milestone, Turn},
    campaign::{Campaign, CampaignId, Code, Hall, Language, Rebuff, Room},
    store::Key,
    view::{Words, lobby, names},
};

/// An empty lobby with the defaults.
async fn blank(turn: &Turn, house: &House) -> Result<Desk, Fault> {
    let outage = turn.outages().await?.last().map_or(0, |outage| outage.number);
    let mut rng = house.chance();
    let (id, code, flavour): (_, _, u32) = (CampaignId::random(&mut rng), Code::random(&mut rng), rng.random());
    // Reading the id makes the commit fail should it ever be taken.
    turn.prefetch(&[Key::Campaign(id)]).await?;
    let war = names::first_war(Words::of(Language::default()), flavour);
    let mut desk = Desk::over(turn, house, Campaign::open(id, code, flavour, war, outage, turn.now()));
    desk.rearm();
    desk.boards = true;
    turn.count(Milestone::Opened);
    Ok(desk)
}

/// A group whose lobby holds players is shown that lobby instead.
pub(super) async fn new(visit: &Visit, house: &House) -> Handled {
    if !visit.is_private()
        && let Ok(Some((desk, _))) = groups::tenant(&visit.turn, house, visit.chat).await
        && desk.campaign.is_gathering()
    {
        visit.show(crate::view::groups::occupied(&desk.campaign, false, visit.turn.now()));
        return Ok(());
    }
    open(visit, house).await
}

pub(super) async fn open(visit: &Visit, house: &House) -> Handled {
    house.require_licence((!visit.anonymous).then_some(visit.user))?;
    if !visit.anonymous {
        records::require_room(&visit.turn, visit.user, &records::person(&visit.turn, visit.user).await?).await?;
    }
    if !visit.is_private() {
        groups::vacate(&visit.turn, house, visit.chat).await?;
    }
    let mut guest = Guest::at(blank(&visit.turn, house).await?, visit).await?;
    if !visit.is_private() {
        groups::occupy(&mut guest, Hall::Common, Room::new(visit.chat, visit.topic)).await?;
    }
    if !visit.anonymous {
        guest.take_chair()?;
    }
    visit.show(lobby::invitation(&guest.campaign, &guest.house.username, !visit.is_private()));
    let outcome = if visit.is_private() { looking::status(&mut guest).await } else { Ok(()) };
    Ok(guest.leave(outcome).await?)
}

/// A new lobby with an ended campaign's settings and common chat. Its people are invited, not seated.
pub(super) async fn rematch(guest: &mut Guest) -> Handled {
    Rebuff::Begun.unless(!guest.campaign.phase().is_live())?;
    guest.house.require_licence(Some(guest.user()))?;
    records::require_room(&guest.turn, guest.user(), &guest.person).await?;
    let mut host =
        Guest::at(blank(&guest.turn, &guest.house).await?, &Visit { tapped: None, ..guest.visit.clone() }).await?;
    host.campaign.take_after(&guest.campaign);
    let mut lore = guest.lore().await?;
    lore.disown(|author| author != guest.user());
    guest.turn.save(Key::Lore(host.campaign.id), &lore);
    if let Some(room) = guest.campaign.rooms.get(Hall::Common) {
        groups::occupy(&mut host, Hall::Common, Room::new(room.chat, room.topic)).await?;
        host.announce(Hall::Common, lobby::invitation(&host.campaign, &host.house.username, true));
    }
    host.take_chair()?;
    for user in guest.campaign.readers().map(|member| member.user) {
        guest.tell(user, lobby::rematch(&host.campaign, &host.house.username));
    }
    guest.campaign.set_room(Hall::Common, None);
    guest.campaign.chair.acts += 1;
    let outcome = looking::status(&mut host).await;
    guest.next = Some((host.campaign.id, host.campaign.language));
    Ok(host.leave(outcome).await?)
}
