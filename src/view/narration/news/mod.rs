//! Events as news: a sentence or two of prose, and under them a ledger of dice and changes.

mod beats;
mod chorus;
mod ledger;
mod passage;
mod peace;
mod remarks;
mod tallies;
mod war;

use std::ops::Range;

pub(crate) use self::passage::{Block, Passage};
use self::{
    beats::{Beat, BeatGroup, Theme},
    ledger::Ledger,
};
use super::{
    circumstances::{Circumstances, Experience},
    cue::Cue,
    deck::Deck,
    heirs::Encounters,
    lines::Line,
    voice::{self, Voice},
};
use crate::{
    campaign::{Remark, Remarks},
    rules::{Event, Fact, Game, Seats, Secrecy, Sentence, Step},
    view::{Html, Scene, say},
};

/// A game's history with a line dealt to each happening. Later events change no earlier line, so the chat and the book
/// read alike.
pub(crate) struct Script<'a> {
    scene: Scene<'a>,
    history: &'a [Event],
    /// By the place of the fact and the stem, in the order of places.
    lines: Vec<(usize, &'static str, Line)>,
    /// By the place of the fact, in their order.
    remarks: Vec<(usize, &'a Remark)>,
    encounters: Encounters,
}

/// Some beats of one step, and what is needed to choose their words.
struct Stretch<'a> {
    game: &'a Game,
    history: &'a [Event],
    step: Step,
    beats: Vec<Beat>,
}

impl<'a> Script<'a> {
    /// `history` is the whole game so far, or all that one viewer may see of it.
    pub(crate) fn with(scene: Scene<'a>, history: &'a [Event], remarks: &'a Remarks) -> Self {
        Self::dealt_from(&mut Deck::new(scene), scene, history, remarks.placed(history))
    }

    /// A game in which nobody has words of their own.
    #[cfg(test)]
    pub(crate) fn of(scene: Scene<'a>, history: &'a [Event]) -> Self {
        Self::dealt_from(&mut Deck::new(scene), scene, history, Vec::new())
    }

    /// Lines are dealt as if there were no remarks, so that neither writing nor erasing one moves any other line.
    pub(super) fn dealt_from(
        deck: &mut Deck,
        scene: Scene<'a>,
        history: &'a [Event],
        remarks: Vec<(usize, &'a Remark)>,
    ) -> Self {
        let encounters = Encounters::dealt_from(deck, scene, history);
        let mut script = Self { scene, history, lines: Vec::new(), remarks, encounters };
        let mut circumstances = Circumstances::new(scene);
        for places in steps(history) {
            let stretch = Stretch::of(scene.game, history, places.clone(), |_| false);
            let mut cues = Vec::new();
            for group in stretch.groups() {
                let whole = stretch.cues(&group);
                // The line of many goes to those of them who have no words of their own.
                let parts = script.set_apart(group);
                let rest = (parts.len() > 1).then(|| stretch.cues(&parts[0]).pop()).flatten();
                cues.extend(whole.into_iter().map(|(place, cue)| (place, cue, rest)));
            }
            cues.sort_by_key(|&(place, ..)| place);
            let mut cues = cues.into_iter().peekable();
            for place in places.clone() {
                let Event { fact, secrecy } = history[place];
                circumstances.note(fact);
                if is_rolled_together(fact) {
                    circumstances.add(Experience::Doomed, leavers(&history[place..places.end]));
                }
                let secret = if let Secrecy::UntilBattle(side) = secrecy { Some(side) } else { None };
                while let Some((_, cue, rest)) = cues.next_if(|&(own, ..)| own == place) {
                    let line = deck.deal_to(secret, &cue, &circumstances);
                    let line = line.filter(|line| rest.is_none_or(|(_, rest)| line.fits(&rest, &circumstances)));
                    script.lines.extend(line.map(|line| (rest.map_or(place, |rest| rest.0), cue.stem, line)));
                }
            }
        }
        script.lines.sort_by_key(|&(place, ..)| place);
        script
    }

    /// Tells the events at these places of the history, which lie within one step.
    /// A step's opening, the births, and a proposal or a call that awaits its answer get no passage.
    pub(crate) fn tell(&self, places: impl IntoIterator<Item = usize>) -> Vec<Passage> {
        let stretch = Stretch::of(self.scene.game, self.history, places, |place| self.remark(place).is_some());
        let groups = stretch.groups().into_iter().flat_map(|group| self.set_apart(group));
        groups.flat_map(|group| self.passages(&stretch, &group)).collect()
    }

    /// The places of each step's events.
    pub(crate) fn steps(&self) -> impl Iterator<Item = Range<usize>> + use<'a> {
        steps(self.history)
    }

