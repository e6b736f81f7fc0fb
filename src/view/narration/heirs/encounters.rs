//! Notices when the war brings together two heirs whose parents had a deed between them.

use crate::{
    campaign::{DeedKind, Lineage},
    rules::{Echo, Event, Fact, Game, Seat, Seats, Secrecy, Sentence},
    view::{
        Scene,
        narration::{Block, Passage, circumstances::Circumstances, cue::Cue, deck::Deck, lines::Line, voice::Voice},
    },
};

/// How many a step tells in public. The last is kept for a killing, which may come later than lesser deeds.
const MOST: usize = 4;
/// How many a side is told of its own tribunal: half of any stem's lines, so that the two sides share none.
const MOST_SECRET: usize = 2;

/// In the order of their places.
#[derive(Default)]
pub(in crate::view::narration) struct Encounters(Vec<(Encounter, Line)>);

#[derive(Clone, Copy)]
struct Encounter {
    /// That of the fact that it rides on.
    place: usize,
    secrecy: Secrecy,
    ground: Ground,
    legacy: Legacy,
}

/// A deed of the parents, laid on their heirs.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Legacy {
    deed: DeedKind,
    by: Seat,
    to: Seat,
}

/// Where two heirs are brought together, the closest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Ground {
    /// One strikes the other.
    Fire,
    Trench,
    Tribunal,
    Meeting,
}

impl Encounters {
    /// Only what came before it or with it decides whether one is told, and only what its readers know.
    pub(in crate::view::narration) fn dealt_from(deck: &mut Deck, scene: Scene, history: &[Event]) -> Self {
        let Some(lineage) = &scene.campaign.lineage else { return Self::default() };
        let (legacies, circumstances) = (legacies(scene, lineage), Circumstances::new(scene));
        let (mut told, mut start): (Vec<(Encounter, Line)>, _) = (Vec::new(), 0);
        for step in history.chunk_by(|_, next| !matches!(next.fact, Fact::Opened { .. })) {
            let earlier = told.len();
            for encounter in candidates(scene.game, &legacies, step, start) {
                let beside = told[earlier..].iter().filter(|it| it.0.secrecy == encounter.secrecy).count();
                if beside >= encounter.room() || told.iter().any(|it| it.0.repeats(encounter)) {
                    continue;
                }
                let secret = if let Secrecy::UntilBattle(side) = encounter.secrecy { Some(side) } else { None };
                told.extend(deck.deal_to(secret, &encounter.cue(), &circumstances).map(|line| (encounter, line)));
            }
            start += step.len();
        }
        told.sort_by_key(|(encounter, _)| encounter.place);
        Self(told)
    }

    /// Those that ride on the facts at these places.
    pub(in crate::view::narration) fn tell(&self, scene: Scene, rides: impl Fn(usize) -> bool) -> Vec<Passage> {
        let wanted = self.0.iter().filter(|(encounter, _)| !scene.campaign.results_only && rides(encounter.place));
        let passage = |(encounter, line): &(Encounter, Line)| {
            let text = line.say(scene, Voice::Ledger, &encounter.cue());
            let (blocks, seats) = (vec![Block::Told(text.clone())], encounter.legacy.heirs());
            Passage { text, blocks, seats, secrecy: encounter.secrecy }
        };
        wanted.map(passage).collect()
    }
}

impl Legacy {
    fn heirs(self) -> Seats {
        Seats::NONE.with(self.by).with(self.to)
    }
}

impl Encounter {
    fn room(self) -> usize {
        match (self.secrecy, self.legacy.deed) {
            (Secrecy::None, DeedKind::Killed) => MOST,
            (Secrecy::None, _) => MOST - 1,
            _ => MOST_SECRET,
        }
    }

    /// Enemies share no trench and comrades no shot, so the battle too has each pair once.
    fn repeats(self, other: Self) -> bool {
        (self.legacy, self.ground) == (other.legacy, other.ground)
    }

