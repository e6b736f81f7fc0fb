//! `/forget` in a club's memory.

use crate::{
    campaign::{ClubId, PastWar, User},
    engine::Transaction,
    play::{BotIdentity, Transacted},
    rules::Seat,
    store::Key,
    view::{Words, heirs, names, naming::Namer},
};

/// For the wars whose games are gone: the others have followed their games. A club that is left to nobody is erased.
pub(in crate::play) async fn forget(tx: &Transaction, bot: &BotIdentity, id: ClubId, user: User) -> Transacted {
    let Some(mut club) = super::load(tx, Some(id)).await? else { return Ok(()) };
    club.wars.iter_mut().for_each(|listing| listing.people.retain(|&other| other != user));
    super::save(tx, &club);
    for listing in &club.wars {
        let Some(old) = super::war(tx, id, listing.war).await? else { continue };
        let new = without(&old, user);
        for ((seat, before), after) in old.cast().zip(&new.characters) {
            if before.face != after.face {
                tx.delete(Key::Miniature(id, old.id, seat.number()));
            }
        }
        super::revise_war(tx, bot, &club, &old, &new).await?;
    }
    if club.people().next().is_none() { super::erase(tx, &club).await } else { Ok(()) }
}

/// Ready-made names take the place of those that the person typed.
fn without(old: &PastWar, user: User) -> PastWar {
    let (mut new, words, own) = (old.clone(), Words::of(old.language), Some(user));
    let mut namer = Namer::of_past(old);
    new.host.take_if(|host| *host == user);
    if new.named_by.contains(&user) {
        (new.war, new.named_by) = (names::war_of(words, old.origin, old.generation), Vec::new());
    }
    for (seat, character) in Seat::first(old.characters.len()).zip(&mut new.characters) {
        let forebear = &mut character.forebear;
        forebear.cases.take_if(|_| forebear.player == own || character.named_by == own);
        if character.named_by.take_if(|author| *author == user).is_some() {
            forebear.name = namer.fresh(forebear.side, forebear.gender);
            namer = namer.avoiding(&forebear.name);
        }
        forebear.player.take_if(|player| *player == user);
        forebear.survivor.take_if(|survivor| survivor.authors.contains(&user));
        character.face.take_if(|face| face.sent_by == own);
        character.lines.retain(|line| line.author != own);
        if let Some(heir) = &mut character.heir {
            heirs::forget(heir, user, words, seat);
        }
    }
    new
}
