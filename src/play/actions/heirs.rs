//! What a character takes over from the last war. It is story only.

use crate::{
    campaign::{Heir, Kinship, Quote, Rebuff, Stage, text::Field},
    play::{Acted, Session, clubs},
    rules::Seat,
    view::{heirs, naming::Namer, tap::digest},
};

impl Session {
    /// Makes the character a child of the family, with its surname, its keepsake and the parent's first line.
    pub(super) async fn inherit(&mut self, seat: Seat, family: Seat) -> Acted {
        let past = match self.campaign.club.zip(self.campaign.lineage.as_ref()) {
            Some((club, lineage)) => clubs::war(&self.tx, club, lineage.war).await?,
            None => None,
        };
        let parent = past.and_then(|past| past.characters.into_iter().nth(family.index()));
        let (sayings, parent) = parent.map(|parent| (parent.lines, parent.heir)).unwrap_or_default();
        let keepsake = parent.map_or_else(|| heirs::keepsake(self.words(), family.number()), |it| it.keepsake);
        let heir = Heir { family, kinship: Kinship::Child, keepsake, line: sayings.first().cloned() };
        self.revise_papers(seat, |papers| papers.sayings = sayings).await?;
        self.set_heir(seat, Some(heir)).await
    }

    /// A ready-made name changes with the family.
    async fn set_heir(&mut self, seat: Seat, heir: Option<Heir>) -> Acted {
        let (lore, typed) = (self.lore().await?, self.papers(seat).await?.is_signed(Stage::Name));
        let namer = Namer::new(&self.campaign, &lore);
        let table = self.open.campaign.table.as_mut().ok_or(Rebuff::NotBegun)?;
        table[seat].heir = heir.map(Box::new);
        if !typed {
            (table[seat].name, table[seat].cases) = (namer.another(table, seat, table[seat].gender), None);
        }
        Ok(())
    }

    /// None makes a stranger of the character. The one left behind comes with their own name.
    pub(crate) async fn choose_kinship(&mut self, kinship: Option<Kinship>) -> Acted {
        let seat = self.decision()?.seat;
        let Some(kinship) = kinship else {
            self.revise_papers(seat, |papers| papers.sayings.clear()).await?;
            return self.set_heir(seat, None).await;
        };
        if self.campaign.descent(seat).is_none() {
            self.inherit(seat, self.campaign.forsaken_family(self.user()).ok_or(Rebuff::Stale)?).await?;
        }
        let (heir, parent) = self.campaign.descent(seat).ok_or(Rebuff::Stale)?;
        let (was, heir, survivor) = (heir.kinship, Heir { kinship, ..heir.clone() }, parent.survivor.clone());
        if kinship == Kinship::Survivor {
            let survivor = survivor.ok_or(Rebuff::Stale)?;
            self.open.campaign.name(seat, &survivor.name, survivor.gender)?;
            self.revise_papers(seat, |papers| papers.unsign(Stage::Name)).await?;
        } else if was == Kinship::Survivor {
            return self.set_heir(seat, Some(heir)).await;
        }
        *self.open.campaign.heir_mut(seat)? = heir;
        Ok(())
    }

    pub(crate) fn name_keepsake(&mut self, typed: &str) -> Result<(), Rebuff> {
        self.set_keepsake(Quote { text: Field::Keepsake.accept(typed)?, author: Some(self.user()) })
    }

    pub(crate) fn set_keepsake(&mut self, keepsake: Quote) -> Result<(), Rebuff> {
        let seat = self.decision()?.seat;
        self.open.campaign.heir_mut(seat)?.keepsake = keepsake;
        Ok(())
    }

    /// By the digest of its text.
    pub(crate) async fn choose_line(&mut self, line: Option<u32>) -> Acted {
        let seat = self.decision()?.seat;
        let sayings = self.papers(seat).await?.sayings;
        let find = |line| sayings.into_iter().find(|saying| digest(&saying.text) == line).ok_or(Rebuff::Stale);
        self.open.campaign.heir_mut(seat)?.line = line.map(find).transpose()?;
        Ok(())
    }
}
