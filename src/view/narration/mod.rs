//! Events, told as a story.

mod keys;

use super::{Html, Scene};
use crate::rules::{Event, Exit, Part, Seat, Seats, Secrecy};

/// One happening with its dice and the changes that it caused. It fits a message many times over.
#[derive(Clone, Debug)]
pub(crate) struct Passage {
    pub(crate) text: Html,
    /// The characters whose own news this is.
    pub(crate) seats: Seats,
    pub(crate) secrecy: Secrecy,
}

/// Tells `events`, which lie within one step and are all that one viewer may see of a stretch of the game.
/// `history` is the whole game so far whenever a step has just closed, and may be empty otherwise.
pub(crate) fn tell(_scene: Scene, _history: &[Event], events: &[Event]) -> Vec<Passage> {
    let passage = |event: &Event| Passage {
        text: Html::escape(&format!("{:?}", event.fact)),
        seats: event.fact.seats().collect(),
        secrecy: event.secrecy,
    };
    events.iter().map(passage).collect()
}

/// For the player: what happened to the character in this part, and one question to write from.
pub(crate) fn recall(_scene: Scene, _history: &[Event], _seat: Seat, _part: Part) -> Html {
    Html::default()
}

/// The character's life in a paragraph or two, once the game is over.
pub(crate) fn epilogue(_scene: Scene, _history: &[Event], _seat: Seat) -> Html {
    Html::default()
}

/// How the character left play, in a few plain words that agree with their gender.
pub(crate) fn fate(_scene: Scene, _seat: Seat, exit: Exit) -> String {
    format!("{exit:?}")
}
