//! People's prose as chat messages.

use super::{
    Html,
    autolink::{self, Autolink, JOINER},
    html::{PROSE_LIMIT, PROSE_MARKS},
};
use crate::campaign::{Prose, Run, Style, text};

/// Telegram refuses a message whose links' addresses are too long together.
pub(super) const ADDRESS_BYTES: usize = 4000;
/// A shorter stretch is not worth folding.
const FOLDED: usize = 700;

/// Whether a long text opens only on a tap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fold {
    Never,
    IfLong,
}

impl Html {
    /// Someone's text of any length under a heading, in blocks that each fit a message with all their marks.
    pub(crate) fn prose(heading: Self, prose: &Prose, fold: Fold) -> Vec<Self> {
        let (mut heading, mut blocks, mut rest) = (Some(heading), Vec::new(), prose.trimmed());
        let folded = fold == Fold::IfLong && prose.length() > FOLDED;
        while !rest.text().is_empty() {
            let (whole, most) = (rest.text(), &rest.text()[..room(&rest, PROSE_MARKS)]);
            let gap = most.rfind('\n').filter(|&gap| gap > most.len() / 2).or_else(|| most.rfind(' '));
            let end = gap.filter(|&gap| gap > 0 && most != whole).unwrap_or(most.len());
            blocks.push(Self::lines(heading.take().into_iter().chain([block(&rest.slice(0..end).trimmed(), folded)])));
            rest = rest.slice(end..whole.len()).trimmed();
        }
        blocks.extend(heading.filter(|heading| !heading.is_empty() && !prose.is_empty()));
        blocks
    }

    /// A short text inside another message, where it may use so many marks. What needs more is left out.
    pub(crate) fn embedded(prose: &Prose, marks: usize) -> Self {
        let end = room(prose, marks);
        let shown = block(&prose.slice(0..end), false);
        if end == prose.text().len() { shown } else { Self::join([shown, Self::live("…")], "") }
    }
}

/// How many bytes of it one message holds. Telegram cuts the other marks around each link, so they are counted so.
fn room(prose: &Prose, limit: usize) -> usize {
    let most = prose.slice(0..text::split(prose.text(), PROSE_LIMIT).0.len());
    let mut links = autolink::places(most.text()).map(|(place, _)| place).peekable();
    let (mut marks, mut addresses) = (0, 0);
    for run in most.runs() {
        // Any of them may begin a fold.
        marks += run.styles.len() + usize::from(run.has(&Style::Quote));
        addresses += run.link().map_or(0, str::len);
        if marks > limit || (addresses > ADDRESS_BYTES && run.span.start > 0) {
            return run.span.start;
        }
        while let Some(place) = links.next_if(|&place| place < run.span.end) {
            marks += 1 + 2 * run.styles.len();
            if marks > limit {
                return place;
            }
        }
    }
    most.text().len()
}

/// Its addresses stay links; its commands do not. Quotes do not nest, so a fold goes round the writer's own.
fn block(prose: &Prose, folded: bool) -> Html {
    let commands = autolink::places(prose.text()).filter(|&(_, kind)| kind == Autolink::Command);
    let mut commands = commands.map(|(place, _)| place).peekable();
    let inert = prose.rewritten(|place, sign, text| {
        text.extend(commands.next_if_eq(&place).map(|_| JOINER).into_iter().chain([sign]))
    });
    let mut markup = String::new();
    for runs in inert.runs().chunk_by(|one, next| one.has(&Style::Quote) == next.has(&Style::Quote)) {
        let inner: String = runs.chunk_by(|one, next| one.link() == next.link()).map(linked).collect();
        let long = runs.iter().map(|run| text::length(run.text)).sum::<usize>() > FOLDED / 4;
        markup += &match (runs[0].has(&Style::Quote), folded && long) {
            (true, _) => format!("<blockquote>{inner}</blockquote>"),
            (false, true) => format!("<blockquote expandable>{inner}</blockquote>"),
            (false, false) => inner,
        };
    }
    Html::from_markup(markup)
}

fn linked(runs: &[Run]) -> String {
    let inner = runs.iter().map(styled).collect();
    match runs[0].link() {
        Some(url) => format!("<a href=\"{}\">{inner}</a>", Html::live(url).as_str().replace('"', "&quot;")),
        None => inner,
    }
}

fn styled(run: &Run) -> String {
    let tags = run.styles.iter().filter_map(|style| match style {
        Style::Bold => Some("b"),
        Style::Italic => Some("i"),
        Style::Underline => Some("u"),
        Style::Strike => Some("s"),
        Style::Spoiler => Some("tg-spoiler"),
        Style::Quote | Style::Link(_) => None,
    });
    tags.fold(Html::live(run.text).into(), |inner, tag| format!("<{tag}>{inner}</{tag}>"))
}
