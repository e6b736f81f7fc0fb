//! When a computer's character writes, and what goes into a post.

use super::{Author, moments};
use crate::{
    campaign::{ComputerPapers, PostKind},
    rules::{Event, Exit, Fact, Fate, Part, Seat, Seats, Step, Viewer},
    view::{
        Scene,
        narration::{circumstances::Circumstances, cue::Cue},
    },
};

/// A post or last words that have come due.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Occasion {
    pub(crate) seat: Seat,
    pub(crate) kind: PostKind,
    /// How much of the history its writer has lived through.
    known: usize,
}

/// Those that the events from `fresh` on have brought, in order. `since` is the step before these events.
/// A fate that was one side's secret has its last words when everyone learns of it.
pub(crate) fn occasions(scene: Scene, history: &[Event], fresh: usize, since: Option<Step>) -> Vec<Occasion> {
    let writers = if scene.campaign.silent_computers { Seats::NONE } else { scene.table.computers() };
    let mut occasions = Vec::new();
    for (place, event) in history.iter().enumerate() {
        let was_public = place < fresh && since.is_some_and(|since| event.secrecy.admits(Viewer::Public, since));
        match event.fact {
            _ if was_public || !scene.game.may_see(Viewer::Public, event) => {}
            Fact::Left { seat, .. } if writers.contains(seat) => {
                occasions.push(Occasion { seat, kind: PostKind::LastWords, known: place + 1 })
            }
            Fact::Opened { step } if step.is_posts() => {
                // The war's end is among the events of this step.
                let rest = history[place + 1..].iter().take_while(|next| !matches!(next.fact, Fact::Opened { .. }));
                let (kind, known) = (PostKind::Post(step.part()), place + 1 + rest.count());
                occasions.extend(writers.iter().map(|seat| Occasion { seat, kind, known }));
            }
            _ => {}
        }
    }
    occasions
}

impl Author<'_> {
    /// Writes nothing for the dead, nor in the part whose last word the character has already had.
    pub(crate) fn write(&mut self, occasion: Occasion, history: &[Event], papers: &mut ComputerPapers) {
        let Occasion { seat, kind, known } = occasion;
        let (mut step, mut left) = (Step::Creation, None);
        let mut lately = Vec::new();
        for event in &history[..known] {
            match event.fact {
                Fact::Opened { step: next } => step = next,
                Fact::Left { seat: gone, exit } if gone == seat => left = Some((step, exit)),
                fact if kind == PostKind::Post(step.part()) => lately.push(fact),
                _ => {}
            }
        }
        let circumstances = Circumstances::after(self.scene, &history[..known]);
        let remarks = match (kind, left) {
            (PostKind::Post(part), None) => self.post(seat, part, &lately, &circumstances, papers),
            (PostKind::Post(part), Some((step, exit))) if step.part() < part && exit.fate() != Fate::Dead => {
                let stem = if exit.fate() == Fate::Mad { "own-mad" } else { "own-outcast" };
                self.tell(Cue::new(stem, seat), &circumstances).map(impersonal).into_iter().collect()
            }
            (PostKind::LastWords, Some((step, exit))) => {
                let killer = history.iter().find_map(|event| match event.fact {
                    Fact::Murdered { killer, victim } if victim == Some(seat) => Some(killer),
                    _ => None,
                });
                self.last_words(Cue::new(last_stem(step, exit), seat).with(killer), exit, &circumstances, papers)
            }
            _ => Vec::new(),
        };
        remarks.into_iter().for_each(|(text, about)| papers.write(kind, text, about));
    }

    /// Neighbours at the table, and one writer's three posts, differ in length and order.
    fn post(
        &mut self,
        seat: Seat,
        part: Part,
        facts: &[Fact],
        circumstances: &Circumstances,
        papers: &ComputerPapers,
    ) -> Vec<(String, Seats)> {
        let turn = self.scene.campaign.flavour as usize % 4 + seat.index() + part as usize;
        let room = if part == Part::War || turn.is_multiple_of(2) { 2 } else { 1 };
        let moments = moments::of(self.scene, seat, facts, circumstances).into_iter();
        let said = moments.filter_map(|moment| {
            let text = moment.cues().find_map(|cue| self.tell(cue, circumstances))?;
            Some((moment, text))
        });
        let mut said: Vec<_> = said.take(room).collect();
        said.sort_by_key(|(moment, _)| moment.place);
        let grave = said.iter().any(|(moment, _)| moment.is_grave());
        let closes = said.is_empty() || (said.len() == 1 && !grave && turn % 4 == 1);
        let closing = closes.then(|| self.tell(Cue::new("own-closing", seat), circumstances)).flatten();
        let befell = said.into_iter().map(|(moment, text)| (text, moment.other.into())).collect();
        let [living, detail] =
            [&papers.living, &papers.detail].map(|thread| vec![impersonal(thread[part as usize].clone())]);
        let order = match part {
            // Nothing light follows a death.
            _ if grave => [living, detail, befell],
            Part::War => [befell, living, detail],
            _ => [living, befell, detail],
        };
        order.into_iter().flatten().chain(closing.map(impersonal)).collect()
    }

    fn last_words(
        &mut self,
        cue: Cue,
        exit: Exit,
        circumstances: &Circumstances,
        papers: &ComputerPapers,
    ) -> Vec<(String, Seats)> {
        let dead = exit.fate() == Fate::Dead;
        let general = match exit.fate() {
            Fate::Dead => "last-dead",
            Fate::Mad => "own-mad",
            Fate::Outcast => "last-unfeeling",
        };
        let said = [cue.stem, general].into_iter().find_map(|stem| self.tell(Cue { stem, ..cue }, circumstances));
        let sudden = matches!(exit, Exit::KilledInRear | Exit::Murdered) && said.is_some();
        let bequest = (dead && !sudden).then(|| impersonal(papers.bequest.clone()));
        said.map(|text| (text, cue.other)).into_iter().chain(bequest).collect()
    }
}

/// A remark that names nobody.
fn impersonal(text: String) -> (String, Seats) {
    (text, Seats::NONE)
}

fn last_stem(step: Step, exit: Exit) -> &'static str {
    match (exit, step) {
        (Exit::KilledInBattle, _) | (Exit::Succumbed, Step::Battle) => "last-battle",
        (Exit::Succumbed, Step::Prisoners) => "last-dead",
        (Exit::Succumbed, _) => "last-succumbed",
        (Exit::Starved, _) => "last-starved",
        (Exit::Shot, _) => "last-shot",
        (Exit::Executed, _) => "last-executed",
        (Exit::KilledInRear, _) => "last-rear",
        (Exit::Murdered, _) => "last-murdered",
        (Exit::Mad, _) => "last-mad",
        (Exit::Unfeeling, _) => "last-unfeeling",
        (Exit::Imprisoned, _) => "last-imprisoned",
    }
}
