//! Offering one of the computer's seats.

use super::{
    Html, Keypad, Scene, plain, say, sheet,
    tap::{Seating, Tap},
};
use crate::{
    card::Card,
    rules::{Seat, Viewer},
};

pub(super) fn key(scene: Scene, seat: Seat) -> (String, Tap) {
    let (name, side) = (scene.name(seat), scene.side_name(scene.game[seat].side()));
    (plain!(scene.words, "key-vacancy", name = name, side = side), Tap::Seating(Seating::Consider(seat)))
}

/// Asks a watcher whether they mean to take the computer's seat.
pub(crate) fn question(scene: Scene, seat: Seat) -> Card {
    let words = scene.words;
    let text = [sheet::entry(scene, Viewer::Public, seat), say!(words, "vacancy")];
    Keypad::of(scene.campaign).confirm(words, Tap::Seating(Seating::Take(seat))).card(Html::paragraphs(text))
}
