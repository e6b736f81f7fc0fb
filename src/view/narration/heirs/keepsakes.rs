//! The parent and the keepsake in an heir's questions and epilogue.

use super::arguments::{descent, quotable};
use crate::{
    rules::{Event, Exit, Fate, Part, Seat},
    view::{
        Html, Scene,
        narration::{circumstances::Circumstances, cue::Cue, deck::Deck, lines::Line, voice::Voice},
        say,
    },
};

const GENERAL_QUESTION: &str = "legacy-ask";
const GENERAL_CODA: &str = "legacy-end";

/// None for a stranger, and for an heir who is `gone` from play once the lines for such are spent.
pub(in crate::view::narration) fn question(
    scene: Scene,
    deck: &mut Deck,
    circumstances: &Circumstances,
    seat: Seat,
    part: Part,
    gone: bool,
) -> Option<(Line, Cue)> {
    let (heir, parent) = scene.campaign.descent(seat)?;
    if gone {
        return fresh(deck, circumstances, seat, ["legacy-ask-gone"]);
    }
    // The parent's words are quoted in one part of the three, and not in the same one for everybody.
    let quotes = heir.line.is_some() && (seat.index() + 1) % Part::ALL.len() == part as usize;
    let fated = match parent.exit.map(Exit::fate) {
        None => "legacy-ask-alive",
        Some(Fate::Dead) => "legacy-ask-dead",
        Some(Fate::Mad) => "legacy-ask-mad",
        Some(Fate::Outcast) => "legacy-ask-outcast",
    };
    let stems = quotes.then_some("legacy-ask-line").into_iter().chain([fated, GENERAL_QUESTION]);
    fresh(deck, circumstances, seat, stems).or_else(|| Some(again(deck, circumstances, seat, GENERAL_QUESTION)))
}

/// Stands above an heir's question and names the keepsake, which so needs no case. Empty above any other question.
pub(in crate::view::narration) fn reminder(scene: Scene, question: &Cue) -> Html {
    let seat = question.subject.first().filter(|_| question.stem.starts_with(GENERAL_QUESTION));
    let reminder = seat.and_then(|seat| {
        let keepsake = quotable(&scene.campaign.descent(seat)?.0.keepsake.text);
        Some(say!(scene.words, "legacy-reminder", descent = descent(scene, seat)?, keepsake = keepsake))
    });
    reminder.unwrap_or_default()
}

/// The sentence that ends each heir's epilogue, by seat.
pub(in crate::view::narration) struct Codas(Vec<Option<(Line, Cue)>>);

impl Codas {
    pub(in crate::view::narration) fn of(scene: Scene, history: &[Event]) -> Self {
        Self::dealt_from(&mut Deck::new(scene), scene, history)
    }

    pub(super) fn dealt_from(deck: &mut Deck, scene: Scene, history: &[Event]) -> Self {
        if scene.campaign.lineage.is_none() {
            return Self(Vec::new());
        }
        let circumstances = Circumstances::after(scene, history);
        let coda = |seat| {
            scene.campaign.descent(seat)?;
            let fated = match scene.game[seat].fate() {
                None => "legacy-end-lives",
                Some(Fate::Dead) => "legacy-end-dead",
                Some(Fate::Mad | Fate::Outcast) => "legacy-end-lost",
            };
            let unspent = fresh(deck, &circumstances, seat, [fated, GENERAL_CODA]);
            unspent.or_else(|| Some(again(deck, &circumstances, seat, fated)))
        };
        Self(scene.game.seats().iter().map(coda).collect())
    }

    /// Empty for a stranger.
    pub(in crate::view::narration) fn say(&self, scene: Scene, seat: Seat) -> Html {
        let coda = self.0.get(seat.index()).copied().flatten();
        coda.map(|(line, cue)| line.say(scene, Voice::Epilogue, &cue)).unwrap_or_default()
    }
}

/// A line of the first stem that has one left.
fn fresh(
    deck: &mut Deck,
    circumstances: &Circumstances,
    seat: Seat,
    stems: impl IntoIterator<Item = &'static str>,
) -> Option<(Line, Cue)> {
    stems.into_iter().map(|stem| Cue::new(stem, seat)).find_map(|cue| Some((deck.deal(&cue, circumstances)?, cue)))
}

fn again(deck: &mut Deck, circumstances: &Circumstances, seat: Seat, stem: &'static str) -> (Line, Cue) {
    let cue = Cue::new(stem, seat);
    (deck.deal_again(&cue, circumstances), cue)
}
