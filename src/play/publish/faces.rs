//! Each side's portraits, shown together in one picture.

use super::booking::Venue;
use crate::{
    engine::{Attachment, Content, Slot},
    play::open::OpenCampaign,
    rules::{Side, Step},
    view::say,
};

impl OpenCampaign {
    /// When Creation has closed: one picture for each side that has a portrait.
    pub(super) fn send_faces(&self) {
        let closed = self.before.step() <= Some(Step::Creation) && self.campaign.step() > Some(Step::Creation);
        let Some(scene) = self.scene().ok().filter(|_| closed) else { return };
        for side in Side::BOTH {
            if scene.game.seats().iter().any(|seat| scene.game[seat].home == side && scene.table[seat].portraits > 0) {
                let caption = say!(scene.words, "faces-caption", side = scene.side_name(side)).into();
                let faces = Content::File { attachment: Attachment::Faces(side), caption };
                let chats = Venue::BOTH.into_iter().flat_map(|venue| self.chats(venue, None, None));
                chats.for_each(|chat| self.tx.post(self.behind_news(chat, &faces)));
            }
        }
    }

    /// A portrait that is erased or hidden must not stay in the chats among its side's faces.
    pub(super) fn recall_faces(&self) {
        let Some((old, new)) = self.before.table.as_ref().zip(self.campaign.table.as_ref()) else { return };
        for seat in new.game.seats().filter(|seat| old[seat].portraits > 0 && new[seat].portraits == 0) {
            self.amend_photo(Slot::Faces(new.game[seat].home), None, None);
        }
    }
}
