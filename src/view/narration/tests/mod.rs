//! Narration, held to whole random games and to a few staged scenes.

mod coverage;
mod games;
mod listening;
mod scenes;

use fluent_syntax::ast::{Entry, Message};
pub(super) use listening::{hear, watch};

use super::{Passage, Script, epilogue, recall, specimen::Specimen};
use crate::{
    campaign::Language,
    rules::{Event, Fact, Game, Seat, Secrecy, Seed, Setup, Side, Step},
    view::{Html, words::sources},
};

fn whole(specimen: &Specimen) -> Vec<Passage> {
    let script = Script::of(specimen.scene(), &specimen.history);
    script.steps().flat_map(|places| script.tell(places)).collect()
}

fn messages(language: Language) -> impl Iterator<Item = Message<&'static str>> {
    let entries = sources(language).iter().flat_map(|&source| fluent_syntax::parser::parse(source).unwrap().body);
    entries.filter_map(|entry| if let Entry::Message(message) = entry { Some(message) } else { None })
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
