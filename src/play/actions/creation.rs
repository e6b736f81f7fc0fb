//! Making a character. Each answer is kept at once, so a missed deadline loses nothing.

use crate::{
    campaign::{Cases, Gender, Kinship, Prose, Rebuff, Stage, text::Field},
    play::{Acted, Session},
    view::naming::{self, Namer},
};

impl Session {
    /// A ready-made name changes with the gender, or on request.
    pub(crate) async fn suggest_name(&mut self, gender: Option<Gender>) -> Acted {
        let seat = self.decision()?.seat;
        let (lore, typed) = (self.lore().await?, self.papers(seat).await?.is_signed(Stage::Name));
        let scene = self.scene()?;
        let role = &scene.table[seat];
        let stays = gender.is_some_and(|new| new == role.gender || typed);
        let gender = gender.unwrap_or(role.gender);
        let name = if stays {
            role.name.clone()
        } else {
            Namer::new(scene.campaign, &lore).another(scene.table, seat, gender)
        };
        self.open.campaign.name(seat, &name, gender)?;
        // The one left behind has a name already.
        if !stays
            && let Ok(heir) = self.open.campaign.heir_mut(seat)
            && heir.kinship == Kinship::Survivor
        {
            heir.kinship = Kinship::Child;
        }
        if typed && !stays {
            self.revise_papers(seat, |papers| papers.unsign(Stage::Name)).await?;
        }
        Ok(())
    }

    /// None leaves the name to the rules of grammar.
    pub(crate) fn set_cases(&mut self, cases: Option<Cases>) -> Result<(), Rebuff> {
        let seat = self.seat()?;
        self.open.campaign.set_cases(seat, cases)
    }

    /// The name, the story or the temper.
    pub(crate) async fn describe(&mut self, stage: Stage, prose: &Prose) -> Acted {
        let (seat, user, typed) = (self.seat()?, self.user(), prose.text());
        if stage == Stage::Name {
            let gender = self.scene()?.gender(seat);
            let lore = self.lore().await?;
            naming::make_way(&mut self.open.campaign, &lore, seat, &Field::Name.accept(typed)?);
            self.open.campaign.name(seat, typed, gender)?;
        }
        let revision = self.revise_papers(seat, |papers| {
            match stage {
                Stage::Story => papers.story = Field::Story.accept_prose(prose)?,
                Stage::Temper => papers.temper = Field::Temper.accept_prose(prose)?,
                _ => {}
            }
            papers.sign(stage, user);
            Ok::<_, Rebuff>(())
        });
        Ok(revision.await??)
    }
}
