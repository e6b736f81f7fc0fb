//! How a later generation's game begins: with the war before it.

use crate::{
    rules::Seats,
    view::{
        Html, Scene,
        narration::{
            circumstances::Circumstances,
            cue::Cue,
            deck::Deck,
            lines::Line,
            voice::{self, Voice},
        },
    },
};

/// Empty in a first generation.
pub(crate) fn last_war(scene: Scene) -> Html {
    let Some((line, cue)) = deal(scene, &mut Deck::new(scene)) else { return Html::default() };
    if !scene.campaign.results_only {
        return line.say(scene, Voice::Ledger, &cue);
    }
    voice::say(scene, Voice::Ledger, if cue.side.is_some() { "legacy-won" } else { "legacy-drawn" }, &cue)
}

pub(super) fn deal(scene: Scene, deck: &mut Deck) -> Option<(Line, Cue)> {
    let lineage = scene.campaign.lineage.as_ref()?;
    let stem = match (lineage.generation > 2, lineage.winner) {
        (false, Some(_)) => "legacy-second-won",
        (false, None) => "legacy-second-drawn",
        (true, Some(_)) => "legacy-later-won",
        (true, None) => "legacy-later-drawn",
    };
    let cue = Cue { side: lineage.winner, ..Cue::new(stem, Seats::NONE) };
    Some((deck.deal_again(&cue, &Circumstances::new(scene)), cue))
}