    fn cue(self) -> Cue {
        let stem = match (self.legacy.deed, self.ground) {
            (DeedKind::Killed, Ground::Trench) => "legacy-killed-trench",
            (DeedKind::Killed, Ground::Fire) => "legacy-killed-fire",
            (DeedKind::Killed, Ground::Tribunal) => "legacy-killed-tribunal",
            (DeedKind::Killed, Ground::Meeting) => "legacy-killed-meeting",
            (DeedKind::Condemned, Ground::Trench) => "legacy-condemned-trench",
            (DeedKind::Condemned, Ground::Fire) => "legacy-condemned-fire",
            (DeedKind::Condemned, Ground::Tribunal) => "legacy-condemned-tribunal",
            (DeedKind::Condemned, Ground::Meeting) => "legacy-condemned-meeting",
            (DeedKind::Rescued, Ground::Trench) => "legacy-rescued-trench",
            (DeedKind::Rescued, Ground::Fire) => "legacy-rescued-fire",
            (DeedKind::Rescued, Ground::Tribunal) => "legacy-rescued-tribunal",
            (DeedKind::Rescued, Ground::Meeting) => "legacy-rescued-meeting",
        };
        Cue::new(stem, self.legacy.by).with(self.legacy.to)
    }
}

/// The deeds both of whose parties have heirs at the table, the gravest first.
fn legacies(scene: Scene, lineage: &Lineage) -> Vec<Legacy> {
    let heirs: Vec<_> = lineage.families().map(|(family, _)| scene.table.heir_of(family)).collect();
    let heir = |family: Seat| heirs.get(family.index()).copied().flatten();
    let laid = lineage.deeds.iter().filter_map(|it| Some(Legacy { deed: it.kind, by: heir(it.by)?, to: heir(it.to)? }));
    let mut legacies: Vec<_> = laid.collect();
    legacies.sort_by_key(|legacy| legacy.deed);
    legacies
}

/// A step's encounters in the order of their claim to be told: of those that one roll brings the gravest first, and the
/// rest as they come. `start` is the step's place in the history.
fn candidates(game: &Game, legacies: &[Legacy], step: &[Event], start: usize) -> Vec<Encounter> {
    let (mut all, mut fighters, mut first_roll) = (Vec::new(), Seats::NONE, true);
    for (place, &Event { fact, secrecy }) in (start..).zip(step) {
        first_roll &= !matches!(fact, Fact::Called { .. } | Fact::Unrescued { .. });
        let Some((ground, seat, others)) = brought_together(game, fact, fighters) else { continue };
        if matches!(fact, Fact::Fought { .. }) {
            fighters.insert(seat);
        }
        let moment = if first_roll && ground != Ground::Tribunal { start } else { place };
        let between = |other| legacies.iter().find(|legacy| legacy.heirs() == Seats::NONE.with(seat).with(other));
        let found = others.iter().filter_map(between);
        all.extend(found.map(|&legacy| (moment, Encounter { place, secrecy, ground, legacy })));
    }
    all.sort_by_key(|&(moment, encounter)| (moment, encounter.legacy.deed, encounter.ground));
    all.into_iter().map(|(_, encounter)| encounter).collect()
}

/// Whom a fact sets beside whom. `fighters` have had their roll already.
fn brought_together(game: &Game, fact: Fact, fighters: Seats) -> Option<(Ground, Seat, Seats)> {
    Some(match fact {
        Fact::Fought { seat, .. } if !fighters.contains(seat) => {
            (Ground::Trench, seat, fighters.filter(|other| game[other].home == game[seat].home))
        }
        // A call is told with its answer.
        Fact::Rescued { exposed, comrade }
        | Fact::Forsook { exposed, comrade }
        | Fact::Unanswered { exposed, comrade } => (Ground::Trench, exposed, comrade.into()),
        Fact::Struck { seat, by, .. } => (Ground::Fire, seat, by.into()),
        Fact::Sentenced { judge, deserter, sentence: Sentence::Ask(shooter) } => {
            (Ground::Tribunal, deserter, Seats::from(judge).with(shooter))
        }
        Fact::Sentenced { judge, deserter: accused, .. } | Fact::Judged { judge, prisoner: accused, .. } => {
            (Ground::Tribunal, accused, judge.into())
        }
        Fact::TookPart { seat, prisoner } | Fact::Abstained { seat, prisoner } => {
            (Ground::Tribunal, prisoner, seat.into())
        }
        Fact::Aftermath { seat, echo: Echo::Meeting, enemy, .. } => (Ground::Meeting, seat, enemy.into()),
        _ => return None,
    })
}
