//! Archives for tests: a campaign played at random, with people behind it and whatever they wrote.

use image::{GrayImage, Luma};

use super::{Archive, portrait};
pub(super) use crate::view::narration::specimen::Specimen;
use crate::{
    campaign::{Lore, Papers, Player, PostKind, User},
    rules::{Game, Seat, Seed, Setup},
};

/// Every person's Telegram id begins with these digits.
pub(super) const TELEGRAM_ID: u64 = 7_654_321;
pub(super) const ACCOUNT: &str = "Аккаунт";

/// Even seats are on one side and odd ones on the other. People play all but seat 1.
pub(super) fn seated(seed: u8, players: usize) -> Specimen {
    let mut specimen =
        Specimen::around(Game::new(Seed([seed; 32]), &Setup::alternating(players)).unwrap(), seed.into());
    for seat in Seat::first(players).filter(|seat| seat.index() != 1) {
        let user = User(TELEGRAM_ID * 100 + u64::from(seat.number()));
        specimen.campaign.admit(user, ACCOUNT).unwrap();
        specimen.table()[seat].player = Player::Person(user);
    }
    specimen
}

impl Archive {
    /// With nothing written, and no portraits.
    pub(super) fn of(specimen: &Specimen) -> Self {
        let seats = specimen.scene().game.seats().len();
        Self {
            campaign: specimen.campaign.clone(),
            history: specimen.history.clone(),
            lore: Lore::default(),
            ancestry: Vec::new(),
            letters: Vec::new(),
            remarks: Default::default(),
            talks: Vec::new(),
            papers: vec![Papers::default(); seats],
            portraits: vec![None; seats],
            kin_portraits: Vec::new(),
            pictures: Vec::new(),
        }
    }

    pub(super) fn publish(&mut self, seat: Seat, kind: PostKind, text: &str) {
        let papers = &mut self.papers[seat.index()].texts;
        let received = crate::campaign::Received { message: 0, text: text.into(), sent: Default::default() };
        papers.write(kind, crate::campaign::User(1), &received).unwrap();
        papers.publish(kind, crate::campaign::User(1));
    }
}

/// A stored portrait with this shade at each point.
pub(super) fn photo(mut shade: impl FnMut(u32, u32) -> u8) -> Vec<u8> {
    let pixels = GrayImage::from_fn(portrait::WIDTH, portrait::HEIGHT, |x, y| Luma([shade(x, y)]));
    portrait::develop(&portrait::jpeg(&pixels.into(), 100)).unwrap().cropped
}
