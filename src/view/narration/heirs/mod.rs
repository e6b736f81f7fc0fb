//! What the narrator adds in a later generation: the last war, the parents' deeds, and the keepsakes.

mod arguments;
mod encounters;
mod keepsakes;
mod opening;

pub(super) use self::{
    arguments::arguments,
    encounters::Encounters,
    keepsakes::{Codas, question, reminder},
};
pub(crate) use self::{
    arguments::{descent, past_descent},
    opening::last_war,
};
use super::deck::Deck;
use crate::{rules::Event, view::Scene};

/// Deals the lines that neither the news nor the recaps do.
pub(super) fn deal_rest(scene: Scene, history: &[Event], deck: &mut Deck) {
    opening::deal(scene, deck);
    Codas::dealt_from(deck, scene, history);
}
