//! Events, told as a story.

mod circumstances;
mod cue;
mod deck;
mod keys;
mod lines;
mod meeting;
mod memory;
mod moments;
mod news;
#[cfg(test)]
pub(crate) mod specimen;
#[cfg(test)]
mod tests;
mod voice;

#[cfg(test)]
pub(super) use lines::stem;
pub(crate) use memory::{epilogue, recall, recap};
pub(crate) use news::{Passage, Script};

use super::{Scene, plain};
use crate::rules::{Exit, Seat, Step};

/// How the character left play, in a few plain words that agree with their gender.
pub(crate) fn fate(scene: Scene, seat: Seat, exit: Exit) -> String {
    let cause = match scene.table[seat].left_in {
        Some(Step::Battle) => "wounds",
        Some(Step::Prisoners) => "camp",
        Some(Step::Rear) => "exhaustion",
        Some(_) => "illness",
        None => "unknown",
    };
    plain!(scene.words, "fate-exit", exit = exit, cause = cause, g = scene.gender(seat))
}
