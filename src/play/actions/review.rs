//! The host's word on a finished sheet.

use crate::{
    campaign::{Prose, Rebuff},
    play::Session,
    rules::{Seat, Seats},
    view::review,
};

impl Session {
    pub(crate) fn require_review(&self, seat: Seat, returns: u8) -> Result<(), Rebuff> {
        self.require_host()?;
        self.campaign.require_review(seat, returns)
    }

    pub(crate) fn accept_sheet(&mut self, seat: Seat, returns: u8) -> Result<(), Rebuff> {
        self.require_review(seat, returns)?;
        let (scene, now) = (self.scene()?, self.now());
        scene.table[seat].user().into_iter().for_each(|user| self.tell(user, review::accepted(scene)));
        self.open.campaign.accept_sheets(Seats::NONE.with(seat), now);
        Ok(())
    }

    /// The remark goes to the player, and is not kept.
    pub(crate) fn return_sheet(&mut self, seat: Seat, returns: u8, remark: &Prose) -> Result<(), Rebuff> {
        self.require_review(seat, returns)?;
        let now = self.now();
        self.open.campaign.return_sheet(seat, now)?;
        let scene = self.scene()?;
        if let Some(user) = scene.table[seat].user() {
            review::returned(scene, remark).into_iter().for_each(|text| self.tell(user, text));
        }
        Ok(())
    }
}
