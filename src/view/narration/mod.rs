//! Events, told as a story.

mod circumstances;
pub(crate) mod computers;
mod cue;
mod deck;
mod epilogue;
mod heirs;
mod keys;
mod lines;
mod meeting;
mod news;
mod recap;
#[cfg(test)]
pub(crate) mod specimen;
#[cfg(test)]
mod tests;
mod voice;

#[cfg(test)]
pub(crate) use epilogue::epilogue;
pub(crate) use epilogue::{Epilogues, Hand, deeds, hands};
pub(crate) use heirs::{descent, last_war, past_descent};
#[cfg(test)]
pub(super) use lines::stem;
pub(crate) use news::{Block, Passage, Script};
pub(crate) use recap::{Recaps, recap};

use self::deck::Deck;
use super::{Scene, Words, plain};
use crate::{
    campaign::{Forebear, Gender, Heard},
    rules::{Event, Exit, Seat, Step},
};

/// What a rematch of this game avoids: its own lines, and before them those that it avoided itself.
pub(crate) fn heard(scene: Scene, history: &[Event]) -> Heard {
    let mut deck = Deck::new(scene);
    Script::dealt_from(&mut deck, scene, history, Vec::new());
    recap::deal_all(scene, history, &mut deck);
    epilogue::deal_all(scene, history, &mut deck);
    heirs::deal_rest(scene, history, &mut deck);
    scene.campaign.heard.followed_by(&scene.table.spoken).followed_by(&deck.dealt())
}

/// How the character left play, in a few plain words that agree with their gender.
pub(crate) fn fate(scene: Scene, seat: Seat, exit: Exit) -> String {
    departure(scene.words, exit, scene.table[seat].left_in, scene.gender(seat))
}

/// The same of a past war's character, who may have come through.
pub(crate) fn past_fate(words: Words, forebear: &Forebear) -> String {
    match forebear.exit {
        Some(exit) => departure(words, exit, forebear.left_in, forebear.gender),
        None => plain!(words, "book-survived", gender = forebear.gender),
    }
}

fn departure(words: Words, exit: Exit, step: Option<Step>, gender: Gender) -> String {
    let cause = match step {
        Some(Step::Battle) => "wounds",
        Some(Step::Prisoners) => "camp",
        Some(Step::Rear) => "exhaustion",
        Some(_) => "illness",
        None => "unknown",
    };
    plain!(words, "fate-exit", exit = exit, cause = cause, g = gender)
}
