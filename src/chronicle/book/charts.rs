//! Charts, as inline SVG: a character's stats over time, and both sides' Victory.

use maud::{Markup, html};

use super::{
    BookChapter,
    reading::{ArchiveView, colours},
};
use crate::{
    rules::{BySide, Fact, Seat, Side, Stat, Stats, Step},
    view::{Words, plain},
};

/// The steps at which a chart of stats has a point. The preparations share one: outsiders cannot tell them apart.
const MOMENTS: [Step; 13] = [
    Step::Creation,
    Step::LifeBefore,
    Step::Fortune,
    Step::PostsBefore,
    Step::Election,
    Step::Plan,
    Step::Battle,
    Step::Rear,
    Step::Prisoners,
    Step::PostsWar,
    Step::LifeAfter,
    Step::Aftermath,
    Step::PostsAfter,
];

/// Maps values from `low` to `high` onto heights from `bottom` up to `top`.
struct Scale {
    low: i32,
    high: i32,
    bottom: i32,
    top: i32,
}

impl Scale {
    fn stretched_over<'a>(self, values: impl IntoIterator<Item = &'a i32>) -> Self {
        let (low, high) = values.into_iter().fold((self.low, self.high), |(low, high), &v| (low.min(v), high.max(v)));
        Self { low, high, ..self }
    }

    fn y(&self, value: i32) -> i32 {
        self.bottom - (value - self.low) * (self.bottom - self.top) / (self.high - self.low)
    }

    fn points(&self, values: &[i32], x: impl Fn(usize) -> usize) -> String {
        values.iter().enumerate().map(|(place, &value)| format!("{},{} ", x(place), self.y(value))).collect()
    }
}

/// The character's stats at each moment so far, up to the one at which they left play.
pub(super) fn course(reading: &ArchiveView, who: Seat) -> Vec<Stats> {
    let (mut course, mut stats) = (Vec::new(), Stats::default());
    for (step, events) in reading.steps() {
        let mut left = false;
        for event in events {
            match event.fact {
                Fact::Born { seat, stats: rolled, .. } if seat == who => stats = rolled,
                Fact::Changed { seat, stat, to, .. } if seat == who => stats[stat] = to,
                Fact::Left { seat, .. } if seat == who => left = true,
                _ => {}
            }
        }
        course.truncate(MOMENTS.partition_point(|&moment| moment <= step) - 1);
        course.push(stats);
        if left {
            break;
        }
    }
    course
}

pub(super) fn stats(reading: &ArchiveView, seat: Seat) -> Markup {
    let course = course(reading, seat);
    html! {
        .stats.(reading.colours(seat)) {
            @for stat in Stat::ALL {
                (stat_chart(reading.scene.words, stat, &course.iter().map(|stats| stats[stat]).collect::<Vec<_>>()))
            }
        }
    }
}

fn stat_chart(words: Words, stat: Stat, values: &[i32]) -> Markup {
    let (Some(&first), Some(&last)) = (values.first(), values.last()) else { return html! {} };
    let x = |moment: usize| 8 + 20 * moment;
    let scale =
        Scale { low: stat.threshold(), high: stat.threshold() + 20, bottom: 100, top: 8 }.stretched_over(values);
    let moment = |step| MOMENTS.partition_point(|&moment| moment < step);
    let (war, peace) = (x(moment(Step::PostsBefore)), x(moment(Step::PostsWar)));
    let spoken: Vec<_> = values.iter().map(|&value| number(words, value)).collect();
    html! {
        figure {
            figcaption { span { (words.stat(stat)) } " " b { (plain!(words, "book-course", from = first, to = last)) } }
            svg viewBox="0 0 256 108" role="img" aria-label=(spoken.join(", ")) {
                rect.wartime x=(war) width=(peace - war) height="108" {}
                path.threshold d={ "M0 " (scale.y(stat.threshold())) "H256" } {}
                polyline points=(scale.points(values, x)) {}
                circle.fatal[last <= stat.threshold()] cx=(x(values.len() - 1)) cy=(scale.y(last)) r="6" {}
            }
        }
    }
}

