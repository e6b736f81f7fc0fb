//! Those left behind: their faces, their place in the cast, and their questions.

use maud::{Markup, html};

use super::{
    cast,
    prose::prose,
    reading::{ArchiveView, told},
};
use crate::{
    campaign::Kin,
    rules::Seat,
    view::{kin, plain},
};

/// That of the one left behind, or else the character's.
pub(super) fn header(reading: &ArchiveView, seat: Seat, kin: Option<&Kin>, below_name: &Markup) -> Markup {
    let Some(kin) = kin else { return cast::header(reading, seat, below_name) };
    html! {
        header {
            svg.face viewBox="0 0 4 5" aria-hidden="true" { use href={ "#kin-" (seat.number()) } {} }
            div { h4 { bdi { (kin.name) } } p.note { bdi { (reading.scene.kinship(seat, kin)) } } (below_name) }
        }
    }
}

pub(super) fn person(reading: &ArchiveView, seat: Seat) -> Markup {
    html! {
        @if let Some(kin) = reading.scene.table[seat].known_kin() {
            article.post.reply { (header(reading, seat, Some(kin), &html! {})) }
        }
    }
}

/// Under a character's epilogue. Until the end a question is between its two.
pub(super) fn afterword(reading: &ArchiveView, seat: Seat) -> Markup {
    let scene = reading.scene;
    let remembered = Some(kin::remembered(scene, seat)).filter(|text| reading.is_over() && !text.is_empty());
    let inquiry = scene.table[seat].inquiry().filter(|it| reading.is_over() && !it.withheld);
    let asked =
        inquiry.and_then(|it| Some((it.to, reading.papers(it.to)?.questions.iter().find(|it| it.from == seat)?)));
    html! {
        @if let Some(text) = remembered { (told(&text)) }
        @if let Some((to, question)) = asked {
            article.post.reply.(reading.colours(seat)) {
                (header(reading, seat, scene.table[seat].known_kin(), &html! {
                    p.note { (plain!(scene.words, "book-kin-question", other = scene.writer(to))) }
                }))
                (prose(&question.text.as_str().into()))
            }
            @if let Some((text, author)) = &question.answer {
                article.post.reply.(reading.colours(to)) {
                    (header(reading, to, scene.table[to].known_kin(), &html! {
                        @if author.is_none() { p.note { (plain!(scene.words, "book-by-computer")) } }
                    }))
                    (prose(text))
                }
            }
        }
    }
}
