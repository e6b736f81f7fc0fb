//! In the lobby: picking a side, filling the sides, and beginning.

use rand::RngExt;

use super::{Handled, desk::Refresh, guest::Guest, records};
use crate::{
    campaign::{GroupKind, Notice, Phase, Player, Rebuff, text},
    engine::{Slot, Toast},
    rules::Seed,
    view::{
        link::{Door, Link},
        lobby, names, say,
        tap::LobbyTap,
    },
};

pub(super) async fn tap(guest: &mut Guest, tap: LobbyTap) -> Handled {
    let (user, name) = (guest.user(), guest.visit.name.clone());
    match tap {
        LobbyTap::Enter => return open_private_chat(guest, None),
        LobbyTap::Claim => return claim(guest).await,
        LobbyTap::Begin => return begin(guest).await,
        LobbyTap::Refresh => return show(guest).await,
        LobbyTap::Side(side) => guest.campaign.pick_side(user, side)?,
        LobbyTap::Join => guest.campaign.join(user, &name)?,
        LobbyTap::Fill(muster) => {
            guest.require_host()?;
            guest.campaign.fill(muster.map(usize::from))?;
        }
    }
    guest.lobby = Refresh::Host;
    show(guest).await
}

pub(super) async fn show(guest: &mut Guest) -> Handled {
    guest.campaign.require(Phase::Lobby)?;
    let card = lobby::card(&guest.campaign, &guest.lore().await?, guest.user(), &guest.identity.username, guest.now());
    guest.show_in(Slot::Lobby, card, say!(guest.words(), "lobby-superseded", title = guest.campaign.war.title));
    Ok(())
}

/// Only someone in the group can get this link, so following it shows that they read the news there.
fn open_private_chat(guest: &Guest, door: Option<Door>) -> Handled {
    guest.campaign.require_live()?;
    let door = door.unwrap_or(if guest.kind() == Some(GroupKind::Common) { Door::JoinFromGroup } else { Door::Join });
    guest
        .tx
        .toast(Toast { url: Some(Link::to(&guest.campaign, door).url(&guest.identity.username)), ..Toast::default() });
    Ok(())
}

async fn claim(guest: &mut Guest) -> Handled {
    let user = guest.user();
    guest.campaign.require(Phase::Lobby)?;
    Rebuff::HostIsHere.unless(guest.campaign.chair.host.is_none())?;
    guest.identity.require_licence(Some(user))?;
    records::require_room(&guest.tx, user, &guest.person).await?;
    guest.take_chair()?;
    guest.campaign.news.notices.push(Notice::NewHost(user));
    guest.lobby = Refresh::Host;
    guest.visit.show(lobby::invitation(&guest.campaign, &guest.identity.username, true));
    open_private_chat(guest, Some(Door::Host))
}

pub(super) async fn fill(guest: &mut Guest, typed: String) -> Handled {
    guest.require_host()?;
    let muster = if typed.is_empty() { None } else { Some(text::amount(&typed)?.unsigned_abs() as usize) };
    guest.campaign.fill(muster)?;
    guest.lobby = Refresh::Host;
    let strength = guest.campaign.strength();
    guest.visit.send(say!(guest.words(), "lobby-filled", a = strength.a, b = strength.b));
    Ok(())
}

pub(super) async fn begin(guest: &mut Guest) -> Handled {
    guest.require_host()?;
    let (personas, now) = (names::personas(guest.words(), guest.campaign.flavour), guest.now());
    let seed = Seed(guest.identity.chance().random());
    guest.campaign.begin(seed, personas.into_iter(), now)?;
    let scene = guest.scene()?;
    for seat in scene.game.seats() {
        if let Player::Computer(temperament) = scene.table[seat].player {
            guest.save_papers(seat, &names::papers(scene.words, scene.campaign.flavour, seat, temperament));
        }
    }
    Ok(())
}
