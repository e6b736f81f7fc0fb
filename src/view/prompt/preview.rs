//! A draft as its readers will see it, within the one message of its screen.

use crate::{
    campaign::{Manuscripts, PostKind, Prose, Style, text},
    view::{Fold, Html, Words, prose::ADDRESS_BYTES, say},
};

/// A draft up to this long is shown whole.
const WHOLE: usize = 2000;
/// How much of a longer one's beginning and end is shown: the first of these that leaves room for the rest of the screen.
const EXCERPTS: [(usize, usize); 3] = [(1200, 300), (0, 300), (0, 20)];

pub(super) struct Preview {
    /// The draft, and the count below it.
    pub(super) text: Html,
    pub(super) abridged: bool,
}

impl Preview {
    /// None if there is no draft. `beside` is what else the message holds.
    pub(super) fn of(words: Words, byline: &Html, texts: &Manuscripts, kind: PostKind, beside: &Html) -> Option<Self> {
        let draft = Some(texts.unpublished(kind)).filter(|draft| !draft.is_empty())?;
        let (count, end) = (count(words, texts, kind, &draft), draft.text().len());
        let show = |parts: Vec<Prose>| {
            let blocks = parts.iter().map(|part| Html::lines(Html::prose(Html::default(), part, Fold::IfLong)));
            let omitted = (parts.len() > 1).then(|| say!(words, "draft-omitted"));
            let mut lines: Vec<Html> = [say!(words, "draft-label"), byline.clone()].into_iter().chain(blocks).collect();
            lines.splice(3..3, omitted);
            let text = Html::paragraphs([Html::lines(lines), count.clone()]);
            let fits = Html::lines([beside.clone(), text.clone()]).leaves_room()
                && parts.iter().map(addresses).sum::<usize>() <= ADDRESS_BYTES;
            fits.then_some(Self { text, abridged: parts.len() > 1 })
        };
        let whole = (text::length(draft.text()) <= WHOLE).then(|| vec![draft.slice(0..end)]);
        let excerpts = EXCERPTS.into_iter().filter_map(|(head, tail)| excerpt(&draft, head, tail));
        let shown = whole.into_iter().chain(excerpts).find_map(show);
        Some(shown.unwrap_or(Self { text: count, abridged: true }))
    }
}

/// About so much of the beginning and of the end, cut between words. None if that would leave nothing out.
fn excerpt(draft: &Prose, head: usize, tail: usize) -> Option<Vec<Prose>> {
    let whole = draft.text();
    let start = text::first_words(whole, head);
    let end = text::split(whole, text::length(whole).checked_sub(tail).filter(|&from| from > head)?).1;
    let end = end.split_once(char::is_whitespace).map_or(end, |(_, words)| words);
    Some(vec![draft.slice(0..start.len()), draft.slice(whole.len() - end.len()..whole.len())])
}

/// An address is sent again with each stretch that another mark cuts off.
fn addresses(prose: &Prose) -> usize {
    let styles = prose.runs().into_iter().flat_map(|run| run.styles);
    styles.map(|style| if let Style::Link(url) = style { url.len() } else { 0 }).sum()
}

fn count(words: Words, texts: &Manuscripts, kind: PostKind, draft: &Prose) -> Html {
    let (limit, left, published) = (kind.field().limit(), texts.room(kind), texts.published(kind).length());
    let pictures = draft.pictures.len();
    let lines = [
        (pictures > 0).then(|| say!(words, "draft-pictures", count = pictures)),
        Some(say!(words, "draft-count", length = texts.length(kind), limit = limit, published = published)),
        Some(say!(words, "draft-room", left = left)),
    ];
    Html::join(lines.into_iter().flatten(), " ")
}
