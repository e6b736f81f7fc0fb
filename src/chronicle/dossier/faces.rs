//! One side's faces in one picture, with their names.

use maud::{Markup, html};

use super::{
    form::{FADED, INK, Placement, RULING, fitted},
    lettering::{Face, TextLine},
    paper, paste, print,
};
use crate::{
    chronicle::{portrait, silhouette::silhouette},
    rules::{Seat, Side},
    view::Scene,
};

const WIDTH: f32 = 1200.0;
const MARGIN: f32 = 40.0;
const TOP: f32 = 170.0;
/// A lone face is no larger than one of two.
const WIDEST_CELL: f32 = (WIDTH - 2.0 * MARGIN) / 2.0;
/// Of a cell's width.
const PHOTO: f32 = 0.86;
const CELL_HEIGHT: f32 = 1.42;

/// A PNG of these characters, each with their portrait if they have one. Call it off the async threads.
pub(crate) fn faces(scene: Scene, side: Side, cast: &[(Seat, Option<Vec<u8>>)]) -> Vec<u8> {
    let columns = if cast.len() == 3 { 3 } else { (cast.len().max(1) as f32).sqrt().ceil() as usize };
    let cell = ((WIDTH - 2.0 * MARGIN) / columns as f32).min(WIDEST_CELL);
    let height = TOP + cast.len().div_ceil(columns) as f32 * cell * CELL_HEIGHT + MARGIN;
    let (mut sheet, mut cells) = (paper(WIDTH as u32, height as u32), Vec::new());
    for (row, seats) in cast.chunks(columns).enumerate() {
        let left = (WIDTH - seats.len() as f32 * cell) / 2.0;
        for (column, (seat, photo)) in seats.iter().enumerate() {
            let place = Placement {
                x: left + (column as f32 + (1.0 - PHOTO) / 2.0) * cell,
                y: TOP + row as f32 * cell * CELL_HEIGHT,
                scale: cell * PHOTO / portrait::WIDTH as f32,
            };
            let pasted = photo.as_deref().and_then(portrait::reopen).and_then(|photo| paste(photo, &place, &mut sheet));
            cells.push(html! {
                g transform={ "translate(" (place.x) " " (place.y) ") scale(" (place.scale) ")" } {
                    @if pasted.is_none() { (silhouette(scene.gender(*seat), *seat)) }
                    rect width=(portrait::WIDTH) height=(portrait::HEIGHT) fill="none" stroke=(INK) stroke-width="3" {}
                    (name(scene.name(*seat)))
                }
            });
        }
    }
    let (middle, line) = (WIDTH / 2.0, WIDTH - 4.0 * MARGIN);
    let form = html! {
        svg xmlns="http://www.w3.org/2000/svg" width=(WIDTH) height=(height as u32) fill=(INK) text-anchor="middle" {
            rect x="20" y="20" width=(WIDTH - 40.0) height=(height - 40.0) fill="none" stroke=(RULING) stroke-width="2" {}
            (fitted(scene.side_name(side), Face::Heading, middle, 92.0, line, 54.0))
            g fill=(FADED) { (fitted(&scene.campaign.war.title, Face::Print, middle, 138.0, line, 30.0)) }
            @for cell in cells { (cell) }
        }
    };
    print(&form.into_string(), sheet)
}

/// Under the portrait, and in its units.
fn name(name: &str) -> Markup {
    let (middle, top, width) = (portrait::WIDTH as f32 / 2.0, portrait::HEIGHT as f32, portrait::WIDTH as f32 * 1.1);
    let name = TextLine::new(name, Face::Heading);
    let size = name.size_within(width, 58.0);
    if size >= 54.0 {
        return name.at(middle, top + 72.0, size);
    }
    let [first, second] = name.halves();
    let size = first.size_within(width, second.size_within(width, 58.0));
    html! { (first.at(middle, top + 72.0, size)) (second.at(middle, top + 72.0 + 1.1 * size, size)) }
}
