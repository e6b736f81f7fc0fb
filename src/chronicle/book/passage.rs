//! A passage of the news on the page, with the lines that players gave in their own words.

use maud::{Markup, html};

use super::{
    prose::inline,
    reading::{ArchiveView, told},
};
use crate::view::narration::{Block, Passage};

pub(super) fn passage(reading: &ArchiveView, passage: &Passage) -> Markup {
    html! {
        @for block in &passage.blocks {
            @match block {
                Block::Told(text) => (told(text)),
                Block::Remark(speaker, text) => blockquote.remark.(reading.colours(*speaker)) {
                    p.prose dir="auto" { (inline(text)) }
                    p.note { "— " (reading.name(*speaker)) }
                },
            }
        }
    }
}
