//! `/forget`: takes a person and all that they wrote out of every campaign, which goes on if anyone is left in it.

use super::{
    House,
    desk::{Desk, Refresh},
    dialogue::dialogue,
    records,
};
use crate::{
    bot::turn::{Fault, Turn},
    campaign::{Hall, Phase, Setting, Stage, User},
    rules::{Seat, Step},
    store::Key,
    view::{names, say},
};

pub(super) async fn forget(turn: &Turn, house: &House, user: User) -> Result<(), Fault> {
    for id in records::person(turn, user).await?.campaigns {
        match Desk::open(turn, house, id).await {
            Ok(Some(desk)) => withdraw(desk, user).await?,
            // One damaged campaign must not keep a person in all the others.
            Ok(None) | Err(Fault::Unreadable { .. }) => {}
            Err(fault) => return Err(fault),
        }
    }
    turn.delete(Key::Person(user));
    Ok(())
}

async fn withdraw(mut desk: Desk, user: User) -> Result<(), Fault> {
    let (turn, seat) = (desk.turn.clone(), desk.campaign.held_seat(user));
    desk.campaign.forget(user, turn.now());
    if desk.campaign.members.is_empty() {
        return records::erase(&turn, &desk.campaign).await;
    }
    dialogue(&turn, desk.campaign.id, user).exit().await?;
    desk.lobby = Refresh::Host;
    erase_lore(&mut desk, user).await?;
    if let Some(seat) = seat {
        erase_papers(&mut desk, user, seat).await?;
    }
    desk.close().await
}

/// Ready-made names take the place of those that the person typed.
async fn erase_lore(desk: &mut Desk, user: User) -> Result<(), Fault> {
    let ready = names::first_war(desk.words(), desk.campaign.flavour);
    for setting in desk.revise_lore(|lore| lore.forget(user)).await? {
        let war = &mut desk.campaign.war;
        let (name, ready) = match setting {
            Setting::Title => (&mut war.title, &ready.title),
            Setting::SideName(side) => (&mut war.sides[side], &ready.sides[side]),
            _ => continue,
        };
        let old = std::mem::replace(name, ready.clone());
        announce_renaming(desk, &old, ready);
        desk.lobby = Refresh::Everyone;
    }
    Ok(())
}

async fn erase_papers(desk: &mut Desk, user: User, seat: Seat) -> Result<(), Fault> {
    let mut papers = desk.papers(seat).await?;
    let (own, words, flavour) = (papers.forget(user), desk.words(), desk.campaign.flavour);
    desk.save_papers(seat, &papers);
    let Some(table) = &mut desk.campaign.table else { return Ok(()) };
    if own.contains(&Stage::Photo) {
        table[seat].portraits = 0;
        desk.turn.delete(Key::Portrait(desk.campaign.id, seat.number()));
    }
    if own.contains(&Stage::Name) {
        let name = names::another(words, flavour, table, seat, table[seat].gender);
        let old = std::mem::replace(&mut table[seat].name, name.clone());
        if desk.before.step > Some(Step::Creation) {
            announce_renaming(desk, &old, &name);
        }
    }
    Ok(())
}

/// Or the others would meet a name that they have never heard.
fn announce_renaming(desk: &Desk, old: &str, new: &str) {
    if desk.campaign.phase() == Phase::Running {
        let text = say!(desk.words(), "renamed", old = old, new = new);
        desk.announce(Hall::Common, text.clone());
        desk.outside(Hall::Common).for_each(|user| desk.tell(user, text.clone()));
    }
}
