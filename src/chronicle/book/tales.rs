//! The host's tales, each where it was told.

use std::ops::RangeBounds;

use maud::{Markup, html};

use super::{prose::prose, reading::ArchiveView};
use crate::{
    rules::{Fact, Step},
    view::plain,
};

/// Those told when the number of events that the reader knows of was in this range.
pub(super) fn told_at(reading: &ArchiveView, places: impl RangeBounds<usize>) -> Markup {
    let (scene, words) = (reading.scene, reading.scene.words);
    html! {
        @for (_, tale) in reading.tales.iter().filter(|(place, _)| places.contains(place)) {
            .tale.secret[tale.audience.is_some()] {
                p.label {
                    @match tale.audience {
                        Some(side) => (plain!(words, "book-tale-side", side = scene.side_name(side))),
                        None => (plain!(words, "tale")),
                    }
                }
                (prose(&tale.prose))
            }
        }
    }
}

fn opening(reading: &ArchiveView, step: Step) -> usize {
    reading.facts().position(|fact| fact == Fact::Opened { step }).unwrap_or(usize::MAX)
}

/// Told in the lobby or during Creation.
pub(super) fn prologue(reading: &ArchiveView) -> Markup {
    told_at(reading, ..=opening(reading, Step::LifeBefore))
}

/// Told once the game was over.
pub(super) fn afterword(reading: &ArchiveView) -> Markup {
    told_at(reading, opening(reading, Step::Over).saturating_add(1)..)
}
