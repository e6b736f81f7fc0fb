//! What became of each character, and the page for those who did not come through.

use maud::{Markup, html};

use super::{
    BookChapter,
    cast::{face, header},
    charts,
    prose::prose,
    reading::{ArchiveView, told},
};
use crate::{
    campaign::PostKind,
    rules::{Exit, Fate, Seat, Step},
    view::{narration, plain},
};

pub(super) fn chapter(reading: &ArchiveView) -> Option<BookChapter> {
    if !reading.has_reached(Step::Fortune) {
        return None;
    }
    let (scene, words) = (reading.scene, reading.scene.words);
    let epilogues =
        (reading.is_over() && !scene.campaign.results_only).then(|| narration::Epilogues::of(scene, &reading.seen));
    let body = html! {
        p.note { (plain!(words, "book-fates-key")) }
        @for seat in reading.everyone() {
            article.fate {
                (header(reading, seat, &html! {
                    p.note { bdi { (scene.side_name(scene.game[seat].side())) } " · " (fate(reading, seat)) }
                }))
                @if let Some(own) = reading.published(seat, PostKind::Epilogue) {
                    (prose(&own))
                } @else if let Some(epilogues) = &epilogues {
                    (told(&epilogues.say(seat)))
                }
                (super::kin::afterword(reading, seat))
                (charts::stats(reading, seat))
            }
        }
    };
    Some(BookChapter { anchor: "fates", title: plain!(words, "book-fates"), body })
}

fn fate(reading: &ArchiveView, seat: Seat) -> String {
    let scene = reading.scene;
    match reading.sheet(seat).exit {
        Some(exit) => narration::fate(scene, seat, exit),
        None if reading.is_over() => plain!(scene.words, "book-survived", gender = scene.gender(seat)),
        None => plain!(scene.words, "book-in-play", gender = scene.gender(seat)),
    }
}

pub(super) fn memorial(reading: &ArchiveView) -> Option<BookChapter> {
    let words = reading.scene.words;
    let gone = reading.everyone().filter_map(|seat| Some((seat, reading.sheet(seat).exit?)));
    let (dead, lost): (Vec<_>, Vec<_>) = gone.partition(|&(_, exit): &(Seat, Exit)| exit.fate() == Fate::Dead);
    if dead.is_empty() && lost.is_empty() && !reading.is_over() {
        return None;
    }
    let body = html! {
        @if !dead.is_empty() {
            (wall(reading, &dead))
        } @else if reading.is_over() {
            p.outcome { (plain!(words, "book-nobody-died")) }
        }
        @if !lost.is_empty() { h3 { (plain!(words, "book-lost")) } (wall(reading, &lost)) }
    };
    Some(BookChapter { anchor: "memorial", title: plain!(words, "book-memorial"), body })
}

/// Both sides hang on one wall, without their colours.
fn wall(reading: &ArchiveView, gone: &[(Seat, Exit)]) -> Markup {
    let mut gone = gone.to_vec();
    gone.sort_by_cached_key(|&(seat, _)| reading.scene.name(seat).to_lowercase().replace('ё', "е"));
    html! {
        ul.wall {
            @for (seat, exit) in gone {
                li { (face(seat)) h4 { (reading.name(seat)) } p.note { (narration::fate(reading.scene, seat, exit)) } }
            }
        }
    }
}
