//! Says one line: gives it the names and genders to agree with.

use super::{cue::Cue, heirs};
use crate::{
    campaign::Gender,
    rules::{Seats, Side},
    view::{
        Html, Scene,
        words::{Argument, keys},
    },
};

/// A memory names this many people in one sentence, and counts the rest.
const REMEMBERED: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Voice {
    /// The third person, with the subject's name in bold.
    News,
    /// The same with no bold, for the ledger.
    Ledger,
    /// The second person.
    Recall,
    Epilogue,
}

/// What a verb or a pronoun agrees with.
#[derive(Clone, Copy)]
enum Agreement {
    Nobody,
    You,
    One(Gender),
    Many,
}

keys!(Agreement {
    Agreement::Nobody => "nobody",
    Agreement::You => "you",
    Agreement::One(Gender::Male) => "male",
    Agreement::One(Gender::Female) => "female",
    Agreement::Many => "many",
});

pub(super) fn say(scene: Scene, voice: Voice, id: &str, cue: &Cue) -> Html {
    let (name, other) = (scene.who(cue.subject), scene.who(cue.other));
    let (name, other) = match voice {
        Voice::News => (name.bold(), other),
        Voice::Ledger => (name, other),
        // «И ещё 1 человек» would be no shorter than the name.
        Voice::Recall | Voice::Epilogue if cue.other.len() <= REMEMBERED + 1 => (name, other),
        Voice::Recall | Voice::Epilogue => (name, other.at_most(REMEMBERED)),
    };
    let (g, o) = (agreement(scene, cue.subject), agreement(scene, cue.other));
    let (p, side) = (if voice == Voice::Recall { Agreement::You } else { g }, scene.side(cue.side.unwrap_or(Side::A)));
    let cast: [(&str, &dyn Argument); 8] = [
        ("name", &name),
        ("g", &g),
        ("other", &other),
        ("o", &o),
        ("p", &p),
        ("side", &side),
        ("count", &cue.count),
        ("interrupted", &cue.interrupted),
    ];
    let inherited = heirs::arguments(scene, id, cue);
    let cast: Vec<_> = cast.into_iter().chain(inherited.iter().map(|(name, value)| (*name, &**value))).collect();
    let said = scene.words.html(id, &cast).capitalised();
    #[cfg(test)]
    super::tests::hear(id, &said);
    said
}

fn agreement(scene: Scene, seats: Seats) -> Agreement {
    match seats.first() {
        None => Agreement::Nobody,
        Some(seat) if seats.len() == 1 => Agreement::One(scene.gender(seat)),
        Some(_) => Agreement::Many,
    }
}
