//! The host's texts as their readers get them.

use super::{Html, Named, Words, html::PROSE_MARKS, say};
use crate::{
    campaign::{Campaign, PostKind, Prose, text},
    rules::Side,
};

/// A text up to this long can stand inside another message, and four of them can share one.
const SHORT: usize = 1000;
const SHORT_MARKS: usize = 20;
/// How much of a longer one is shown there.
const EXCERPT: usize = 500;

fn has_few_marks(prose: &Prose) -> bool {
    prose.marks().is_empty() || Html::embedded(prose, SHORT_MARKS) == Html::embedded(prose, PROSE_MARKS)
}

/// Whether it needs messages of its own.
pub(crate) fn is_long(prose: &Prose) -> bool {
    prose.length() > SHORT || !prose.pictures.is_empty() || !has_few_marks(prose)
}

/// Inside another message: a short text whole, and the beginning of a long one.
pub(super) fn excerpt(prose: &Prose) -> Html {
    let start = text::first_words(prose.text(), if is_long(prose) { EXCERPT } else { SHORT });
    let shown = prose.slice(0..start.len());
    let shown = if shown.marks().is_empty() { Html::text(start) } else { Html::embedded(&shown, SHORT_MARKS) };
    if start == prose.text() { shown } else { Html::join([shown, Html::live("…")], "") }
}

/// Nothing of a long text, which follows by itself.
pub(super) fn if_short(prose: &Prose) -> Html {
    if is_long(prose) { Html::default() } else { excerpt(prose) }
}

pub(crate) fn heading(campaign: &Campaign, kind: PostKind, audience: Option<Side>) -> Html {
    let (words, title) = (Words::of(campaign.language), &campaign.war.title);
    match (kind, audience) {
        (PostKind::Premise, _) => say!(words, "premise-heading", title = title),
        (PostKind::Opening(part), _) => say!(words, "own-opening-heading", part = part, title = title),
        (_, Some(side)) => say!(words, "tale-heading-side", title = title, side = Named::side(campaign, side)),
        (_, None) => say!(words, "tale-heading", title = title),
    }
}
