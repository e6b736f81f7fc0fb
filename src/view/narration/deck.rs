//! Deals the narrator's lines like cards: each once a game, and those that earlier games heard last of all.

use std::collections::HashMap;

use super::{circumstances::Circumstances, cue::Cue, lines::Line};
use crate::{campaign::Heard, rules::Side, view::Scene};

pub(super) struct Deck<'a> {
    scene: Scene<'a>,
    /// How lately the games before this one heard each line.
    heard: HashMap<u16, usize>,
    /// What an earlier deck of this game dealt.
    resumed: Heard,
    piles: HashMap<&'static str, Vec<Card>>,
    dealt: Vec<Line>,
}

struct Card {
    line: Line,
    uses: u8,
    /// The side that alone was told it, while the sides prepared.
    secret: Option<Side>,
}

impl<'a> Deck<'a> {
    pub(super) fn new(scene: Scene<'a>) -> Self {
        Self::resume(scene, &Heard::default())
    }

    pub(super) fn resume(scene: Scene<'a>, dealt: &Heard) -> Self {
        let heard = scene.campaign.heard.marks().iter().copied().zip(1..).collect();
        Self { scene, heard, resumed: dealt.clone(), piles: HashMap::new(), dealt: Vec::new() }
    }

    /// A line that fits and has not been dealt.
    pub(super) fn deal(&mut self, cue: &Cue, circumstances: &Circumstances) -> Option<Line> {
        self.deal_to(None, cue, circumstances)
    }

    /// The same, or else the least used one that fits.
    pub(super) fn deal_again(&mut self, cue: &Cue, circumstances: &Circumstances) -> Line {
        let pile = self.pile(cue.stem);
        let card = pile.iter_mut().min_by_key(|card| (!card.line.fits(cue, circumstances), card.uses));
        let card = card.expect("every stem has lines");
        debug_assert!(card.line.fits(cue, circumstances), "no line fits {cue:?}");
        card.uses = card.uses.saturating_add(1);
        let line = card.line;
        self.note(line, cue, circumstances)
    }

    /// `secret` is the side that alone is told. What it gets must not depend on what the enemy got, so the two sides
    /// draw from the pile in opposite orders, and meet only when it is spent.
    pub(super) fn deal_to(&mut self, secret: Option<Side>, cue: &Cue, circumstances: &Circumstances) -> Option<Line> {
        let pile = self.pile(cue.stem);
        let length = pile.len();
        let order = |place: usize| match secret {
            Some(side) if place % 2 != side as usize => 2 * length - place,
            _ => place,
        };
        let free = |card: &Card| card.uses == 0 || (secret.is_some() && card.secret == secret.map(Side::enemy));
        let fitting = pile.iter_mut().enumerate().filter(|(_, card)| free(card) && card.line.fits(cue, circumstances));
        let (_, card) = fitting.min_by_key(|&(place, _)| order(place))?;
        (card.secret, card.uses) = (secret.filter(|_| card.uses == 0), card.uses + 1);
        let line = card.line;
        Some(self.note(line, cue, circumstances))
    }

    #[cfg_attr(not(test), expect(unused_variables))]
    fn note(&mut self, line: Line, cue: &Cue, circumstances: &Circumstances) -> Line {
        #[cfg(test)]
        super::tests::watch(line, cue, &circumstances.facts);
        self.dealt.push(line);
        line
    }

    /// With what it was resumed from.
    pub(super) fn dealt(&self) -> Heard {
        self.resumed.marks().iter().copied().chain(self.dealt.iter().map(|line| line.mark())).collect()
    }

    fn pile(&mut self, stem: &'static str) -> &mut Vec<Card> {
        let Self { scene, heard, resumed, piles, .. } = self;
        piles.entry(stem).or_insert_with(|| {
            let uses = |line: Line| resumed.marks().iter().filter(|&&mark| mark == line.mark()).count();
            let card = |line| Card { line, uses: uses(line).try_into().unwrap_or(u8::MAX), secret: None };
            let mut pile: Vec<Card> = Line::all(scene.campaign.language, stem).map(card).collect();
            pile.sort_by_cached_key(|card| {
                (heard.get(&card.line.mark()).copied(), shuffled(scene.campaign.flavour, card.line))
            });
            pile
        })
    }
}

/// A line's place in a campaign's shuffle. It does not depend on the other lines, so a new release moves few of them.
fn shuffled(flavour: u32, line: Line) -> u64 {
    let mixed = (u64::from(flavour) << 32 | u64::from(line.digest())).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (mixed ^ mixed >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9)
}
