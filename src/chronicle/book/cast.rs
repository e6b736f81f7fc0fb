//! The cast: both sides, and each character as the story found them.

use base64::{Engine, prelude::BASE64_STANDARD};
use maud::{Markup, html};

use super::{
    BookChapter,
    prose::prose,
    reading::{ArchiveView, colours},
};
use crate::{
    campaign::Gender,
    chronicle::{
        portrait::{HEIGHT, WIDTH},
        silhouette::silhouette,
    },
    rules::{Fact, Seat, Side, Stat},
    view::plain,
};

pub(super) fn chapter(reading: &ArchiveView) -> BookChapter {
    let body = html! {
        @for side in Side::BOTH {
            h3.side.(colours(side)) { (reading.scene.side_name(side)) }
            @if !reading.lore().sides[side].is_empty() { .lore { (prose(&reading.lore().sides[side])) } }
            @for seat in reading.natives(side) { (person(reading, seat)) (super::kin::person(reading, seat)) }
        }
    };
    BookChapter { anchor: "cast", title: plain!(reading.scene.words, "book-cast"), body }
}

fn person(reading: &ArchiveView, seat: Seat) -> Markup {
    let words = reading.scene.words;
    let rolled = reading.facts().find_map(|fact| match fact {
        Fact::Born { seat: born, stats, .. } if born == seat => Some(stats),
        _ => None,
    });
    html! {
        article.person {
            (header(reading, seat, &html! {
                @if reading.scene.is_computers(seat) { p.note { (plain!(words, "book-computer")) } }
                @for name in reading.signatures(seat) { p.note { (plain!(words, "book-signed", name = name)) } }
                @if let Some(stats) = rolled {
                    dl.rolled {
                        @for stat in Stat::ALL { div { dt { (words.stat(stat)) } dd { (stats[stat]) } } }
                    }
                }
            }))
            @if let Some((story, temper)) = reading.story_and_temper(seat) { .temper { (prose(temper)) } (prose(story)) }
        }
    }
}

/// Every portrait, once, for `face` to refer to.
pub(super) fn faces(reading: &ArchiveView) -> Markup {
    html! {
        svg.faces aria-hidden="true" {
            @for seat in reading.scene.game.seats() {
                (symbol("face-", seat, reading.portrait(seat), reading.scene.gender(seat)))
                @if let Some(kin) = reading.scene.table[seat].known_kin() {
                    (symbol("kin-", seat, reading.kin_portrait(seat), kin.gender))
                }
            }
        }
    }
}

fn symbol(prefix: &str, seat: Seat, portrait: Option<&[u8]>, gender: Gender) -> Markup {
    html! {
        symbol id={ (prefix) (seat.number()) } viewBox={ "0 0 " (WIDTH) " " (HEIGHT) } {
            @if let Some(jpeg) = portrait {
                image width=(WIDTH) height=(HEIGHT) href={ "data:image/jpeg;base64," (BASE64_STANDARD.encode(jpeg)) } {}
            } @else {
                (silhouette(gender, seat))
            }
        }
    }
}

pub(super) fn face(seat: Seat) -> Markup {
    html! { svg.face viewBox="0 0 4 5" aria-hidden="true" { use href={ "#face-" (seat.number()) } {} } }
}

pub(super) fn header(reading: &ArchiveView, seat: Seat, below_name: &Markup) -> Markup {
    html! { header { (face(seat)) div { h4 { (reading.name(seat)) } (below_name) } } }
}
