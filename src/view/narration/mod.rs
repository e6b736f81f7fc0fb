//! Events, told as a story.

mod beats;
mod chorus;
mod keys;
mod meeting;
mod memory;
mod moments;
mod peace;
#[cfg(test)]
pub(crate) mod specimen;
mod telling;
#[cfg(test)]
mod tests;
mod voice;
mod war;

pub(crate) use memory::{epilogue, recall, recap};

use super::{Html, Scene, plain};
use crate::rules::{Event, Exit, Seat, Seats, Secrecy};

/// One happening with its dice and the changes that it caused. It fits a message.
#[derive(Clone, Debug)]
pub(crate) struct Passage {
    pub(crate) text: Html,
    /// The characters whose own news this is.
    pub(crate) seats: Seats,
    pub(crate) secrecy: Secrecy,
}

/// Tells `events`, which lie within one step and are all that one viewer may see of a stretch of the game.
/// `history` is the whole game so far.
/// A step's opening, the births, and a proposal or a call that awaits its answer get no passage.
pub(crate) fn tell(scene: Scene, history: &[Event], events: &[Event]) -> Vec<Passage> {
    let beats = beats::cut(events);
    let narrator = telling::Narrator::new(scene, history, events, &beats);
    beats::weave(scene.game, &beats).iter().flat_map(|group| narrator.passages(group)).collect()
}

/// How the character left play, in a few plain words that agree with their gender.
pub(crate) fn fate(scene: Scene, seat: Seat, exit: Exit) -> String {
    plain!(scene.words, "fate-exit", exit = exit, g = scene.gender(seat))
}
