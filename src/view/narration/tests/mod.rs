//! Narration, held to whole random games and to a few staged scenes.

mod assumptions;
mod computers;
mod coverage;
mod games;
mod heirs;
mod listening;
mod recaps;
mod repeats;
mod scenes;

use fluent_syntax::ast::{Entry, Message};
pub(super) use listening::{hear, watch};

use super::{
    Passage, Recaps, Script,
    cue::Cue,
    epilogue,
    specimen::Specimen,
    stem,
    voice::{self, Voice},
};
use crate::{
    campaign::Language,
    rules::{Event, Fact, Game, Seat, Secrecy, Seed, Setup, Side, Step},
    view::{Html, Scene, words::sources},
};

fn whole(specimen: &Specimen) -> Vec<Passage> {
    let script = Script::of(specimen.scene(), &specimen.history);
    script.steps().flat_map(|places| script.tell(places)).collect()
}

fn recall(scene: Scene, history: &[Event], seat: Seat, part: crate::rules::Part) -> Html {
    Recaps::of(scene, history, part).say(seat)
}

fn messages(language: Language) -> impl Iterator<Item = Message<&'static str>> {
    let entries = sources(language).iter().flat_map(|&source| fluent_syntax::parser::parse(source).unwrap().body);
    entries.filter_map(|entry| if let Entry::Message(message) = entry { Some(message) } else { None })
}

/// Every line, and every answer that one carries, as it would be said on this cue.
fn renderings(scene: Scene, cue: &Cue) -> Vec<(String, String)> {
    let lines = messages(scene.campaign.language).filter(|message| stem(message.id.name).is_some());
    let ids = lines.flat_map(|Message { id, attributes, .. }| {
        let answers = attributes.into_iter().map(|it| it.id.name).filter(|&name| name != "assumes");
        [id.name.to_owned()].into_iter().chain(answers.map(move |name| format!("{}.{name}", id.name)))
    });
    let voice = |id: &str| if id.starts_with("recall-") { Voice::Recall } else { Voice::Epilogue };
    ids.map(|id| (id.clone(), shown(&voice::say(scene, voice(&id), &id, cue)))).collect()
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
