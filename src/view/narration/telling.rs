//! The shape of a passage: what happened, in prose, and under it the ledger of dice and changes.

use std::{
    cell::{OnceCell, RefCell},
    collections::HashMap,
};

use super::{
    Passage,
    beats::{Beat, BeatGroup, StatChange, Theme},
    voice::{Speaker, Voice},
};
use crate::{
    rules::{Event, Fact, Part, Roll, Seat, Seats},
    view::{Html, Scene, Words, say, words::Arguments},
};

#[derive(Default)]
pub(super) struct Telling {
    pub(super) prose: Html,
    pub(super) ledger: Vec<Html>,
}

impl Telling {
    pub(super) fn then(mut self, next: Self) -> Self {
        self.ledger.extend(next.ledger);
        Self { prose: Html::join([self.prose, next.prose], " "), ledger: self.ledger }
    }
}

impl From<Html> for Telling {
    fn from(prose: Html) -> Self {
        Self { prose, ledger: Vec::new() }
    }
}

pub(super) struct Narrator<'a> {
    pub(super) scene: Scene<'a>,
    pub(super) words: Words,
    pub(super) speak: Speaker<'a>,
    pub(super) history: &'a [Event],
    pub(super) beats: &'a [Beat],
    events: &'a [Event],
    part: OnceCell<Part>,
    /// The place of the next variant of each sentence that is told in turn.
    turns: RefCell<HashMap<&'static str, usize>>,
}

impl<'a> Narrator<'a> {
    pub(super) fn new(scene: Scene<'a>, history: &'a [Event], events: &'a [Event], beats: &'a [Beat]) -> Self {
        Self {
            scene,
            words: scene.words,
            speak: Speaker::new(scene, Voice::News),
            history,
            beats,
            events,
            part: OnceCell::new(),
            turns: RefCell::default(),
        }
    }

    pub(super) fn passages(&self, group: &BeatGroup) -> Vec<Passage> {
        let Telling { prose, ledger } = self.chorus(group.theme, &group.beats).unwrap_or_else(|| {
            let previous = [None].into_iter().chain(group.beats.iter().map(|beat| Some(beat.fact)));
            let tellings = group.beats.iter().zip(previous).map(|(beat, previous)| {
                self.in_peace(beat, previous).or_else(|| self.at_war(beat, previous)).unwrap_or_default()
            });
            tellings.fold(Telling::default(), Telling::then)
        });
        let mut seats = group.beats.iter().fold(Seats::NONE, |seats, beat| seats | beat.seats());
        if let Theme::Victory(side) = group.theme {
            let game = self.scene.game;
            seats = seats | game.members(side).filter(|seat| game.commands(seat));
        }
        let mut texts = vec![prose];
        for line in ledger.into_iter().filter(|line| !line.is_empty()) {
            let line = say!(self.words, "tell-ledger", line = line);
            // A long ledger runs on in another passage.
            match texts.last_mut().map(|last| (Html::lines([last.clone(), line.clone()]), last)) {
                Some((longer, last)) if longer.leaves_room() => *last = longer,
                _ => texts.push(line),
            }
        }
        let texts = texts.into_iter().filter(|text| !text.is_empty());
        texts.map(|text| Passage { text, seats, secrecy: group.secrecy }).collect()
    }

    /// Gives each next character the next variant, so that none comes twice while another is unused. Only for public
    /// facts that one command brings all at once: those are in every slice together, and so always read the same.
    pub(super) fn in_turn(&self, stem: &'static str, seat: Seat, other: Option<Seat>, more: &Arguments) -> Html {
        let place = *self.turns.borrow_mut().entry(stem).and_modify(|place| *place += 1).or_insert(seat.index());
        self.speak.at(place).with(stem, seat, other, more)
    }

    /// The part that the events lie in. The game may be far past it, and few facts say.
    pub(super) fn part(&self) -> Part {
        let opening = |events: &[Event]| match events.first()?.fact {
            Fact::Opened { step } => Some(step),
            _ => None,
        };
        let found = || {
            let mut steps = self.history.chunk_by(|_, next| !matches!(next.fact, Fact::Opened { .. }));
            steps.rfind(|step| self.events.iter().all(|event| step.contains(event))).and_then(opening)
        };
        *self.part.get_or_init(|| opening(self.events).or_else(found).unwrap_or(self.scene.game.step()).part())
    }

    /// A beat's prose, then its cause and what that did to its subject, then a line for everyone else it changed.
    pub(super) fn account(&self, prose: Html, cause: Html, beat: &Beat) -> Telling {
        let own = beat.subject().map(|subject| self.changes(&[beat], subject)).unwrap_or_default();
        let changed: Seats = beat.changes.iter().map(|change| change.seat).collect();
        let others = changed.filter(|seat| Some(seat) != beat.subject()).iter().map(|seat| self.entry(&[beat], seat));
        Telling { prose, ledger: [Html::join([cause, own], " · ")].into_iter().chain(others).collect() }
    }

    /// A character's name and changes.
    pub(super) fn entry(&self, beats: &[&Beat], seat: Seat) -> Html {
        say!(self.words, "tell-entry", name = self.scene.name(seat), changes = self.changes(beats, seat))
    }

    /// One character's changes in these beats, those of one stat run together.
    pub(super) fn changes(&self, beats: &[&Beat], seat: Seat) -> Html {
        let mut sums: Vec<StatChange> = Vec::new();
        for &change in beats.iter().flat_map(|beat| &beat.changes).filter(|change| change.seat == seat) {
            match sums.iter_mut().find(|sum| sum.stat == change.stat) {
                Some(sum) => *sum = StatChange { from: sum.from, ..change },
                None => sums.push(change),
            }
        }
        let shown = sums.into_iter().map(|StatChange { stat, from, to, capped, .. }| {
            let stat = self.words.stat(stat);
            match capped {
                Some(ceiling) => {
                    say!(self.words, "tell-change-capped", stat = stat, from = from, to = to, ceiling = ceiling)
                }
                None => say!(self.words, "tell-change", stat = stat, from = from, to = to),
            }
        });
        Html::join(shown, ", ")
    }

    pub(super) fn die(&self, die: u8) -> Html {
        say!(self.words, "tell-die", die = die)
    }

    /// A die, those of the modifiers that apply to it, and what it came to.
    pub(super) fn roll(&self, roll: Roll, modifiers: &[(bool, &str)]) -> Html {
        let applied = modifiers.iter().filter(|(applies, _)| *applies).map(|(_, id)| say!(self.words, id));
        match Html::join(applied, ", ") {
            none if none.is_empty() => self.die(roll.die),
            modifiers => say!(self.words, "tell-roll", die = roll.die, modifiers = modifiers, total = roll.total),
        }
    }

    /// A table's row, and the die of the loss if it has one.
    pub(super) fn row(&self, row: Html, loss_die: Option<u8>) -> Html {
        let loss = loss_die.map(|die| say!(self.words, "tell-loss-die", die = die));
        Html::join([row].into_iter().chain(loss), " · ")
    }
}
