//! Events as news: a sentence or two of prose, and under them a ledger of dice and changes.

mod beats;
mod chorus;
mod ledger;
mod peace;
mod tallies;
mod war;

use std::ops::Range;

use self::{
    beats::{Beat, BeatGroup, Theme},
    ledger::Ledger,
};
use super::{
    circumstances::{Circumstances, Experience},
    cue::Cue,
    deck::Deck,
    lines::Line,
    voice::{self, Voice},
};
use crate::{
    rules::{Event, Fact, Game, Seats, Secrecy, Sentence, Step},
    view::{Html, Scene, say},
};

/// One happening with its dice and the changes that it caused. It fits a message.
#[derive(Clone, Debug)]
pub(crate) struct Passage {
    pub(crate) text: Html,
    /// The characters whose own news this is.
    pub(crate) seats: Seats,
    pub(crate) secrecy: Secrecy,
}

/// A game's history with a line dealt to each happening. Later events change no earlier line, so the chat and the book
/// read alike.
pub(crate) struct Script<'a> {
    scene: Scene<'a>,
    history: &'a [Event],
    /// By the place of the fact and the stem, in the order of places.
    lines: Vec<(usize, &'static str, Line)>,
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
    pub(crate) fn of(scene: Scene<'a>, history: &'a [Event]) -> Self {
        Self::dealt_from(&mut Deck::new(scene), scene, history)
    }

    pub(super) fn dealt_from(deck: &mut Deck, scene: Scene<'a>, history: &'a [Event]) -> Self {
        let (mut lines, mut circumstances) = (Vec::new(), Circumstances::new(scene));
        for places in steps(history) {
            let stretch = Stretch::of(scene.game, history, places.clone());
            let mut cues: Vec<_> = stretch.groups().iter().flat_map(|group| stretch.cues(group)).collect();
            cues.sort_by_key(|&(place, _)| place);
            let mut cues = cues.into_iter().peekable();
            for place in places.clone() {
                let Event { fact, secrecy } = history[place];
                circumstances.note(fact);
                if is_rolled_together(fact) {
                    circumstances.add(Experience::Doomed, leavers(&history[place..places.end]));
                }
                let secret = if let Secrecy::UntilBattle(side) = secrecy { Some(side) } else { None };
                while let Some((_, cue)) = cues.next_if(|&(own, _)| own == place) {
                    lines.extend(deck.deal_to(secret, &cue, &circumstances).map(|line| (place, cue.stem, line)));
                }
            }
        }
        Self { scene, history, lines }
    }

    /// Tells the events at these places of the history, which lie within one step.
    /// A step's opening, the births, and a proposal or a call that awaits its answer get no passage.
    pub(crate) fn tell(&self, places: impl IntoIterator<Item = usize>) -> Vec<Passage> {
        let stretch = Stretch::of(self.scene.game, self.history, places);
        stretch.groups().iter().flat_map(|group| self.passages(&stretch, group)).collect()
    }

    /// The places of each step's events.
    pub(crate) fn steps(&self) -> impl Iterator<Item = Range<usize>> + use<'a> {
        steps(self.history)
    }

    fn passages(&self, stretch: &Stretch, group: &BeatGroup) -> Vec<Passage> {
        let (scene, game) = (self.scene, self.scene.game);
        let (mut prose, mut plain) = (Vec::new(), Vec::new());
        for (place, cue) in stretch.cues(group) {
            match self.line(place, cue.stem) {
                Some(line) => prose.push(line.say(scene, Voice::News, &cue)),
                // Rather than repeat itself, the narrator only states the fact.
                None if scene.words.has(cue.stem) => plain.push(voice::say(scene, Voice::Ledger, cue.stem, &cue)),
                None => {}
            }
        }
        let (heading, ledger) = Ledger { scene, words: scene.words, step: stretch.step }.of(group);
        let mut seats = group.beats.iter().fold(Seats::NONE, |seats, beat| seats | beat.seats());
        if let Theme::Victory(side) = group.theme {
            seats = seats | game.members(side).filter(|seat| game.commands(seat));
        }
        let mut texts = vec![Html::join(prose.into_iter().chain(heading), " ")];
        for line in plain.into_iter().chain(ledger).filter(|line| !line.is_empty()) {
            let line = say!(scene.words, "tell-ledger", line = line);
            // A long ledger runs on in another passage.
            match texts.last_mut().map(|last| (Html::lines([last.clone(), line.clone()]), last)) {
                Some((longer, last)) if longer.leaves_room() => *last = longer,
                _ => texts.push(line),
            }
        }
        let texts = texts.into_iter().filter(|text| !text.is_empty());
        texts.map(|text| Passage { text, seats, secrecy: group.secrecy }).collect()
    }

    fn line(&self, place: usize, stem: &str) -> Option<Line> {
        let own = self.lines[self.lines.partition_point(|it| it.0 < place)..].iter().take_while(|it| it.0 == place);
        own.copied().find(|it| it.1 == stem).map(|(.., line)| line)
    }
}

impl<'a> Stretch<'a> {
    fn of(game: &'a Game, history: &'a [Event], places: impl IntoIterator<Item = usize>) -> Self {
        let mut places = places.into_iter().peekable();
        let so_far = places.peek().map_or(&[][..], |&first| &history[..=first]);
        let step = so_far.iter().rev().find_map(|event| match event.fact {
            Fact::Opened { step } => Some(step),
            _ => None,
        });
        let beats = beats::cut(places.map(|place| (place, history[place])));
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
