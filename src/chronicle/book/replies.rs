//! The scene that players have written under a post.

use maud::{Markup, html};

use super::{kin::header, prose::prose, reading::ArchiveView};
use crate::{
    campaign::{Papers, PostKind, Prose, Thread},
    rules::Seat,
    view::{Scene, plain},
};

pub(super) fn gather(scene: Scene, papers: &[Papers]) -> Vec<(Seat, Thread, Option<u16>, Prose)> {
    let seats = scene.game.seats().iter().zip(papers);
    let mut all: Vec<_> = seats
        .flat_map(|(seat, papers)| papers.texts.all_published(None).into_iter().map(move |it| (seat, it)))
        .collect();
    all.sort_by_key(|(_, text)| text.edition);
    all.into_iter().filter_map(|(seat, text)| Some((seat, text.kind.thread()?, text.edition, text.prose))).collect()
}

/// In the order in which they were published, whichever answers which.
pub(super) fn replies(reading: &ArchiveView, owner: Seat, kind: PostKind) -> Markup {
    let scene = reading.scene;
    html! {
        @for &(seat, thread, edition, ref text) in reading.replies.iter().filter(|(_, thread, ..)| thread.post() == (owner, kind)) {
            article.post.reply.(reading.colours(seat)) {
                (header(reading, seat, scene.table[seat].kin_at(edition), &html! {
                    p.note { (plain!(scene.words, "book-reply", to = scene.writer_of(thread.addressee, Some(thread.edition)))) }
                }))
                (prose(text))
            }
        }
    }
}
