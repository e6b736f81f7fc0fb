//! `/forget`: takes a person and all that they wrote out of every campaign, which goes on if anyone is left in it.

use super::{
    BotIdentity,
    desk::{Desk, Refresh},
    dialogue::dialogue,
    records,
};
use crate::{
    campaign::{GroupKind, Phase, Setting, Stage, User},
    engine::{Transaction, TransactionError},
    rules::{Seat, Step},
    store::Key,
    view::{names, say},
};

pub(super) async fn forget(tx: &Transaction, identity: &BotIdentity, user: User) -> Result<(), TransactionError> {
    for id in records::person(tx, user).await?.campaigns {
        match Desk::open(tx, identity, id).await {
            Ok(Some(desk)) => withdraw(desk, user).await?,
            // One damaged campaign must not keep a person in all the others.
            Ok(None) | Err(TransactionError::Unreadable { .. }) => {}
            Err(fault) => return Err(fault),
        }
    }
    tx.delete(Key::Person(user));
    Ok(())
}

async fn withdraw(mut desk: Desk, user: User) -> Result<(), TransactionError> {
    let (tx, seat) = (desk.tx.clone(), desk.campaign.held_seat(user));
    desk.campaign.forget(user, tx.now());
    if desk.campaign.members.is_empty() {
        return records::erase(&tx, &desk.campaign).await;
    }
    dialogue(&tx, desk.campaign.id, user).exit().await?;
    desk.lobby = Refresh::Host;
    erase_lore(&mut desk, user).await?;
    if let Some(seat) = seat {
        erase_papers(&mut desk, user, seat).await?;
    }
    desk.close().await
}

/// Ready-made names take the place of those that the person typed.
async fn erase_lore(desk: &mut Desk, user: User) -> Result<(), TransactionError> {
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

async fn erase_papers(desk: &mut Desk, user: User, seat: Seat) -> Result<(), TransactionError> {
    let mut papers = desk.papers(seat).await?;
    let (own, words, flavour) = (papers.forget(user), desk.words(), desk.campaign.flavour);
    desk.save_papers(seat, &papers);
    let Some(table) = &mut desk.campaign.table else { return Ok(()) };
    if own.contains(&Stage::Photo) {
        table[seat].portraits = 0;
        desk.tx.delete(Key::Portrait(desk.campaign.id, seat.number()));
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
        desk.announce(GroupKind::Common, text.clone());
        desk.outside(GroupKind::Common).for_each(|user| desk.tell(user, text.clone()));
    }
}
