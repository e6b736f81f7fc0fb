//! `/forget`: takes a person and all that they wrote out of every campaign and club. A game goes on if anyone is left in it.

use crate::{
    campaign::{Notice, Person, Phase, Setting, Stage, User},
    engine::TransactionError,
    play::{Sender, Transacted, clubs, open::OpenCampaign, records},
    rules::{Seat, Step},
    store::Key,
    view::{heirs, names, naming::Namer},
};

pub(crate) async fn forget(Sender { tx, bot, user, .. }: &Sender) -> Transacted {
    let Person { mut campaigns, clubs: own_clubs, .. } = records::person(tx, *user).await?;
    for sequel in clubs::of_person(tx, *user).await?.into_iter().flat_map(|club| club.sequels) {
        campaigns.extend((!campaigns.contains(&sequel)).then_some(sequel));
    }
    for id in campaigns {
        match OpenCampaign::load(tx, bot, id).await {
            Ok(Some(open)) => withdraw(open, *user).await?,
            // One damaged campaign must not keep a person in all the others.
            Ok(None) | Err(TransactionError::Unreadable { .. }) => {}
            Err(error) => return Err(error),
        }
    }
    for club in own_clubs {
        clubs::forget(tx, bot, club, *user).await?;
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
    erase_heirlooms(&mut open, user);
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

/// A keepsake passes from heir to heir, so any seat may hold one that the person named.
fn erase_heirlooms(open: &mut OpenCampaign, user: User) {
    let words = open.words();
    let Some(table) = &mut open.campaign.table else { return };
    for seat in table.game.seats() {
        if let Some(heir) = &mut table[seat].heir {
            heirs::forget(heir, user, words, seat);
        }
    }
}

/// Ready-made names take the place of those that the person typed.
async fn erase_lore(open: &mut OpenCampaign, user: User) -> Transacted {
    let ready =
        names::war_of(open.words(), names::origin(&open.campaign, &open.lore().await?), open.campaign.generation());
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
        open.erase_mentions(seat).await?;
    }
    Ok(())
}

impl OpenCampaign {
    /// The computer's posts keep a name as it was when they were written.
    pub(in crate::play) async fn erase_mentions(&self, seat: Seat) -> Transacted {
        for (number, mut papers) in (0..).zip(records::all_papers(&self.tx, &self.campaign).await?) {
            if papers.computer.forget(seat.into()) {
                self.tx.save(Key::Papers(self.campaign.id, number), &papers);
            }
        }
        Ok(())
    }
}
