//! Offering a free seat to a player whose character is out.

use super::{
    Html, Keypad, Scene, plain, say, sheet,
    tap::{SceneTap, Seating, Tap},
};
use crate::{
    campaign::GroupKind,
    card::Card,
    rules::{Seat, Viewer},
};

/// Adds nothing unless there is such a seat.
pub(crate) fn offer(scene: Scene, own: Seat, keypad: &mut Keypad) {
    if !scene.campaign.second_seats(own).is_empty() {
        keypad.key(plain!(scene.words, "key-second-seat"), Tap::Scene(SceneTap::SecondSeats));
    }
}

pub(crate) fn list(scene: Scene, own: Seat) -> Card {
    let keys = scene.campaign.second_seats(own).iter().map(|seat| super::vacancy::key(scene, seat));
    Keypad::of(scene.campaign).grid(1, keys).card(say!(scene.words, "second-seats"))
}

pub(crate) fn question(scene: Scene, own: Seat, seat: Seat) -> Card {
    let (words, side) = (scene.words, scene.game[own].side());
    let leaves_chat = side != scene.game[seat].side() && scene.campaign.rooms.get(GroupKind::Team(side)).is_some();
    let text = [sheet::entry(scene, Viewer::Public, seat), say!(words, "second-seat", name = scene.who(own))];
    let text = text.into_iter().chain(leaves_chat.then(|| say!(words, "second-seat-chat")));
    Keypad::of(scene.campaign).confirm(words, Tap::Seating(Seating::Take(seat))).card(Html::paragraphs(text))
}
