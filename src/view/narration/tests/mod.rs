//! Narration, held to whole random games and to a few staged scenes.

mod coverage;
mod games;
mod scenes;

pub(super) use coverage::hear;

use super::{Passage, epilogue, recall, specimen::Specimen, tell};
use crate::{
    rules::{Event, Fact, Game, Seat, Secrecy, Seed, Setup, Side, Step},
    view::Html,
};

fn steps(history: &[Event]) -> impl Iterator<Item = &[Event]> {
    history.chunk_by(|_, next| !matches!(next.fact, Fact::Opened { .. }))
}

fn whole(specimen: &Specimen) -> Vec<Passage> {
    steps(&specimen.history).flat_map(|step| tell(specimen.scene(), &specimen.history, step)).collect()
}

/// What a reader sees of it.
fn shown(html: &Html) -> String {
    let bare = ["<b>", "</b>", "<i>", "</i>"].iter().fold(html.without_joiners(), |text, tag| text.replace(tag, ""));
    assert!(!bare.contains(['<', '>']), "{html}");
    bare.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")
}

/// Even seats are men of one side, odd seats women of the other.
fn table(players: usize, seed: u8) -> Specimen {
    Specimen::around(Game::new(Seed([seed; 32]), &Setup::alternating(players)).unwrap(), seed.into())
}

fn seat(number: u8) -> Seat {
    number.try_into().unwrap()
}

/// A table of four with these facts added to its history, all public.
fn staged(facts: &[Fact]) -> Specimen {
    let mut specimen = table(4, 0);
    specimen.history.extend(facts.iter().map(|&fact| Event { fact, secrecy: Secrecy::None }));
    specimen
}

const fn opened(step: Step) -> Fact {
    Fact::Opened { step }
}
