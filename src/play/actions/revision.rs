//! What a player can still change of their character after Creation.

use crate::{
    campaign::{GroupKind, Prose, Rebuff, Stage, text::Field},
    engine::Content,
    play::{Acted, Session},
    rules::Step,
    view::{notice, say},
};

impl Session {
    /// The table is told, once it has heard the old name.
    pub(crate) async fn rename(&mut self, typed: &Prose) -> Acted {
        let seat = self.seat()?;
        let old = self.scene()?.name(seat).to_owned();
        self.open.campaign.count_renaming(seat)?;
        self.describe(Stage::Name, typed).await?;
        let scene = self.scene()?;
        Rebuff::Already.unless(old != scene.name(seat))?;
        if scene.game.step() > Step::Creation {
            let text = say!(scene.words, "revise-renamed", old = old, name = scene.name(seat));
            let notice = notice::titled(&self.campaign, text);
            self.announce(GroupKind::Common, notice.clone());
            self.outside(GroupKind::Common).for_each(|user| self.tell(user, notice.clone()));
        }
        GroupKind::ALL.into_iter().for_each(|kind| self.post(kind, Content::Board));
        Ok(())
    }

    /// None takes the signature off.
    pub(crate) async fn sign_book(&self, typed: Option<&str>) -> Acted {
        let (user, signature) = (self.user(), typed.map(|typed| Field::Name.accept(typed)).transpose()?);
        Ok(self.revise_papers(self.seat()?, |papers| papers.sign_book(user, signature)).await?)
    }
}
