//! The families: their lines across the wars, and what each heir has from the last one.

use maud::{Markup, html};

use super::{
    BookChapter, cast,
    reading::{ArchiveView, colours},
};
use crate::{
    campaign::{Forebear, Lineage, PastWar},
    rules::{Exit, Fate, Seat, Side, Step},
    view::{Words, narration, plain},
};

/// One column of the drawing.
struct Column<'a> {
    generation: u16,
    title: &'a str,
    outcome: String,
}

/// A family, from its oldest known character to the one at this seat.
struct Line<'a> {
    seat: Seat,
    links: Vec<Link<'a>>,
    /// The oldest was an heir too, of a war that is not drawn.
    goes_on: bool,
}

/// A character in a line.
struct Link<'a> {
    mark: Mark,
    /// None for this war's, and for one who is not named.
    forebear: Option<&'a Forebear>,
    side: Option<Side>,
}

#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Survived,
    Gone(Fate),
    InPlay,
    Withheld,
}

/// None in a first generation.
pub(super) fn chapter(reading: &ArchiveView) -> Option<BookChapter> {
    let (lineage, words) = (reading.scene.campaign.lineage.as_ref()?, reading.scene.words);
    let wars = wars(reading.ancestry(), lineage);
    let columns = columns(reading, lineage, &wars);
    let lines: Vec<Line> = reading.everyone().map(|seat| line(reading, &wars, seat)).collect();
    let body = html! {
        ol.wars {
            @for war in &columns {
                li { b { (war.generation) } span { bdi { (war.title) } " " span.note { "· " bdi { (war.outcome) } } } }
            }
        }
        (drawing(reading, &columns, &lines))
        @for line in &lines { (heir(reading, &columns, line)) }
    };
    Some(BookChapter { anchor: "families", title: plain!(words, "book-families"), body })
}

/// The last war and those that it followed, the latest first, as far as the club still has them.
fn wars<'a>(ancestry: &'a [PastWar], lineage: &Lineage) -> Vec<&'a PastWar> {
    let find = |id| ancestry.iter().find(|war| war.id == id);
    let wars = std::iter::successors(find(lineage.war), |war| find(war.follows?));
    wars.take(ancestry.len()).collect()
}

/// The oldest first. The last war is read from the game's own copy, which outlasts the club.
fn columns<'a>(reading: &ArchiveView<'a>, lineage: &'a Lineage, wars: &[&'a PastWar]) -> Vec<Column<'a>> {
    let (words, campaign) = (reading.scene.words, reading.scene.campaign);
    let outcome = |winner: Option<&str>| match winner {
        Some(side) => plain!(words, "book-families-won", side = side),
        None => plain!(words, "book-families-drawn"),
    };
    let sides = wars.first().map_or(&campaign.war.sides, |last| &last.war.sides);
    let latest = [
        (campaign.war.title.as_str(), plain!(words, "book-families-this-war")),
        (lineage.title.as_str(), outcome(lineage.winner.map(|side| sides[side].as_str()))),
    ];
    let older = (wars.iter().skip(1))
        .map(|past| (past.war.title.as_str(), outcome(past.winner.map(|side| past.war.sides[side].as_str()))));
    let numbered = latest.into_iter().chain(older).zip((1..=lineage.generation).rev());
    let mut columns: Vec<_> =
        numbered.map(|((title, outcome), generation)| Column { generation, title, outcome }).collect();
    columns.reverse();
    columns
}