    fn passages(&self, stretch: &Stretch, group: &BeatGroup) -> Vec<Passage> {
        let (scene, game) = (self.scene, self.scene.game);
        let (mut lines, mut prose, mut plain) = (Vec::new(), Vec::new(), Vec::new());
        let (cues, bare) = (stretch.cues(group), |voice, cue: &Cue| voice::say(scene, voice, cue.stem, cue));
        let mut quote = |prose: &mut Vec<Html>, remark: &Remark| {
            lines.push(Block::Told(Html::join(prose.drain(..), " ")));
            lines.push(Block::Remark(remark.speaker, remark.text.clone()));
        };
        let covering = |index: usize| cues.get(index).and_then(|&(place, _)| self.covering(group, place));
        let untold = |beat: &&Beat| Some((beat.place, remarks::untold(beat.fact)?, self.remark(beat.place)?));
        let mut untold = group.beats.iter().filter_map(untold).peekable();
        for index in 0..=cues.len() {
            let reached = |place: usize| cues.get(index).is_none_or(|next| place <= next.0);
            while let Some((_, cue, remark)) = untold.next_if(|it| reached(it.0)) {
                prose.push(bare(Voice::News, &cue));
                quote(&mut prose, remark);
            }
            let Some((place, cue)) = cues.get(index) else { break };
            let (covered, stated) = (covering(index), scene.words.has(cue.stem));
            match self.line(*place, cue.stem) {
                _ if covered.is_some() || scene.campaign.results_only => {
                    // One sentence has the name in bold.
                    let voice = if prose.is_empty() { Voice::News } else { Voice::Ledger };
                    prose.extend(stated.then(|| bare(voice, cue)));
                }
                Some(line) => prose.push(line.say(scene, Voice::News, cue)),
                // Rather than repeat itself, the narrator only states the fact.
                None => plain.extend(stated.then(|| bare(Voice::Ledger, cue))),
            }
            if let Some((_, remark)) = covered.filter(|own| covering(index + 1).is_none_or(|next| next.0 != own.0)) {
                quote(&mut prose, remark);
            }
        }
        let (heading, ledger) = Ledger { scene, words: scene.words, step: stretch.step }.of(group);
        let mut seats = group.beats.iter().fold(Seats::NONE, |seats, beat| seats | beat.seats());
        if let Theme::Victory(side) = group.theme {
            seats = seats | game.members(side).filter(|seat| game.commands(seat));
        }
        lines.push(Block::Told(Html::join(prose.into_iter().chain(heading), " ")));
        let ledger = plain.into_iter().chain(ledger).filter(|line| !line.is_empty());
        lines.extend(ledger.map(|line| Block::Told(say!(scene.words, "tell-ledger", line = line))));
        let mut passages = passage::pack(scene, lines, seats, group.secrecy);
        passages.extend(self.encounters.tell(scene, |place| group.beats.iter().any(|beat| beat.place == place)));
        passages
    }

    fn line(&self, place: usize, stem: &str) -> Option<Line> {
        let own = self.lines[self.lines.partition_point(|it| it.0 < place)..].iter().take_while(|it| it.0 == place);
        own.copied().find(|it| it.1 == stem).map(|(.., line)| line)
    }
}

impl<'a> Stretch<'a> {
    fn of(
        game: &'a Game,
        history: &'a [Event],
        places: impl IntoIterator<Item = usize>,
        remarked: impl Fn(usize) -> bool,
    ) -> Self {
        let mut places = places.into_iter().peekable();
        let so_far = places.peek().map_or(&[][..], |&first| &history[..=first]);
        let step = so_far.iter().rev().find_map(|event| match event.fact {
            Fact::Opened { step } => Some(step),
            _ => None,
        });
        let beats = beats::cut(places.map(|place| (place, history[place])), remarked);
        Self { game, history, step: step.unwrap_or(game.step()), beats }
    }

    fn groups(&self) -> Vec<BeatGroup<'_>> {
        let convicts = self.history.iter().filter(|_| self.step == Step::Rear).filter_map(|event| match event.fact {
            Fact::Sentenced { deserter, sentence: Sentence::Camp, .. } => Some(deserter),
            _ => None,
        });
        beats::weave(self.game, self.step, convicts.collect(), &self.beats)
    }

    /// What is to be said of a group, each with the place of its fact.
    fn cues(&self, group: &BeatGroup) -> Vec<(usize, Cue)> {
        if let Some(cues) = self.chorus(group) {
            return cues;
        }
        let previous = [None].into_iter().chain(group.beats.iter().map(|beat| Some(beat.fact)));
        let cues = group.beats.iter().zip(previous).flat_map(|(beat, previous)| {
            let cues = self.in_peace(beat, previous).or_else(|| self.at_war(beat, previous));
            cues.into_iter().flatten().map(|cue| (beat.place, cue))
        });
        cues.collect()
    }
}

fn steps(history: &[Event]) -> impl Iterator<Item = Range<usize>> {
    let steps = history.chunk_by(|_, next| !matches!(next.fact, Fact::Opened { .. }));
    steps.scan(0, |end, step| Some(std::mem::replace(end, *end + step.len())..*end))
}

/// One command brings all such facts of a step, with the exits that follow from them.
fn is_rolled_together(fact: Fact) -> bool {
    matches!(fact, Fact::Lived { .. } | Fact::Fortune { .. } | Fact::Rear { .. } | Fact::Aftermath { .. })
}

fn leavers(events: &[Event]) -> Seats {
    events.iter().filter_map(|event| if let Fact::Left { seat, .. } = event.fact { Some(seat) } else { None }).collect()
}
