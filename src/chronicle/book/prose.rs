//! People's prose on the page.

use maud::{Markup, html};

use super::pictures;
use crate::campaign::{Prose, Run, Style};

/// As paragraphs, quotes and pictures. The style keeps single line breaks.
pub(super) fn prose(prose: &Prose) -> Markup {
    let runs = prose.runs();
    html! {
        @for runs in runs.chunk_by(|one, next| one.has(&Style::Quote) == next.has(&Style::Quote)) {
            @let stretch = paragraphs(&prose.slice(runs[0].span.start..runs[runs.len() - 1].span.end));
            @if runs[0].has(&Style::Quote) { blockquote { (stretch) } } @else { (stretch) }
        }
        @for picture in &prose.pictures {
            figure.picture {
                (pictures::place(picture.number))
                @if !picture.caption.is_empty() { figcaption { (self::prose(&picture.caption)) } }
            }
        }
    }
}

fn paragraphs(prose: &Prose) -> Markup {
    let parts = prose.text().split_inclusive("\n\n").scan(0, |end, part| {
        let start = std::mem::replace(end, *end + part.len());
        Some(prose.slice(start..*end).trimmed())
    });
    html! { @for part in parts.filter(|part| !part.is_empty()) { p.prose dir="auto" { (inline(&part)) } } }
}

/// With no paragraphs or quotes. A spoiler is a checkbox's label, and so opens on a tap with no script.
pub(super) fn inline(prose: &Prose) -> Markup {
    html! {
        @for runs in prose.runs().chunk_by(|one, next| one.has(&Style::Spoiler) == next.has(&Style::Spoiler)) {
            @let inner = html! { @for runs in runs.chunk_by(|one, next| one.link() == next.link()) { (linked(runs)) } };
            @if runs[0].has(&Style::Spoiler) {
                label.spoiler { input type="checkbox"; span { (inner) } }
            } @else {
                (inner)
            }
        }
    }
}

/// A restored backup can hold any address, so its scheme is checked here too.
fn linked(runs: &[Run]) -> Markup {
    let inner = html! { @for run in runs { (styled(run)) } };
    match runs[0].link().filter(|url| url.starts_with("http://") || url.starts_with("https://")) {
        Some(url) => html! { a href=(url) rel="noreferrer nofollow" { (inner) } },
        None => inner,
    }
}

fn styled(run: &Run) -> Markup {
    run.styles.iter().fold(html! { (run.text) }, |inner, style| match style {
        Style::Bold => html! { b { (inner) } },
        Style::Italic => html! { i { (inner) } },
        Style::Underline => html! { u { (inner) } },
        Style::Strike => html! { s { (inner) } },
        Style::Spoiler | Style::Quote | Style::Link(_) => inner,
    })
}
