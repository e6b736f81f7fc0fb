//! The chronicle: one HTML file that tells a game as far as its reader may know it.

use maud::{DOCTYPE, html};

use crate::{
    campaign::{Campaign, Lore, Papers},
    rules::{Event, Viewer},
    view::Scene,
};

/// All that is stored of a campaign.
pub(crate) struct Archive {
    pub(crate) campaign: Campaign,
    /// Every event so far, secret ones included.
    pub(crate) history: Vec<Event>,
    pub(crate) lore: Lore,
    /// By seat.
    pub(crate) papers: Vec<Papers>,
    /// By seat.
    pub(crate) portraits: Vec<Option<Vec<u8>>>,
}

/// Slow for a large game: call it off the async threads.
pub(crate) fn book(archive: &Archive, viewer: Viewer) -> String {
    let page = html! {
        (DOCTYPE) meta charset="utf-8";
        h1 { (archive.campaign.war.title) }
        @if let Some(scene) = Scene::of(&archive.campaign) {
            @for seat in scene.game.seats() {
                p { (scene.name(seat)) ": " (scene.words.stats(scene.game.sheet(viewer, seat).stats)) }
            }
        }
    };
    page.into_string()
}
