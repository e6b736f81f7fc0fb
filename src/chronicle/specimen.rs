//! Archives for tests: a campaign played at random, with people behind it and whatever they wrote.

use image::{GrayImage, Luma};

use super::{Archive, portrait};
pub(super) use crate::view::narration::specimen::Specimen;
use crate::{
    campaign::{Heir, Kinship, Lore, Papers, PastWar, Player, PostKind, Quote, Remembered, Time, User, War},
    rules::{Game, Seat, Seed, Setup, Side},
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

    /// With the wars, nine at most, that a descended specimen follows. Some families began later than others.
    pub(super) fn with_ancestry(mut self) -> Self {
        let (campaign, seats) = (&self.campaign, self.papers.len());
        let last = campaign.generation() - 1;
        let remembered = |seat: Seat, generation: u16| {
            let keepsake = Quote { text: "ложка".into(), author: None };
            let heir = Heir { family: seat, kinship: Kinship::Child, keepsake, line: None };
            let heir = Some(heir).filter(|_| generation > 1 && usize::from(generation) != seat.index() % 16);
            Remembered {
                forebear: Specimen::forebear(seat, generation),
                named_by: None,
                face: None,
                lines: Vec::new(),
                heir,
            }
        };
        let war = |generation: u16| PastWar {
            id: Specimen::past_war(generation),
            war: War { title: format!("Война {generation}-го созыва"), ..campaign.war.clone() },
            named_by: Vec::new(),
            origin: 0,
            host: None,
            language: campaign.language,
            century: campaign.century,
            generation,
            follows: (generation > 1).then(|| Specimen::past_war(generation - 1)),
            ended: Time(0),
            winner: Side::BOTH.get(usize::from(generation % 3)).copied(),
            characters: Seat::first(seats).map(|seat| remembered(seat, generation)).collect(),
            deeds: Vec::new(),
        };
        self.ancestry = (last.saturating_sub(8).max(1)..=last).map(war).collect();
        self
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
