//! Writing posts and last words.

use super::{
    Handled,
    dialogue::dialogue,
    guest::Guest,
    input::{Address, Typed},
    records,
    visit::Visit,
};
use crate::{
    campaign::{Aside, Campaign, Draft, Papers, PostKind, Rebuff, Stage},
    card::Card,
    engine::{Slot, TransactionError},
    rules::{Part, Viewer},
    store::Key,
    view::{
        Words,
        prompt::writing,
        say,
        tap::{Page, Writing, digest},
    },
};

/// Changes the guest's own papers, or nothing.
async fn revise<T>(guest: &Guest, change: impl FnOnce(&mut Papers) -> Result<T, Rebuff>) -> Handled<T> {
    let seat = guest.seat()?;
    let mut papers = guest.papers(seat).await?;
    let result = change(&mut papers)?;
    guest.save_papers(seat, &papers);
    Ok(result)
}

pub(super) async fn type_post(guest: &mut Guest, part: Part, typed: Typed) -> Handled {
    let (decision, user) = (guest.drafted()?, guest.user());
    revise(guest, |papers| papers.write(PostKind::Post(part), user, typed.message, &typed.text)).await?;
    guest.draw(decision, Page::Main).await
}

pub(super) async fn type_leaf(guest: &mut Guest, leaf: PostKind, typed: Typed) -> Handled {
    let user = guest.user();
    revise(guest, |papers| papers.write(leaf, user, typed.message, &typed.text)).await?;
    show(guest, leaf).await
}

/// Whether the person's next text would be taken as prose.
pub(super) async fn is_under_way(visit: &Visit, address: &Address) -> Result<bool, TransactionError> {
    let Some(id) = address.campaign.or(records::person(&visit.tx, visit.user).await?.current()) else {
        return Ok(false);
    };
    let Some(campaign) = visit.tx.load::<Campaign>(Key::Campaign(id)).await? else { return Ok(false) };
    let mut conversation = dialogue(&visit.tx, id, visit.user).get().await?.unwrap_or_default();
    conversation.catch_up(&campaign, visit.user);
    Ok(matches!(conversation.aside, Some(Aside::Writing(_) | Aside::Talk(_) | Aside::Setting(_)))
        || matches!(conversation.draft, Draft::Post(_) | Draft::Creation(Stage::Story | Stage::Temper)))
}

/// An edit of a post's message corrects the draft, or the chronicle once it is published, in whichever game it is.
/// A reaction comes as an edit that changes nothing, and gets no answer.
pub(super) async fn correct(visit: &Visit, typed: &Typed) -> Handled {
    let (tx, user) = (&visit.tx, visit.user);
    let mut person = records::person(tx, user).await?;
    if !person.remember(typed.message, digest(&typed.text)) {
        return Ok(());
    }
    records::save_person(tx, user, &person);
    for campaign in records::campaigns(tx, &person).await? {
        let Some(seat) = campaign.seat(user) else { continue };
        let mut papers = records::papers(tx, campaign.id, seat).await?;
        let Some(changed) = papers.correct(user, typed.message, &typed.text).transpose()? else { continue };
        if changed {
            tx.save(Key::Papers(campaign.id, seat.number()), &papers);
            visit.send(say!(Words::of(campaign.language), "post-corrected"));
        }
        return Ok(());
    }
    Err(Rebuff::EditIgnored.into())
}

pub(super) async fn retract(guest: &Guest, leaf: PostKind) -> Handled {
    revise(guest, |papers| papers.retract(leaf)).await
}

pub(super) async fn discard(guest: &Guest, leaf: PostKind) -> Handled {
    revise(guest, |papers| {
        while papers.retract(leaf).is_ok() {}
        Ok(())
    })
    .await
}

pub(super) async fn menu(guest: &mut Guest) -> Handled {
    let (scene, seat) = (guest.scene()?, guest.seat()?);
    if writing::post_kinds(scene, seat).next().is_none() {
        return Err(Rebuff::NothingToWrite.into());
    }
    guest.visit.send(writing::menu(scene, seat));
    Ok(())
}

pub(super) async fn show(guest: &mut Guest, leaf: PostKind) -> Handled {
    let (scene, papers) = (guest.scene()?, guest.papers(guest.seat()?).await?);
    guest.show_in(Slot::Aside, writing::desk(scene, &papers, leaf), say!(scene.words, "aside-superseded"));
    guest.conversation.aside = Some(Aside::Writing(leaf));
    Ok(())
}

pub(super) async fn tap(guest: &mut Guest, (leaf, step): (PostKind, Writing)) -> Handled {
    let (scene, seat, words) = (guest.scene()?, guest.seat()?, guest.words());
    Rebuff::Stale.unless(writing::post_kinds(scene, seat).any(|open| open == leaf))?;
    let hidden = leaf == PostKind::LastWords && scene.game.sheet(Viewer::Public, seat).exit.is_none();
    let farewell = match step {
        Writing::Open => return show(guest, leaf).await,
        Writing::Retract => {
            retract(guest, leaf).await?;
            return show(guest, leaf).await;
        }
        Writing::Close => say!(words, "post-later"),
        Writing::Publish if hidden => {
            guest.campaign.table.iter_mut().for_each(|table| table.hushed.insert(seat));
            say!(words, "post-hushed")
        }
        Writing::Publish => {
            let text =
                revise(guest, |papers| Some(papers.publish(leaf)).filter(|text| !text.is_empty()).ok_or(Rebuff::Stale));
            let text = text.await?;
            guest.campaign.news.posts.push((seat, leaf, text));
            say!(words, "post-published")
        }
    };
    guest.visit.show(Card::from(farewell));
    Ok(())
}
