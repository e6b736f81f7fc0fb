//! The dossier's layout, as SVG: everything but the paper and the photo.

use maud::{Markup, html};

use super::lettering::{Face, TextLine};
use crate::{
    chronicle::{portrait, silhouette::silhouette},
    rules::{Exit, Seat, Sheet, Stat, Step, Viewer},
    view::{Scene, narration, plain},
};

pub(super) const WIDTH: u32 = 1080;
pub(super) const HEIGHT: u32 = 760;
pub(super) const PAPER: [u8; 3] = [0xee, 0xe6, 0xd3];
pub(super) const PHOTO: Placement = Placement { x: LEFT, y: 180.0, scale: 0.7 };

pub(super) const INK: &str = "#26221d";
pub(super) const FADED: &str = "#6f6553";
pub(super) const RULING: &str = "#c4b89e";
const RED: &str = "#9c2a22";
const BLUE: &str = "#2c4a7c";

const LEFT: f32 = 56.0;
const RIGHT: f32 = WIDTH as f32 - LEFT;
/// Where the entries begin, right of the photo.
const COLUMN: f32 = 436.0;
const ENTRY: f32 = RIGHT - COLUMN;
/// A gauge has a notch for each point between a stat's threshold and its ceiling, short ones below zero.
const NOTCHES: i32 = 20;

pub(super) struct Placement {
    pub(super) x: f32,
    pub(super) y: f32,
    pub(super) scale: f32,
}

pub(super) struct Form<'a> {
    scene: Scene<'a>,
    seat: Seat,
    sheet: Sheet,
    has_photo: bool,
}

impl<'a> Form<'a> {
    pub(super) fn of(scene: Scene<'a>, viewer: Viewer, seat: Seat, has_photo: bool) -> Self {
        Self { scene, seat, sheet: scene.game.sheet(viewer, seat), has_photo }
    }

    /// The lowest first. Each depends on as little as it can, so that it recurs in other dossiers.
    pub(super) fn parts(&self) -> Vec<Markup> {
        let Self { scene, seat, .. } = *self;
        let mut parts = vec![self.blank(), self.heading(), self.title(), self.photo(), self.name()];
        parts.push(fitted(scene.side_name(scene.game[seat].side()), Face::Typed, COLUMN, 354.0, ENTRY, 34.0));
        parts.extend(stat_lines().map(|(stat, y)| self.stat(stat, y)));
        parts.push(fitted(&self.notes(), Face::Typed, COLUMN, 692.0, ENTRY, 28.0));
        parts.extend((self.sheet.exit.is_some() || scene.game.step() == Step::Over).then(|| self.stamp()));
        parts
    }

    fn blank(&self) -> Markup {
        let words = self.scene.words;
        html! {
            rect x="20" y="20" width=(WIDTH - 40) height=(HEIGHT - 40) fill="none" stroke=(RULING) stroke-width="2" {}
            (rule(LEFT, 148.0, 4.0, INK))
            (rule(LEFT, 155.0, 1.0, INK))
            (field(&plain!(words, "dossier-name"), 196.0, 284.0))
            (field(&plain!(words, "dossier-side"), 314.0, 366.0))
            @for (stat, y) in stat_lines() { (fitted(&words.stat(stat), Face::Print, COLUMN, y, 225.0, 32.0)) }
            (field(&plain!(words, "dossier-notes"), 654.0, 704.0))
        }
    }

    fn heading(&self) -> Markup {
        let Scene { words, campaign, table, .. } = self.scene;
        let heading = plain!(words, "dossier-heading", number = self.seat.number() + 1);
        html! {
            g letter-spacing="4" { (TextLine::new(&heading, Face::Heading).at(LEFT, 88.0, 42.0)) }
            @if table[self.seat].user().is_none() && campaign.player_of(self.seat).is_none() {
                g fill=(FADED) text-anchor="end" {
                    (TextLine::new(&plain!(words, "dossier-computer"), Face::Print).at(RIGHT, 84.0, 24.0))
                }
            }
        }
    }

    fn title(&self) -> Markup {
        let title = &self.scene.campaign.war.title;
        html! { g fill=(FADED) { (fitted(title, Face::Print, LEFT, 130.0, RIGHT - LEFT, 28.0)) } }
    }

