//! What each side did out of the other's sight, character by character, once the battle has brought it out.

use maud::html;

use super::{
    BookChapter,
    reading::{ArchiveView, colours},
};
use crate::{
    rules::{Fact, Seat, Sentence, Side, Step},
    view::plain,
};

pub(super) fn chapter(reading: &ArchiveView) -> Option<BookChapter> {
    let words = reading.scene.words;
    let entries = |side| {
        let entries = reading.natives(side).iter().map(|seat| (seat, conduct(reading, seat)));
        entries.filter(|(_, conduct)| !conduct.is_empty()).collect::<Vec<_>>()
    };
    let sides: Vec<_> =
        Side::BOTH.map(|side| (side, entries(side))).into_iter().filter(|side| !side.1.is_empty()).collect();
    if !reading.has_reached(Step::Battle) || sides.is_empty() {
        return None;
    }
    let body = html! {
        p.note { (plain!(words, "book-secrets-lead")) }
        @for (side, entries) in sides {
            h3.side.(colours(side)) { (reading.scene.side_name(side)) }
            dl.ledger {
                @for (seat, conduct) in entries { div { dt { (reading.name(seat)) } dd { (conduct.join(" ")) } } }
            }
        }
    };
    Some(BookChapter { anchor: "secrets", title: plain!(words, "book-secrets"), body })
}

/// A short sentence for each thing that the character did, or had done to them, from Plan through Tribunal.
fn conduct(reading: &ArchiveView, who: Seat) -> Vec<String> {
    let (words, gender) = (reading.scene.words, reading.scene.gender(who));
    let veiled = reading.steps().filter(|(step, _)| (Step::Plan..Step::Battle).contains(step));
    let sentence = |fact| {
        Some(match fact {
            Fact::Planned { commander, .. } if commander == who => plain!(words, "book-planned", gender = gender),
            Fact::Planned { plan, .. } if plan.deputy == Some(who) => plain!(words, "book-deputy", gender = gender),
            Fact::Succeeded { seat, .. } if seat == Some(who) => plain!(words, "book-succeeded", gender = gender),
            Fact::Fled { seat, flight, escaped, .. } if seat == who => {
                plain!(words, "book-fled", gender = gender, flight = flight, escaped = escaped)
            }
            Fact::Sentenced { deserter, sentence, .. } if deserter == who => match sentence {
                Sentence::Camp => plain!(words, "book-sent-to-camp", gender = gender),
                Sentence::Penal => plain!(words, "book-sent-to-penal", gender = gender),
                Sentence::Shoot | Sentence::Ask(_) => return None,
            },
            Fact::Shot { deserter, .. } if deserter == who => plain!(words, "book-was-shot", gender = gender),
            Fact::Shot { shooter, .. } if shooter == who => plain!(words, "book-shot", gender = gender),
            Fact::WouldNotShoot { seat, .. } if seat == who => plain!(words, "book-would-not-shoot", gender = gender),
            Fact::Fights { seat, bearing } if seat == who => {
                plain!(words, "book-fights", gender = gender, stance = bearing.stance)
            }
            _ => return None,
        })
    };
    let mut conduct: Vec<String> =
        veiled.flat_map(|(_, events)| events).filter_map(|event| sentence(event.fact)).collect();
    conduct.dedup();
    conduct
}
