//! Listens in on the narrator: what it deals, and what it says.

use std::cell::RefCell;

use super::*;
use crate::{rules::Part, view::narration::lines::Line};

pub(super) struct Said {
    pub(super) id: String,
    pub(super) text: String,
}

pub(super) struct Dealt {
    pub(super) line: Line,
    pub(super) cue: Cue,
    /// All that the narrator had been told by then.
    pub(super) facts: Vec<Fact>,
}

thread_local! {
    static SAID: RefCell<Option<Vec<Said>>> = const { RefCell::new(None) };
    static DEALT: RefCell<Option<Vec<Dealt>>> = const { RefCell::new(None) };
}

pub(in super::super) fn hear(id: &str, said: &Html) {
    SAID.with_borrow_mut(|all| all.iter_mut().for_each(|all| all.push(Said { id: id.to_owned(), text: shown(said) })));
}

pub(in super::super) fn watch(line: Line, cue: &Cue, facts: &[Fact]) {
    DEALT.with_borrow_mut(|all| {
        all.iter_mut().for_each(|all| all.push(Dealt { line, cue: *cue, facts: facts.to_vec() }))
    });
}

pub(super) fn said_in<T>(telling: impl FnOnce() -> T) -> Vec<Said> {
    SAID.set(Some(Vec::new()));
    telling();
    SAID.take().unwrap()
}

pub(super) fn dealt_in<T>(telling: impl FnOnce() -> T) -> Vec<Dealt> {
    DEALT.set(Some(Vec::new()));
    telling();
    DEALT.take().unwrap()
}

/// All that anybody reads of a finished game: the news, every reminder and every epilogue.
pub(super) fn everything(specimen: &Specimen) -> Vec<Html> {
    let (scene, history) = (specimen.scene(), &specimen.history);
    let mut texts: Vec<Html> = whole(specimen).into_iter().map(|passage| passage.text).collect();
    let recaps = Part::ALL.map(|part| Recaps::of(scene, history, part));
    let epilogues = super::super::Epilogues::of(scene, history);
    for seat in scene.game.seats() {
        texts.extend(recaps.iter().map(|recaps| recaps.say(seat)).chain([epilogues.say(seat)]));
    }
    texts
}
