//! `/memorial`: a club's wall, one's own characters, and keeping them off the wall.

use crate::{
    campaign::{CampaignId, Club, ClubId, Rebuff},
    engine::{Attachment, Content},
    play::{Acted, Sender, Transacted, clubs, records},
    view::{
        Words,
        memorial::{self, OWN_PAGE},
        say,
    },
};

/// The wall of the chat's club. In private that is the current game's, or else the one that has played last.
pub(crate) async fn open(sender: &Sender) -> Acted {
    let tx = &sender.tx;
    let current = records::readable(tx, sender.current_campaign().await?.as_slice()).await?;
    let current = current.first().and_then(|campaign| campaign.club);
    if !sender.is_private() {
        let club = records::group(tx, sender.chat).await?.club.or(current);
        return show(sender, club.ok_or(Rebuff::NoWall)?).await;
    }
    let own = clubs::of_person(tx, sender.user).await?;
    let club = own.iter().find(|club| Some(club.id) == current).or(own.first()).ok_or(Rebuff::NoWall)?;
    show(sender, club.id).await?;
    list_own(sender, 0).await
}

/// The short form, and the page.
pub(crate) async fn show(sender: &Sender, club: ClubId) -> Acted {
    let club = clubs::load(&sender.tx, Some(club)).await?.ok_or(Rebuff::NoWall)?;
    Rebuff::NotOfTheClub.unless(!sender.anonymous && club.knows(sender.user))?;
    let wars = clubs::wars(&sender.tx, &club).await?;
    let last = wars.last().ok_or(Rebuff::NoWall)?;
    let words = Words::of(last.language);
    let reopens = sender.is_private() && last.host == Some(sender.user) && is_erased(sender, last.id).await?;
    sender.send(memorial::summary(words, &club, &wars, reopens));
    let caption = say!(words, "wall-caption").into();
    sender.tx.post(sender.outgoing(Content::File { attachment: Attachment::Wall(club.id), caption }));
    Ok(())
}

async fn is_erased(sender: &Sender, game: CampaignId) -> Transacted<bool> {
    Ok(records::readable(&sender.tx, &[game]).await?.is_empty())
}

/// The person's wars in all their clubs, the latest first.
pub(crate) async fn list_own(sender: &Sender, page: u8) -> Acted {
    let own: Vec<Club> = clubs::of_person(&sender.tx, sender.user).await?;
    let mut all: Vec<_> =
        own.iter().flat_map(|club| club.wars.iter().rev().map(|listing| (club.id, listing))).collect();
    all.retain(|(_, listing)| listing.people.contains(&sender.user));
    all.sort_by_key(|(_, listing)| std::cmp::Reverse(listing.ended));
    let mut wars = Vec::new();
    for &(club, listing) in all.chunks(OWN_PAGE).nth(page.into()).ok_or(Rebuff::NoWall)? {
        wars.extend(clubs::war(&sender.tx, club, listing.war).await?.map(|war| (club, war)));
    }
    let more = all.len() > OWN_PAGE * (usize::from(page) + 1);
    let list = memorial::Own { user: sender.user, wars: &wars, page, more, several_clubs: own.len() > 1 };
    sender.show(list.card(sender.words().await?));
    Ok(())
}

/// Takes the person's characters in one war off the wall, or puts them back.
pub(crate) async fn withhold(sender: &Sender, club: ClubId, war: CampaignId, withheld: bool) -> Acted {
    let tx = &sender.tx;
    let club = clubs::load(tx, Some(club)).await?.ok_or(Rebuff::Stale)?;
    let old = clubs::war(tx, club.id, war).await?.ok_or(Rebuff::Stale)?;
    Rebuff::NotYours.unless(old.played_by(sender.user).next().is_some())?;
    let mut new = old.clone();
    for character in new.characters.iter_mut().filter(|character| character.is_of(sender.user)) {
        character.forebear.withheld = withheld;
    }
    Ok(clubs::revise_war(tx, &sender.bot, &club, &old, &new).await?)
}
