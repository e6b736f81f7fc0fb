//! A club's records: its list of wars, each war, and the faces.

mod descent;
mod forgetting;
mod remembering;

pub(super) use self::{descent::revise_war, forgetting::forget};
use super::{Transacted, records};
use crate::{
    campaign::{CampaignId, Club, ClubId, DAY, Group, Listing, PastWar, User},
    engine::{Transaction, TransactionError},
    rules::SIDE_LIMIT,
    store::{Key, Stored, Wake},
};

/// A damaged memory counts as none: it must not stop a game.
async fn read<T: Stored>(tx: &Transaction, key: Key) -> Transacted<Option<T>> {
    match tx.load(key).await {
        Err(error @ TransactionError::Unreadable { .. }) => {
            tracing::error!(cause = %error, "a club's record is passed over");
            Ok(None)
        }
        read => read,
    }
}

pub(super) async fn load(tx: &Transaction, id: Option<ClubId>) -> Transacted<Option<Club>> {
    let Some(id) = id else { return Ok(None) };
    read(tx, Key::Club(id)).await
}

pub(super) fn save(tx: &Transaction, club: &Club) {
    tx.save(Key::Club(club.id), club);
}

/// A game of the club has opened, begun or ended, so it is kept for longer.
pub(super) fn prolong(tx: &Transaction, club: &mut Club) {
    club.played = tx.now();
    tx.wake(club.id, Wake::Expiry(club.expiry()));
    save(tx, club);
}

/// The one that has played last comes first.
pub(super) async fn of_person(tx: &Transaction, user: User) -> Transacted<Vec<Club>> {
    let ids = records::person(tx, user).await?.clubs;
    let mut clubs: Vec<Club> = read_all(tx, ids.into_iter().rev().map(Key::Club).collect()).await?;
    clubs.sort_by_key(|club| std::cmp::Reverse(club.played));
    Ok(clubs)
}

pub(super) async fn war(tx: &Transaction, club: ClubId, war: CampaignId) -> Transacted<Option<PastWar>> {
    read(tx, Key::PastWar(club, war)).await
}

/// The oldest first.
pub(super) async fn wars(tx: &Transaction, club: &Club) -> Transacted<Vec<PastWar>> {
    read_all(tx, club.wars.iter().map(|listing| Key::PastWar(club.id, listing.war)).collect()).await
}

/// A war and those that it follows, up to `count` in all, the oldest first.
pub(super) async fn ancestry(
    tx: &Transaction,
    club: &Club,
    last: CampaignId,
    count: usize,
) -> Transacted<Vec<PastWar>> {
    let line = std::iter::successors(club.listing(last), |listing| club.listing(listing.follows?)).take(count);
    let mut wars: Vec<PastWar> = read_all(tx, line.map(|it| Key::PastWar(club.id, it.war)).collect()).await?;
    wars.reverse();
    Ok(wars)
}

async fn read_all<T: Stored>(tx: &Transaction, keys: Vec<Key>) -> Transacted<Vec<T>> {
    tx.prefetch(&keys).await?;
    let mut all = Vec::new();
    for key in keys {
        all.extend(read(tx, key).await?);
    }
    Ok(all)
}

/// For an id that is no campaign's. A club that has not played for long enough is erased.
pub(super) async fn wake(tx: &Transaction, id: ClubId) -> Transacted {
    match load(tx, Some(id)).await? {
        Some(club) if tx.now() < club.expiry() => tx.wake(id, Wake::Expiry(club.expiry())),
        // A game that holds copies of the club's past must stay within reach of `/forget`.
        Some(club) if !club.sequels.is_empty() => tx.wake(id, Wake::Expiry(tx.now() + DAY)),
        Some(club) => erase(tx, &club).await?,
        None => tx.erase(id),
    }
    Ok(())
}

async fn erase(tx: &Transaction, club: &Club) -> Transacted {
    dismiss(tx, club.id, club.people().collect()).await?;
    for &chat in &club.chats {
        let group = records::group(tx, chat).await?;
        records::save_group(tx, chat, &Group { club: group.club.filter(|&id| id != club.id), ..group });
    }
    tx.erase(club.id);
    Ok(())
}

/// Erases a war that the club no longer lists.
async fn drop_war(tx: &Transaction, club: &Club, listing: Listing) -> Transacted {
    tx.delete(Key::PastWar(club.id, listing.war));
    (0..2 * SIDE_LIMIT as u8).for_each(|seat| tx.delete(Key::Miniature(club.id, listing.war, seat)));
    dismiss(tx, club.id, listing.people.into_iter().filter(|&user| !club.knows(user)).collect()).await
}

async fn dismiss(tx: &Transaction, club: ClubId, people: Vec<User>) -> Transacted {
    for user in people {
        records::revise_person(tx, user, |person| person.clubs.retain(|&id| id != club)).await?;
    }
    Ok(())
}
