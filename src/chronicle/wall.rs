//! A club's wall: one HTML file with every character of its wars, both sides together, and no scores.

use std::collections::HashMap;

use base64::{Engine, prelude::BASE64_STANDARD};
use maud::{Markup, html};

use super::{
    page::page,
    portrait::{HEIGHT, WIDTH},
    silhouette::silhouette,
};
use crate::{
    campaign::{CampaignId, Gender, Pace, PastWar, Remembered},
    rules::{Fate, Seat},
    view::{Words, memorial, narration, plain},
};

/// The miniatures of portraits.
type Faces = HashMap<(CampaignId, Seat), Vec<u8>>;

/// `wars` begin with the oldest. The page is in the language of the latest.
pub(crate) fn wall(wars: &[PastWar], faces: &Faces) -> String {
    let language = wars.last().map(|last| last.language).unwrap_or_default();
    let (words, title) = (Words::of(language), plain!(Words::of(language), "wall-title"));
    let body = html! {
        svg.faces aria-hidden="true" {
            @for gender in Gender::ALL {
                @for seat in Seat::first(LOOKS) {
                    symbol id=(bust(gender, seat)) viewBox={ "0 0 " (WIDTH) " " (HEIGHT) } { (silhouette(gender, seat)) }
                }
            }
        }
        header.cover { p.label { (plain!(words, "wall-kind")) } h1 { (title) } p.note { (memorial::extent(words, wars)) } }
        @if wars.len() > 1 {
            nav aria-label=(plain!(words, "book-contents")) {
                @for (place, war) in wars.iter().enumerate() { a href={ "#war-" (place) } { bdi { (war.war.title) } } }
            }
        }
        main {
            @for (place, war) in wars.iter().enumerate() {
                section id={ "war-" (place) } {
                    h2 { bdi { (war.war.title) } }
                    p.note { (played(words, war)) }
                    ul.names {
                        @for (seat, character) in memorial::in_order(war) {
                            li { (face(character, seat, faces.get(&(war.id, seat)))) (plate(words, wars, war, character)) }
                        }
                    }
                }
            }
        }
    };
    page(language, &title, include_str!("wall.css"), &body)
}

/// Silhouettes repeat after so many seats.
const LOOKS: usize = 4;

fn bust(gender: Gender, seat: Seat) -> String {
    format!("bust-{}-{}", gender as u8, seat.index() % LOOKS)
}

fn played(words: Words, war: &PastWar) -> String {
    let day = Pace::default().local(war.ended);
    let date = plain!(words, "date", day = day.day(), month = day.month());
    plain!(words, "wall-played", date = date, year = day.year().to_string())
}

/// The dead have a black frame.
fn face(character: &Remembered, seat: Seat, jpeg: Option<&Vec<u8>>) -> Markup {
    let dead = character.forebear.exit.is_some_and(|exit| exit.fate() == Fate::Dead);
    html! {
        @if let Some(jpeg) = jpeg {
            img.face.gone[dead] alt="" src={ "data:image/jpeg;base64," (BASE64_STANDARD.encode(jpeg)) };
        } @else {
            svg.face.gone[dead] viewBox="0 0 4 5" aria-hidden="true" { use href={ "#" (bust(character.forebear.gender, seat)) } {} }
        }
    }
}

fn plate(words: Words, wars: &[PastWar], war: &PastWar, character: &Remembered) -> Markup {
    let last = wars.iter().find(|last| Some(last.id) == war.follows);
    let descent = character.heir.as_ref().zip(last).and_then(|(heir, last)| {
        let (_, parent) = last.shown().find(|&(seat, _)| seat == heir.family)?;
        Some(narration::past_descent(war.language, character.forebear.gender, heir, &parent.forebear))
    });
    html! {
        div {
            h4 { bdi { (character.forebear.name) } }
            p.note { (narration::past_fate(words, &character.forebear)) }
            @if let Some(descent) = descent { p.note { (descent) } }
            @if let Some(line) = character.lines.first() { q { bdi { (line.text) } } } @else {
                p.note { (plain!(words, "wall-no-line", g = character.forebear.gender)) }
            }
        }
    }
}
