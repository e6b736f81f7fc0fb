//! Tells the table of those left behind, and them of how their questions have fared.

use crate::{
    campaign::{GroupKind, Phase, PostKind, Standing},
    card::Card,
    play::{Transacted, open::OpenCampaign},
    rules::{Fact, Seat, Seats, Step, Viewer},
    view::{kin, narration, tap::KinPage},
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

    /// Reminds those who could not put their question when they were named: the fate was a secret, or there was nobody
    /// to ask before the commanders were elected.
    pub(super) async fn offer_questions(&self, revealed: Seats) -> Transacted {
        let running = self.campaign.phase() == Phase::Running;
        let Some((old, scene)) = self.before.table.as_ref().zip(self.scene().ok()).filter(|_| running) else {
            return Ok(());
        };
        let elected = old.game.step() <= Step::Election && scene.game.step() > Step::Election;
        let waited = |seat| old[seat].named_kin().is_some() && kin::screens::is_open(scene, seat, KinPage::Whom);
        let seats = if elected { scene.game.seats() } else { revealed }.filter(waited);
        if seats.is_empty() {
            return Ok(());
        }
        let history = self.history().await?;
        let election = history.iter().position(|event| matches!(event.fact, Fact::Elected { .. })).unwrap_or(0);
        let can_ask = |seat, history| !narration::hands(scene, history, seat).is_empty();
        for seat in seats.iter().filter(|&seat| can_ask(seat, &history) && !can_ask(seat, &history[..election])) {
            if let Some((user, card)) = scene.table[seat].user().zip(kin::may_ask(scene, seat)) {
                self.tell(user, card);
            }
        }
        Ok(())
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
