//! The three parts: what happened step by step, with the players' own words among the events.

use std::ops::Range;

use maud::{Markup, html};

use super::{
    BookChapter,
    kin::{askers, header, question},
    passage::passage,
    prose::prose,
    reading::ArchiveView,
    replies::replies,
    tales,
};
use crate::{
    campaign::PostKind,
    rules::{Event, Fact, Part, Seat, Secrecy, Side, Step, Viewer},
    view::{
        narration::{Passage, Script, last_war},
        plain,
    },
};

pub(super) fn chapter(reading: &ArchiveView, script: &Script, part: Part) -> Option<BookChapter> {
    let (anchor, first) = match part {
        Part::Before => ("before", Step::LifeBefore),
        Part::War => ("war", Step::Election),
        Part::After => ("after", Step::LifeAfter),
    };
    if !reading.has_reached(first) {
        return None;
    }
    let words = reading.scene.words;
    let opening = reading.lore().opening(part);
    let steps =
        reading.steps().zip(script.steps()).filter(|&((step, _), _)| (first..=Step::posts(part)).contains(&step));
    let body = html! {
        @if part == Part::Before && reading.scene.campaign.lineage.is_some() { (super::reading::told(&last_war(reading.scene))) }
        @if !opening.is_empty() { .lore { (prose(opening)) } }
        @for ((step, events), places) in steps { (happenings(reading, step, events, script, places)) }
        @for seat in reading.everyone() { (writing(reading, seat, PostKind::Post(part))) }
        @if part == Part::After { (tales::afterword(reading)) }
        @if reading.scene.game.step().part() == part && !reading.is_over() {
            p.note.unfinished { (plain!(words, "book-part-unfinished")) }
        }
    };
    Some(BookChapter { anchor, title: plain!(words, "part", part = part), body })
}

/// Last words follow the step in which their speaker left play, so they are secret for as long as that is.
fn happenings(reading: &ArchiveView, step: Step, events: &[Event], script: &Script, places: Range<usize>) -> Markup {
    let words = reading.scene.words;
    // A tale or a talk cuts the step where it was told.
    let cuts = reading
        .tales
        .iter()
        .map(|&(place, _)| place)
        .chain(reading.talks().map(|talk| talk.place))
        .filter(|&place| places.start < place && place < places.end);
    let mut cuts: Vec<usize> = [places.start].into_iter().chain(cuts).chain([places.end]).collect();
    cuts.sort_unstable();
    cuts.dedup();
    let tell = |pair: &[usize]| {
        let mut passages: Vec<Passage> = script.tell(pair[0]..pair[1]);
        // The sides prepare apart, and are read apart.
        if (Step::Plan..Step::Battle).contains(&step) {
            passages
                .sort_by_key(|passage| Side::BOTH.map(|side| passage.secrecy == Secrecy::UntilBattle(side.enemy())));
        }
        (passages, pair[1])
    };
    let stretches: Vec<_> = cuts.windows(2).map(tell).collect();
    let title = match step {
        Step::PostsWar => plain!(words, "book-peace"),
        Step::PostsBefore | Step::PostsAfter => plain!(words, "book-close-ones"),
        _ => plain!(words, "step", step = step),
    };
    html! {
        @if stretches.iter().any(|(passages, _)| !passages.is_empty()) { h3 { (title) } }
        @for (passages, end) in &stretches {
            @for run in passages.chunk_by(|one, next| one.secrecy == next.secrecy) {
                @if let Some(label) = seal(reading, run[0].secrecy) {
                    .secret { p.label { (label) } @for told in run { (passage(reading, told)) } }
                } @else {
                    @for told in run { (passage(reading, told)) }
                }
            }
            (tales::told_at(reading, *end..=*end))
            (super::scenes::held_at(reading, *end))
        }
        @for event in events {
            @if let Fact::Left { seat, .. } = event.fact { (writing(reading, seat, PostKind::LastWords)) }
        }
    }
}

/// Says who alone knew of a thing, or still does.
fn seal(reading: &ArchiveView, secrecy: Secrecy) -> Option<String> {
    let scene = reading.scene;
    let open = secrecy.admits(Viewer::Public, scene.game.step());
    match secrecy {
        Secrecy::None => None,
        Secrecy::SidesUntilBattle => Some(plain!(scene.words, "book-secret-shared", open = open)),
        Secrecy::UntilBattle(side) | Secrecy::UntilPeace(side) => {
            Some(plain!(scene.words, "book-secret", open = open, side = scene.side_name(side)))
        }
    }
}

/// A seat that has changed hands may have both the computer's text and a person's.
fn writing(reading: &ArchiveView, seat: Seat, kind: PostKind) -> Markup {
    let words = reading.scene.words;
    let ([own, later], kin) = (reading.by_writer(seat, kind), reading.scene.table[seat].known_kin());
    let askers = askers(reading, seat, kind);
    html! {
        @for asker in askers { (question(reading, asker)) }
        @for (text, computer, kin) in [(reading.by_computer(seat, kind).map(Into::into), true, None), (own, false, None), (later, false, kin)] {
            @if let Some(text) = text {
                article.post.last[kind == PostKind::LastWords].(reading.colours(seat)) {
                    (header(reading, seat, kin, &html! {
                        @if kind == PostKind::LastWords { p.label { (plain!(words, "book-last-words")) } }
                        @if computer { p.note { (plain!(words, "book-by-computer")) } }
                        @else if !askers.is_empty() { p.note { (plain!(words, "book-kin-answer")) } }
                    }))
                    (prose(&text))
                }
            }
        }
        (replies(reading, seat, kind))
    }
}
