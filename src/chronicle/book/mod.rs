//! The chronicle: one HTML file that tells a game as far as its reader may know it.

mod cast;
mod charts;
mod deeds;
mod families;
mod fates;
mod kin;
mod letters;
mod passage;
mod pictures;
mod prose;
mod reading;
mod replies;
mod scenes;
mod secrets;
mod story;
mod tales;
#[cfg(test)]
mod tests;

use maud::{Markup, html};

use super::page::page;
use crate::{
    campaign::{Campaign, Letter, Lore, Papers, PastWar, Phase, Remarks, Talk},
    rules::{Event, Part, Seat, Step, Viewer},
    view::{Named, Words, plain},
};
use prose::prose;
use reading::ArchiveView;

/// All that is stored of a campaign.
pub(crate) struct Archive {
    pub(crate) campaign: Campaign,
    /// Every event so far, secret ones included.
    pub(crate) history: Vec<Event>,
    pub(crate) lore: Lore,
    /// The wars that this one's families come from, the oldest first. Empty in a first generation.
    pub(crate) ancestry: Vec<PastWar>,
    /// Those that everyone may read.
    pub(crate) letters: Vec<Letter>,
    pub(crate) remarks: Remarks,
    /// Those that both speakers have agreed to.
    pub(crate) talks: Vec<Talk>,
    /// By seat.
    pub(crate) papers: Vec<Papers>,
    /// By seat.
    pub(crate) portraits: Vec<Option<Vec<u8>>>,
    /// Of those left behind.
    pub(crate) kin_portraits: Vec<(Seat, Vec<u8>)>,
    /// The texts' pictures, each with its number.
    pub(crate) pictures: Vec<(u16, Vec<u8>)>,
}

struct BookChapter {
    anchor: &'static str,
    title: String,
    body: Markup,
}

/// Slow for a large game: call it off the async threads.
pub(crate) fn book(archive: &Archive, viewer: Viewer) -> String {
    let Archive { campaign, lore, .. } = archive;
    let words = Words::of(campaign.language);
    let reading = ArchiveView::of(archive, viewer);
    let mut chapters = reading.as_ref().map(chapters).unwrap_or_default();
    chapters.extend(reading.as_ref().and_then(|reading| letters::chapter(reading, &archive.letters)));
    let body = html! {
        @if let Some(reading) = &reading { (cast::faces(reading)) }
        header.cover {
            p.label { (plain!(words, "book-kind")) }
            h1 { (campaign.war.title) }
            p.sides { bdi.a { (campaign.war.sides.a) } bdi.b { (campaign.war.sides.b) } }
            p.note { (standing(campaign, words, viewer)) }
        }
        @if !lore.premise.is_empty() { .lore { (prose(&lore.premise)) } }
        @if let Some(reading) = &reading { (tales::prologue(reading)) }
        nav aria-label=(plain!(words, "book-contents")) {
            @for chapter in &chapters { a href={ "#" (chapter.anchor) } { (chapter.title) } }
        }
        @if campaign.step() > Some(Step::Creation) {
            label.note { input #rolls type="checkbox" checked; " " (plain!(words, "book-rolls")) }
        }
        main {
            @for chapter in &chapters { section id=(chapter.anchor) { h2 { (chapter.title) } (chapter.body) } }
        }
        @if let Some(reading) = &reading { (colophon(reading)) }
    };
    let title = plain!(words, "book-title", war = campaign.war.title);
    pictures::embed(&page(campaign.language, &title, "", &body), &archive.pictures)
}

/// A chapter with nothing to tell yet is left out.
fn chapters(reading: &ArchiveView) -> Vec<BookChapter> {
    let script = reading.script();
    let parts = Part::ALL.map(|part| story::chapter(reading, &script, part));
    let closing = [secrets::chapter, charts::victory, deeds::chapter, fates::chapter, fates::memorial];
    let closing = closing.map(|chapter| chapter(reading));
    [families::chapter(reading), Some(cast::chapter(reading))]
        .into_iter()
        .chain(parts)
        .chain(closing)
        .flatten()
        .collect()
}

/// How far the game has come, and who may be shown this copy.
fn standing(campaign: &Campaign, words: Words, viewer: Viewer) -> String {
    let has_secrets = campaign.step().is_some_and(|step| (Step::Election..Step::PostsWar).contains(&step));
    match (campaign.phase(), viewer) {
        (Phase::Lobby, _) => plain!(words, "book-not-begun"),
        (Phase::Finished, _) => plain!(words, "book-finished"),
        (Phase::Cancelled, _) => plain!(words, "book-cancelled"),
        (Phase::Running, Viewer::Side(side)) if has_secrets => {
            plain!(words, "book-running-side", side = Named::side(campaign, side))
        }
        (Phase::Running, _) => plain!(words, "book-running"),
    }
}

fn colophon(reading: &ArchiveView) -> Markup {
    let (words, seed) = (reading.scene.words, reading.scene.game.seed());
    html! {
        footer #dice {
            h3 { (plain!(words, "book-dice")) }
            p { (plain!(words, "book-dice-hash")) code { (seed.hash()) } }
            @if reading.is_over() {
                p { (plain!(words, "book-dice-seed")) code { (hex::encode(seed.0)) } }
                p { (plain!(words, "book-dice-check")) code { (plain!(words, "book-dice-command")) } }
            }
        }
    }
}
