//! Tells the table of those left behind, and them of how their questions have fared.

use crate::{
    campaign::{GroupKind, Phase, PostKind, Standing},
    card::Card,
    play::{Transacted, open::OpenCampaign},
    rules::{Seat, Seats, Step, Viewer},
    view::{kin, tap::KinPage},
};

impl OpenCampaign {
    /// Those who are named become known as soon as the fate is. Gives their seats.
    pub(super) async fn reveal_kin(&mut self) -> Transacted<Seats> {
        let Ok(scene) = self.scene() else { return Ok(Seats::NONE) };
        let named = |seat| scene.table[seat].kin.as_ref().is_some_and(|kin| kin.standing == Standing::Named);
        let due =
            scene.game.seats().filter(|seat| named(seat) && scene.game.sheet(Viewer::Public, seat).exit.is_some());
        for seat in due {
            let first = self.editions().await?.next_number(None);
            let kin = self.campaign.table.iter_mut().filter_map(|table| table[seat].kin.as_mut());
            kin.for_each(|kin| kin.standing = Standing::Known(first));
        }
        Ok(due)
    }

    /// After the news, which may hold the fates.
    pub(super) fn introduce_kin(&self, seats: Seats) {
        let Ok(scene) = self.scene() else { return };
        for (seat, text) in seats.iter().filter_map(|seat| Some((seat, kin::introduction(scene, seat)?))) {
            self.announce(GroupKind::Common, text.clone());
            let others = self.outside(GroupKind::Common).filter(|&user| Some(user) != scene.table[seat].user());
            others.for_each(|user| self.tell(user, text.clone()));
        }
    }

    /// A post that was written under a question answers it, and a Posts step that closes ends the wait. Gives the
    /// seats that can now forgive.
    pub(super) fn ripen_questions(&mut self) -> Seats {
        let (before, posts, mut ripened) = (self.before.step(), &self.campaign.news.posts, Seats::NONE);
        let Some(table) = &mut self.campaign.table else { return ripened };
        for seat in table.game.seats() {
            let Some(asked) = table[seat].inquiry().filter(|it| !it.ripe) else { continue };
            let (to, step) = (asked.to, Step::posts(asked.part));
            let read = table.inquiry(seat, to).is_some() && !asked.by_letter && before == Some(step);
            let answered = read && posts.iter().any(|it| (it.0, it.1) == (to, PostKind::Post(asked.part)));
            let due = answered || table.game.step() > step;
            if let Some(inquiry) = table.inquiry_mut(seat).filter(|_| due) {
                (inquiry.answered, inquiry.ripe) = (answered, true);
                ripened.insert(seat);
            }
        }
        ripened
    }

    pub(super) fn offer_forgiveness(&self, seats: Seats) {
        let Some(scene) = self.scene().ok().filter(|_| self.campaign.phase() != Phase::Cancelled) else { return };
        let cards = seats.iter().filter_map(|seat| scene.table[seat].user().zip(kin::answered(scene, seat, None)));
        cards.for_each(|(user, card)| self.tell(user, card));
    }

    pub(super) async fn draw_kin(&self, seat: Seat, page: KinPage) -> Transacted<Option<Card>> {
        let Ok(scene) = self.scene() else { return Ok(None) };
        let parties = match page {
            KinPage::Answer(from) => Some((from, seat)),
            _ => scene.table[seat].inquiry().map(|it| (seat, it.to)),
        };
        let (hands, asked) = match parties {
            Some((from, to)) => (Vec::new(), self.papers(to).await?.questions.into_iter().find(|it| it.from == from)),
            None => (self.hands(seat).await?, None),
        };
        Ok(kin::screens::card(scene, seat, page, &hands, asked.as_ref()))
    }
}
