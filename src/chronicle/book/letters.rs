//! The field post, which is opened when the game is over.

use maud::html;

use super::{BookChapter, prose::prose, reading::ArchiveView};
use crate::{
    campaign::Letter,
    view::{mail, plain},
};

pub(super) fn chapter(reading: &ArchiveView, letters: &[Letter]) -> Option<BookChapter> {
    let (scene, words) = (reading.scene, reading.scene.words);
    if letters.is_empty() || !reading.is_over() {
        return None;
    }
    let address = |letter: &Letter| {
        let [from, to] = [letter.from, letter.to].map(|seat| mail::party(scene, letter, seat));
        plain!(words, "book-letter", from = from, to = to, home = letter.from == letter.to)
    };
    let body = html! {
        @for letters in letters.chunk_by(|one, next| one.part == next.part) {
            h3 { (plain!(words, "part", part = letters[0].part)) }
            @for letter in letters {
                article.post.(reading.colours(letter.from)) {
                    header { div {
                        h4 dir="auto" { (address(letter)) }
                        @if let Some(story) = mail::story(scene, letter) { p.note { (story) } }
                        @if letter.author.is_none() { p.note { (plain!(words, "book-letter-computer")) } }
                    } }
                    (prose(&letter.prose))
                }
            }
        }
    };
    Some(BookChapter { anchor: "letters", title: plain!(words, "book-letters"), body })
}
