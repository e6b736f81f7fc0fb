//! Writing a line to a choice or a gift in one's own words.

use crate::{
    campaign::{Occasion, Prose, Rebuff, Remarks},
    play::{Acted, Session, State, Transacted, open::OpenCampaign},
    rules::Answer,
    store::Key,
    view::{favour, remark, tap::Favour},
};

impl OpenCampaign {
    pub(in crate::play) async fn remarks(&self) -> Transacted<Remarks> {
        Ok(self.tx.load(Key::Remarks(self.campaign.id)).await?.unwrap_or_default())
    }

    /// A game in which nobody writes any keeps no record of them.
    pub(in crate::play) async fn revise_remarks<T>(&self, change: impl FnOnce(&mut Remarks) -> T) -> Transacted<T> {
        let old = self.remarks().await?;
        let mut remarks = old.clone();
        let result = change(&mut remarks);
        if remarks != old {
            self.tx.save(Key::Remarks(self.campaign.id), &remarks);
        }
        Ok(result)
    }
}

impl Session {
    /// What a line is for that is written over a screen in this state, and the answer that is chosen there.
    fn occasion(&self, under: &State) -> Result<(Occasion, Option<Answer>), Rebuff> {
        if let State::Favour(page @ Favour::Amounts(to), _) = *under {
            favour::require_open(self.scene()?, self.seat()?, page)?;
            return Ok((Occasion::Gift(to), None));
        }
        let (decision, (draft, page)) = (self.decision()?, under.draft());
        Rebuff::Stale.unless(Remarks::go_with(decision.question))?;
        Ok((Occasion::Decision(decision.id), remark::choice(decision, draft, page)))
    }

    pub(crate) async fn require_remark(&self, under: &State) -> Acted {
        let (occasion, _) = self.occasion(under)?;
        Ok(self.remarks().await?.require_room(self.user(), occasion)?)
    }

    pub(crate) async fn write_remark(&self, under: &State, typed: &Prose) -> Acted {
        let (user, (occasion, choice), text) = (self.user(), self.occasion(under)?, Remarks::accept(typed)?);
        remark::require_fit(&text)?;
        Ok(self.revise_remarks(|remarks| remarks.write(user, occasion, choice, text)).await??)
    }

    pub(crate) async fn remove_remark(&self, under: &State) -> Acted<Prose> {
        let (user, (occasion, _)) = (self.user(), self.occasion(under)?);
        Ok(self.revise_remarks(|remarks| remarks.remove(user, occasion)).await?.ok_or(Rebuff::Stale)?)
    }

    /// For the answer that is about to be given to the decision on screen.
    pub(crate) async fn attach_remark(&self, answer: Answer) -> Acted {
        let (user, decision) = (self.user(), self.decision()?);
        if Remarks::go_with(decision.question) {
            self.revise_remarks(|remarks| remarks.attach(user, decision, answer)).await?;
        }
        Ok(())
    }
}
