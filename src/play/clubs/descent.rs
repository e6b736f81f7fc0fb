//! What is erased from a war is erased from its heirs too: in their games, and in the wars that those have become.

use futures::future::BoxFuture;

use crate::{
    campaign::{Campaign, Club, Heir, Kinship, Notice, PastWar, Phase, Remembered},
    engine::Transaction,
    play::{BotIdentity, Transacted, open::OpenCampaign, records},
    rules::Step,
    store::Key,
    view::naming::Namer,
};

/// Stores a war's change from `old` to `new`, if there is one, and carries it down all the generations after it.
pub(in crate::play) fn revise_war<'a>(
    tx: &'a Transaction,
    bot: &'a BotIdentity,
    club: &'a Club,
    old: &'a PastWar,
    new: &'a PastWar,
) -> BoxFuture<'a, Transacted> {
    Box::pin(async move {
        if new == old {
            return Ok(());
        }
        tx.save(Key::PastWar(club.id, new.id), new);
        let sequels = records::readable(tx, &club.sequels).await?;
        let follows = |campaign: &&Campaign| campaign.lineage.as_ref().is_some_and(|lineage| lineage.war == new.id);
        for id in sequels.iter().filter(follows).map(|campaign| campaign.id) {
            if let Some(mut open) = OpenCampaign::load(tx, bot, id).await? {
                open.follow_parents(old, new).await?;
                // Closing a finished game hands its own change down.
                open.close().await?;
            }
        }
        let erased =
            club.wars.iter().filter(|it| it.follows == Some(new.id) && sequels.iter().all(|game| game.id != it.war));
        for listing in erased {
            let Some(before) = super::war(tx, club.id, listing.war).await? else { continue };
            let (mut after, namer) = (before.clone(), Namer::of_past(&before));
            after.characters.iter_mut().for_each(|heir| follow_parent(heir, &namer, old, new));
            revise_war(tx, bot, club, &before, &after).await?;
        }
        Ok(())
    })
}

/// Drops what the parent no longer has, and gives the parent before and after.
fn settle<'a>(heir: &mut Heir, old: &'a PastWar, new: &'a PastWar) -> Option<(&'a Remembered, &'a Remembered)> {
    let (old, new) = old.characters.get(heir.family.index()).zip(new.characters.get(heir.family.index()))?;
    heir.line.take_if(|line| !new.lines.contains(line));
    if heir.kinship == Kinship::Survivor && new.forebear.survivor.is_none() {
        heir.kinship = Kinship::Child;
    }
    Some((old, new))
}

fn follow_parent(character: &mut Remembered, namer: &Namer, old: &PastWar, new: &PastWar) {
    let Some((old, new)) = character.heir.as_mut().and_then(|heir| settle(heir, old, new)) else { return };
    let (own, following) =
        (&mut character.forebear, |name: &str, gender| namer.following(name, gender, &old.forebear, &new.forebear));
    if let Some(name) = following(&own.name, own.gender) {
        (own.name, own.cases) = (name, None);
    }
    if let Some(survivor) = &mut own.survivor
        && let Some(name) = following(&survivor.name, survivor.gender)
    {
        survivor.name = name;
    }
}

impl OpenCampaign {
    async fn follow_parents(&mut self, old: &PastWar, new: &PastWar) -> Transacted {
        let lore = self.lore().await?;
        let (namer, running) = (Namer::new(&self.campaign, &lore), self.campaign.phase() == Phase::Running);
        self.campaign.lineage = Some(Box::new(new.lineage()));
        // The step's news may name a parent, and so may the lobby's cards.
        self.tx.delete(Key::Pages(self.campaign.id));
        self.campaign.news.lore = true;
        for seat in self.scene().map(|scene| scene.game.seats()).unwrap_or_default() {
            let Some(role) = self.campaign.table.as_mut().map(|table| &mut table[seat]) else { break };
            let Some((old, new)) = role.heir.as_mut().and_then(|heir| settle(heir, old, new)) else { continue };
            let following = |name: &str, gender| namer.following(name, gender, &old.forebear, &new.forebear);
            if let Some(kin) = &mut role.kin
                && let Some(name) = following(&kin.name, kin.gender)
            {
                (kin.name, kin.cases) = (name, None);
            }
            if let Some(name) = following(&role.name, role.gender) {
                (role.name, role.cases) = (name, None);
                if running && self.before.step() > Some(Step::Creation) {
                    self.campaign.news.notices.push(Notice::FamilyRenamed(seat));
                }
                self.erase_mentions(seat).await?;
            }
            self.revise_papers(seat, |papers| papers.sayings.clone_from(&new.lines)).await?;
        }
        Ok(())
    }
}
