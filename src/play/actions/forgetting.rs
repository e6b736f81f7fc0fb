//! `/forget`: takes a person and all that they wrote out of every campaign, which goes on if anyone is left in it.

use crate::{
    campaign::{Notice, Phase, Setting, Stage, User},
    engine::TransactionError,
    play::{Sender, Transacted, open::OpenCampaign, records},
    rules::{Seat, Step},
    store::Key,
    view::{names, naming::Namer},
};

pub(crate) async fn forget(Sender { tx, bot, user, .. }: &Sender) -> Transacted {
    for id in records::person(tx, *user).await?.campaigns {
        match OpenCampaign::load(tx, bot, id).await {
            Ok(Some(open)) => withdraw(open, *user).await?,
            // One damaged campaign must not keep a person in all the others.
            Ok(None) | Err(TransactionError::Unreadable { .. }) => {}
            Err(error) => return Err(error),
        }
    }
    tx.delete(Key::Person(*user));
    Ok(())
}

async fn withdraw(mut open: OpenCampaign, user: User) -> Transacted {
    let (seats, now) = (open.campaign.held_seats(user), open.now());
    open.campaign.forget(user, now);
    if open.campaign.members.is_empty() {
        return records::erase(&open.tx, &open.campaign).await;
    }
    open.tx.delete(Key::Dialogue(open.campaign.id, user));
    open.recall_all_by(user).await?;
    open.erase_letters(user).await?;
    super::portraits::discard_prints(&open.tx, open.campaign.id, user);
    erase_lore(&mut open, user).await?;
    open.erase_kin(user).await?;
    for seat in seats {
        erase_papers(&mut open, user, seat).await?;
    }
    if !seats.is_empty() {
        let mut talks = open.talks().await?;
        talks.forget(user);
        open.tx.save(Key::Talks(open.campaign.id), &talks);
        open.revise_remarks(|remarks| remarks.forget(user)).await?;
        // The step's news may quote them.
        open.tx.delete(Key::Pages(open.campaign.id));
    }
    open.close().await
}

/// Ready-made names take the place of those that the person typed.
async fn erase_lore(open: &mut OpenCampaign, user: User) -> Transacted {
    let ready = names::war(open.words(), names::origin(&open.campaign, &open.lore().await?));
    for setting in open.revise_lore(|lore| lore.forget(user)).await? {
        match setting {
            Setting::Title => open.campaign.war.title.clone_from(&ready.title),
            Setting::SideName(side) => open.campaign.war.sides[side].clone_from(&ready.sides[side]),
            _ => {}
        }
    }
    if open.campaign.phase() == Phase::Lobby {
        open.furnish().await?;
    }
    if open.campaign.war != open.before.war && open.campaign.phase() == Phase::Running {
        open.campaign.news.notices.push(Notice::WarRenamed);
    }
    Ok(())
}

async fn erase_papers(open: &mut OpenCampaign, user: User, seat: Seat) -> Transacted {
    let own = open.revise_papers(seat, |papers| papers.forget(user)).await?;
    let (lore, running) = (open.lore().await?, open.campaign.phase() == Phase::Running);
    let namer = Namer::new(&open.campaign, &lore);
    let Some(table) = &mut open.campaign.table else { return Ok(()) };
    table[seat].cases = None;
    if own.contains(&Stage::Photo) {
        table[seat].portraits = 0;
        open.tx.delete(Key::Portrait(open.campaign.id, seat.number()));
    }
    if own.contains(&Stage::Name) {
        table[seat].name = namer.avoiding(&table[seat].name).another(table, seat, table[seat].gender);
        // Or the others would meet a name that they have never heard.
        if running && open.before.step() > Some(Step::Creation) {
            open.campaign.news.notices.push(Notice::Renamed(seat));
        }
        erase_mentions(open, seat).await?;
    }
    Ok(())
}

/// The computer's posts keep a name as it was when they were written.
async fn erase_mentions(open: &OpenCampaign, seat: Seat) -> Transacted {
    for (number, mut papers) in (0..).zip(records::all_papers(&open.tx, &open.campaign).await?) {
        if papers.computer.forget(seat.into()) {
            open.tx.save(Key::Papers(open.campaign.id, number), &papers);
        }
    }
    Ok(())
}
