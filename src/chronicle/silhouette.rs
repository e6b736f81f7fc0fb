//! The drawn bust that stands in for a missing portrait.

use maud::{Markup, html};

use super::portrait::{HEIGHT, WIDTH};
use crate::{campaign::Gender, rules::Seat};

const INK: &str = "#3d3a36";
const BACKDROP: &str = "#cfc9bd";

// Each path is the right half of a figure, and is mirrored about x = 0.
const MAN: &str = "M-1 112C52 112 84 146 84 204L84 232C96 228 98 244 95 260C92 278 86 288 79 288C75 312 66 330 54 344\
    L55 382L78 408C120 430 172 438 196 466C216 492 222 550 226 600H-1Z";
const WOMAN: &str = "M-1 128C48 128 77 162 77 214C79 270 70 314 41 344L42 388C58 420 140 432 168 464\
    C190 492 196 550 200 600H-1Z";
const CROPPED: &str = "M-1 98C40 94 76 112 88 148C96 172 94 204 86 232H-1Z";
const CAP: &str = "M-1 92C50 92 104 108 116 140C120 156 104 168 90 174L97 198L84 208H-1Z";
const BOB: &str = "M-1 108C62 104 98 150 102 220C104 262 118 292 112 320C106 346 76 354 40 350H-1Z";
const BUN: &str = "M-1 70C30 70 46 90 42 120C76 136 94 176 92 218C91 246 84 266 72 282H-1Z";
const SHIRT: &str = "M-1 432L52 386L64 400L34 462L10 442L-1 446Z";
const COLLAR: &str = "M-1 440C18 430 34 416 44 396L66 412C68 452 30 478 -1 446Z";

/// SVG shapes that fill a portrait's frame. Neighbours at the table look different.
pub(super) fn silhouette(gender: Gender, seat: Seat) -> Markup {
    let (body, hair, collar) = match (gender, seat.number() / 2 % 2) {
        (Gender::Male, 0) => (MAN, CROPPED, SHIRT),
        (Gender::Male, _) => (MAN, CAP, SHIRT),
        (Gender::Female, 0) => (WOMAN, BOB, COLLAR),
        (Gender::Female, _) => (WOMAN, BUN, COLLAR),
    };
    html! {
        rect width=(WIDTH) height=(HEIGHT) fill=(BACKDROP) {}
        @for (shape, colour) in [(body, INK), (hair, INK), (collar, BACKDROP)] {
            @for facing in [1, -1] {
                path d=(shape) fill=(colour) transform={ "matrix(" (facing) " 0 0 1 " (WIDTH / 2) " 0)" } {}
            }
        }
    }
}