    fn photo(&self) -> Markup {
        let (width, height) = (portrait::WIDTH, portrait::HEIGHT);
        html! {
            g transform={ "translate(" (PHOTO.x) " " (PHOTO.y) ") scale(" (PHOTO.scale) ")" } {
                @if !self.has_photo { (silhouette(self.scene.gender(self.seat), self.seat)) }
                rect width=(width) height=(height) fill="none" stroke=(INK) stroke-width="3" {}
                @for (x, y, turn) in [(0, 0, 0), (width, 0, 90), (width, height, 180), (0, height, 270)] {
                    path d="M-8-8h56L-8 48Z" fill=(FADED) transform={ "translate(" (x) " " (y) ") rotate(" (turn) ")" } {}
                }
            }
        }
    }

    fn name(&self) -> Markup {
        let name = TextLine::new(self.scene.name(self.seat), Face::Typed);
        let size = name.size_within(ENTRY, 58.0);
        if size >= 38.0 {
            return name.at(COLUMN, 266.0, size);
        }
        let [first, second] = name.halves();
        let size = first.size_within(ENTRY, second.size_within(ENTRY, 36.0));
        html! { (first.at(COLUMN, 234.0, size)) (second.at(COLUMN, 272.0, size)) }
    }

    fn stat(&self, stat: Stat, y: f32) -> Markup {
        let margin = self.sheet.stats.margin(stat);
        let value =
            TextLine::new(&plain!(self.scene.words, "dossier-value", value = self.sheet.stats[stat]), Face::Typed);
        html! {
            @for notch in 0..NOTCHES {
                @let height = if stat.threshold() + notch < 0 { 14.0 } else { 26.0 };
                rect x=(COLUMN + 240.0 + 13.0 * notch as f32) y=(y + 2.0 - height) width="8" height=(height)
                    fill=(if notch < margin { INK } else { RULING }) {}
            }
            g text-anchor="end" fill=(if margin > 0 { INK } else { RED }) {
                (value.at(RIGHT, y + 3.0, value.size_within(82.0, 44.0)))
            }
        }
    }

    fn notes(&self) -> String {
        let Self { scene, seat, sheet, .. } = *self;
        match sheet.exit {
            Some(exit) => narration::fate(scene, seat, exit),
            None if scene.game[seat].turncoat => plain!(scene.words, "dossier-turncoat", gender = scene.gender(seat)),
            None if sheet.commands => plain!(scene.words, "dossier-commander"),
            None => String::new(),
        }
    }

    fn stamp(&self) -> Markup {
        let (words, gender) = (self.scene.words, self.scene.gender(self.seat));
        let (word, colour) = match self.sheet.exit.map(Exit::fate) {
            Some(fate) => (plain!(words, "dossier-stamp", fate = fate, gender = gender), RED),
            None => (plain!(words, "dossier-survived", gender = gender), BLUE),
        };
        let word = TextLine::new(&word, Face::Heading);
        let size = word.size_within(290.0, 56.0);
        let half = word.ems() * size / 2.0 + 26.0;
        let [red, green, blue] = PAPER;
        html! {
            g transform="translate(226 646) rotate(-8)" fill=(colour) text-anchor="middle" {
                rect x=(-half) y="-48" width=(2.0 * half) height="96" rx="8" stroke=(colour) stroke-width="6"
                    fill={ "rgb(" (red) "," (green) "," (blue) ")" } fill-opacity="0.7" {}
                rect x=(9.0 - half) y="-39" width=(2.0 * half - 18.0) height="78" rx="3" stroke=(colour) stroke-width="2"
                    fill="none" {}
                (word.at(0.0, size * 0.36, size))
            }
        }
    }
}

/// An SVG of the card's size.
pub(super) fn document(parts: Markup) -> String {
    html! { svg xmlns="http://www.w3.org/2000/svg" width=(WIDTH) height=(HEIGHT) fill=(INK) { (parts) } }.into_string()
}

fn stat_lines() -> impl Iterator<Item = (Stat, f32)> {
    Stat::ALL.into_iter().zip([428.0, 485.0, 542.0, 599.0])
}

/// A printed label, and the ruled line to type on.
fn field(label: &str, y: f32, ruled: f32) -> Markup {
    html! {
        g fill=(FADED) { (TextLine::new(label, Face::Print).at(COLUMN, y, 22.0)) }
        (rule(COLUMN, ruled, 2.0, RULING))
    }
}

fn rule(from: f32, y: f32, weight: f32, colour: &str) -> Markup {
    html! { rect x=(from) y=(y) width=(RIGHT - from) height=(weight) fill=(colour) {} }
}

pub(super) fn fitted(text: &str, face: Face, x: f32, y: f32, width: f32, size: f32) -> Markup {
    let line = TextLine::new(text, face);
    line.at(x, y, line.size_within(width, size))
}