fn line<'a>(reading: &ArchiveView<'a>, wars: &[&'a PastWar], seat: Seat) -> Line<'a> {
    let mark = |exit: Option<Exit>, otherwise| exit.map_or(otherwise, |exit| Mark::Gone(exit.fate()));
    let named =
        |it: &'a Forebear| Link { mark: mark(it.exit, Mark::Survived), forebear: Some(it), side: Some(it.side) };
    let own = mark(reading.sheet(seat).exit, if reading.is_over() { Mark::Survived } else { Mark::InPlay });
    let mut links = vec![Link { mark: own, forebear: None, side: Some(reading.scene.game[seat].side()) }];
    let descent = reading.scene.campaign.descent(seat);
    links.extend(descent.map(|(_, parent)| named(parent)));
    let mut family = descent.map(|(heir, _)| heir.family);
    for (back, war) in wars.iter().enumerate() {
        let character = family.and_then(|family| war.characters.get(family.index()));
        links.extend(character.filter(|_| back > 0).map(|character| match character.forebear.withheld {
            true => Link { mark: Mark::Withheld, forebear: None, side: None },
            false => named(&character.forebear),
        }));
        family = character.and_then(|character| character.heir.as_ref()).map(|heir| heir.family);
    }
    links.reverse();
    Line { seat, links, goes_on: family.is_some() && !wars.is_empty() }
}

/// A row for each family and a column for each war. Names would not fit a phone, so they are under each heir.
fn drawing(reading: &ArchiveView, columns: &[Column], lines: &[Line]) -> Markup {
    let words = reading.scene.words;
    let drawn = |mark: &Mark| lines.iter().flat_map(|line| &line.links).any(|link| link.mark == *mark);
    html! {
        table.lineage {
            thead { tr { @for war in columns { th scope="col" { (war.generation) } } td.heir {} } }
            tbody {
                @for Line { seat, links, goes_on } in lines {
                    tr {
                        @for _ in links.len()..columns.len() { td {} }
                        @for (place, link) in links.iter().enumerate() {
                            td { .link.from[place > 0 || *goes_on].to[place + 1 < links.len()] { (sign(words, link.mark, link.side)) } }
                        }
                        th.heir.(reading.colours(*seat)) scope="row" { (reading.name(*seat)) }
                    }
                }
            }
        }
        ul.marks.note {
            @for mark in Mark::ALL.into_iter().filter(drawn) { li { (sign(words, mark, None)) (mark.meaning(words)) } }
        }
        p.note { (plain!(words, "book-families-key")) }
    }
}

/// Like a story, the keepsake and the line are drafts until Creation closes.
fn heir(reading: &ArchiveView, columns: &[Column], Line { seat, links, .. }: &Line) -> Markup {
    let (scene, words) = (reading.scene, reading.scene.words);
    let Some((heir, _)) = scene.campaign.descent(*seat) else { return html! {} };
    let settled = reading.has_reached(Step::LifeBefore);
    let ancestors = links.iter().rev().zip(columns.iter().rev()).skip(1).rev();
    html! {
        article.family.post.(reading.colours(*seat)) {
            (cast::header(reading, *seat, &html! { p.note { bdi { (narration::descent(scene, *seat).unwrap_or_default()) } } }))
            ol.forebears {
                @for (link, war) in ancestors {
                    li {
                        b { (war.generation) }
                        (sign(words, link.mark, link.side))
                        @match link.forebear {
                            Some(it) => span { bdi { (it.name) } " " span.note { "· " (narration::past_fate(words, it)) } },
                            None => span.note { (link.mark.meaning(words)) },
                        }
                    }
                }
            }
            @if settled {
                p.keepsake { span.note { (plain!(words, "book-keepsake")) } " " bdi { (heir.keepsake.text) } }
                @if let Some(line) = &heir.line { blockquote { bdi { (line.text) } } }
            }
        }
    }
}

fn sign(words: Words, mark: Mark, side: Option<Side>) -> Markup {
    html! {
        svg.mark.full[mark == Mark::Survived].(side.map_or("", colours)) viewBox="0 0 12 12" role="img" aria-label=(mark.meaning(words)) {
            path d=(mark.path()) {}
        }
    }
}

impl Mark {
    const ALL: [Self; 6] = [
        Self::Survived,
        Self::Gone(Fate::Dead),
        Self::Gone(Fate::Mad),
        Self::Gone(Fate::Outcast),
        Self::InPlay,
        Self::Withheld,
    ];

    /// They differ in shape, so that they need no colour.
    fn path(self) -> &'static str {
        match self {
            Self::Survived | Self::InPlay => "M2 6a4 4 0 1 0 8 0a4 4 0 1 0-8 0",
            Self::Gone(Fate::Dead) => "M2 2l8 8M10 2l-8 8",
            Self::Gone(Fate::Mad) => "M6 2l4.5 8h-9z",
            Self::Gone(Fate::Outcast) => "M2 2h8v8h-8z",
            Self::Withheld => "M6 3v6",
        }
    }

    fn meaning(self, words: Words) -> String {
        let mark = match self {
            Self::Survived => "survived",
            Self::Gone(Fate::Dead) => "dead",
            Self::Gone(Fate::Mad) => "mad",
            Self::Gone(Fate::Outcast) => "outcast",
            Self::InPlay => "in-play",
            Self::Withheld => "withheld",
        };
        plain!(words, "book-families-mark", mark = mark)
    }
}
