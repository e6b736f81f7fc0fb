//! The talks that both of their speakers have let into the book, each where it happened.

use maud::{Markup, html};

use super::{cast::header, prose::prose, reading::ArchiveView};
use crate::{campaign::Player, view::plain};

/// Those that began after so many events.
pub(super) fn held_at(reading: &ArchiveView, place: usize) -> Markup {
    let scene = reading.scene;
    html! {
        @for talk in reading.talks().filter(|talk| talk.place == place) {
            @let (seats, players) = (talk.hearing.seats, talk.hearing.players);
            .talk {
                p.label { (plain!(scene.words, "book-talk", one = scene.who(seats[0]), other = scene.who(seats[1]))) }
                @for run in talk.words.chunk_by(|one, next| one.0 == next.0) {
                    @let speaker = run[0].0;
                    @let computer = matches!(players[usize::from(speaker == seats[1])], Player::Computer(_));
                    article.post.reply[speaker != talk.words[0].0].(reading.colours(speaker)) {
                        (header(reading, speaker, &html! {
                            @if computer { p.note { (plain!(scene.words, "book-by-computer")) } }
                        }))
                        @for (_, text) in run { (prose(text)) }
                    }
                }
                p.label.end { (plain!(scene.words, "book-talk-end")) }
            }
        }
    }
}