/// A side's Victory at the start and after each step that can move it, as far as the viewer knows.
pub(super) fn scores(reading: &ArchiveView, side: Side) -> Vec<i32> {
    let is_known = reading.scene.game.victory_seen(reading.viewer, side).is_some();
    let after = |last: Step| {
        let events = reading.steps().take_while(|&(step, _)| step <= last).flat_map(|(_, events)| events);
        events.fold(0, |score, event| match event.fact {
            Fact::Victory { side: scored, to, .. } if scored == side => to,
            _ => score,
        })
    };
    let war = [(Step::Plan, Step::Tribunal), (Step::Battle, Step::Battle), (Step::Prisoners, Step::Prisoners)];
    let war = war.into_iter().filter(|&(first, _)| is_known && reading.has_reached(first));
    [0, after(Step::LifeBefore)].into_iter().chain(war.map(|(_, last)| after(last))).collect()
}

pub(super) fn victory(reading: &ArchiveView) -> Option<BookChapter> {
    if !reading.has_reached(Step::Election) {
        return None;
    }
    let (scene, words) = (reading.scene, reading.scene.words);
    let scores = BySide::from_fn(|side| scores(reading, side));
    let outcome = reading.facts().find_map(|fact| match fact {
        Fact::WarEnded { winner: Some(side), .. } => Some(plain!(words, "book-winner", side = scene.side(side))),
        Fact::WarEnded { winner: None, .. } => Some(plain!(words, "book-draw")),
        _ => None,
    });
    let body = html! {
        figure.victory {
            (victory_chart(words, &scores))
            figcaption {
                @for side in Side::BOTH {
                    @let total = scene.game.victory_seen(reading.viewer, side);
                    p.(colours(side)) {
                        svg viewBox="0 0 30 10" aria-hidden="true" { polyline points="0,5 30,5" {} }
                        bdi { (scene.side_name(side)) } " "
                        b { (total.map_or_else(|| plain!(words, "book-score-hidden"), |total| number(words, total))) }
                    }
                }
            }
        }
        @if let Some(outcome) = outcome { p.outcome { (outcome) } }
    };
    Some(BookChapter { anchor: "victory", title: plain!(words, "book-victory"), body })
}

fn victory_chart(words: Words, scores: &BySide<Vec<i32>>) -> Markup {
    let x = |column: usize| 32 + 84 * column;
    let scale = Scale { low: 0, high: 10, bottom: 170, top: 24 }.stretched_over(scores.a.iter().chain(&scores.b));
    let columns = [plain!(words, "book-score-start"), plain!(words, "book-score-bonds")];
    let steps = [Step::Tribunal, Step::Battle, Step::Prisoners].map(|step| plain!(words, "step", step = step));
    html! {
        svg viewBox="0 0 400 220" {
            @for (column, label) in columns.iter().chain(&steps).enumerate() {
                path.grid d={ "M" (x(column)) " 8V196" } {}
                text x=(x(column)) y="213" { (label) }
            }
            path.grid d={ "M8 " (scale.y(0)) "H392" } {}
            @for side in Side::BOTH {
                g.(colours(side)) {
                    polyline points=(scale.points(&scores[side], x)) {}
                    @for (column, &score) in scores[side].iter().enumerate().skip(1) {
                        // The leader's number goes above its point and the other's below, so the two never meet.
                        @let rival = scores[side.enemy()].get(column);
                        @let leads = rival.is_none_or(|&rival| score > rival || (score == rival && side == Side::A));
                        circle cx=(x(column)) cy=(scale.y(score)) r="3.5" {}
                        text.score x=(x(column)) y=(scale.y(score) + if leads { -9 } else { 19 }) { (number(words, score)) }
                    }
                }
            }
        }
    }
}

fn number(words: Words, value: i32) -> String {
    plain!(words, "book-number", value = value)
}
