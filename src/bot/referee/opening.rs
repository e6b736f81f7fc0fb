//! Opening a campaign, anew or as a rematch.

use rand::RngExt;

use super::{BotIdentity, Handled, desk::Desk, groups, guest::Guest, looking, records, visit::Visit};
use crate::{
    campaign::{Campaign, CampaignId, Code, GroupKind, Language, Rebuff, Room},
    engine::{Milestone, Transaction, TransactionError},
    store::Key,
    view::{Words, lobby, names},
};

/// An empty lobby with the defaults.
async fn blank(tx: &Transaction, identity: &BotIdentity) -> Result<Desk, TransactionError> {
    let outage = tx.outages().await?.last().map_or(0, |outage| outage.number);
    let mut rng = identity.chance();
    let (id, code, flavour): (_, _, u32) = (CampaignId::random(&mut rng), Code::random(&mut rng), rng.random());
    // Reading the id makes the commit fail should it ever be taken.
    tx.prefetch(&[Key::Campaign(id)]).await?;
    let war = names::first_war(Words::of(Language::default()), flavour);
    let mut desk = Desk::over(tx, identity, Campaign::open(id, code, flavour, war, outage, tx.now()));
    desk.rearm();
    desk.boards = true;
    tx.count(Milestone::Opened);
    Ok(desk)
}

/// A group whose lobby holds players is shown that lobby instead.
pub(super) async fn new(visit: &Visit, identity: &BotIdentity) -> Handled {
    if !visit.is_private()
        && let Ok(Some((desk, _))) = groups::tenant(&visit.tx, identity, visit.chat).await
        && desk.campaign.is_gathering()
    {
        visit.show(crate::view::groups::occupied(&desk.campaign, false, visit.tx.now()));
        return Ok(());
    }
    open(visit, identity).await
}

pub(super) async fn open(visit: &Visit, identity: &BotIdentity) -> Handled {
    identity.require_licence((!visit.anonymous).then_some(visit.user))?;
    if !visit.anonymous {
        records::require_room(&visit.tx, visit.user, &records::person(&visit.tx, visit.user).await?).await?;
    }
    if !visit.is_private() {
        groups::vacate(&visit.tx, identity, visit.chat).await?;
    }
    let mut guest = Guest::at(blank(&visit.tx, identity).await?, visit).await?;
    if !visit.is_private() {
        groups::occupy(&mut guest, GroupKind::Common, Room::new(visit.chat, visit.topic)).await?;
    }
    if !visit.anonymous {
        guest.take_chair()?;
    }
    visit.show(lobby::invitation(&guest.campaign, &guest.identity.username, !visit.is_private()));
    let outcome = if visit.is_private() { looking::status(&mut guest).await } else { Ok(()) };
    Ok(guest.leave(outcome).await?)
}

/// A new lobby with an ended campaign's settings and common chat. Its people are invited, not seated.
pub(super) async fn rematch(guest: &mut Guest) -> Handled {
    Rebuff::Begun.unless(!guest.campaign.phase().is_live())?;
    guest.identity.require_licence(Some(guest.user()))?;
    records::require_room(&guest.tx, guest.user(), &guest.person).await?;
    let mut host =
        Guest::at(blank(&guest.tx, &guest.identity).await?, &Visit { tapped: None, ..guest.visit.clone() }).await?;
    host.campaign.take_after(&guest.campaign);
    let mut lore = guest.lore().await?;
    lore.disown(|author| author != guest.user());
    guest.tx.save(Key::Lore(host.campaign.id), &lore);
    if let Some(room) = guest.campaign.rooms.get(GroupKind::Common) {
        groups::occupy(&mut host, GroupKind::Common, Room::new(room.chat, room.topic)).await?;
        host.announce(GroupKind::Common, lobby::invitation(&host.campaign, &host.identity.username, true));
    }
    host.take_chair()?;
    for user in guest.campaign.readers().map(|member| member.user) {
        guest.tell(user, lobby::rematch(&host.campaign, &host.identity.username));
    }
    guest.campaign.set_room(GroupKind::Common, None);
    guest.campaign.chair.acts += 1;
    let outcome = looking::status(&mut host).await;
    guest.next = Some((host.campaign.id, host.campaign.language));
    Ok(host.leave(outcome).await?)
}
