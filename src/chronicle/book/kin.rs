//! Those left behind: their faces, their place in the cast, and their questions.

use maud::{Markup, html};

use super::{
    cast,
    prose::prose,
    reading::{ArchiveView, told},
};
use crate::{
    campaign::{Kin, KinQuestion, PostKind},
    rules::{Seat, Seats},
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

/// A seat's question, and whom it asks. Until the end it is between those two.
fn asked<'a>(reading: &'a ArchiveView, seat: Seat) -> Option<(Seat, &'a KinQuestion)> {
    let to = reading.scene.table[seat].inquiry().filter(|it| reading.is_over() && !it.withheld)?.to;
    Some((to, reading.papers(to)?.questions.iter().find(|it| it.from == seat)?))
}

/// The post that answers a seat's question, if the book still has it.
fn answering_post(reading: &ArchiveView, seat: Seat) -> Option<(Seat, PostKind)> {
    let inquiry = reading.scene.table[seat].inquiry().filter(|it| it.answered && !it.by_letter)?;
    let (to, kind) = (asked(reading, seat)?.0, PostKind::Post(inquiry.part));
    reading.by_writer(to, kind).iter().any(Option::is_some).then_some((to, kind))
}

/// Those whose questions a post answers.
pub(super) fn askers(reading: &ArchiveView, seat: Seat, kind: PostKind) -> Seats {
    reading.scene.game.seats().filter(|from| answering_post(reading, from) == Some((seat, kind)))
}

pub(super) fn question(reading: &ArchiveView, seat: Seat) -> Markup {
    let scene = reading.scene;
    html! {
        @if let Some((to, question)) = asked(reading, seat) {
            article.post.reply.question.(reading.colours(seat)) id={ "question-" (seat.number()) } {
                (header(reading, seat, scene.table[seat].known_kin(), &html! {
                    p.note { (plain!(scene.words, "book-kin-question", other = scene.writer(to))) }
                }))
                (prose(&question.text.as_str().into()))
            }
        }
    }
}

/// Under a character's epilogue. A question that a post answers stands over that post.
pub(super) fn afterword(reading: &ArchiveView, seat: Seat) -> Markup {
    let scene = reading.scene;
    let remembered = Some(kin::remembered(scene, seat)).filter(|text| reading.is_over() && !text.is_empty());
    html! {
        @if let Some(text) = remembered { (told(&text)) }
        @if let Some((to, _)) = answering_post(reading, seat) {
            p.note { a href={ "#question-" (seat.number()) } { (plain!(scene.words, "book-kin-link", other = scene.writer(to))) } }
        } @else if let Some((to, asked)) = asked(reading, seat) {
            (question(reading, seat))
            @if let Some((text, author)) = &asked.answer {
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
