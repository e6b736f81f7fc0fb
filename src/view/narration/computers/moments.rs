//! What a computer's character finds worth writing of in one part of its life.

use std::cmp::Reverse;

use crate::{
    rules::{Echo, Fact, Flight, Fortune, Hardship, Occupation, Seat, Sentence, Verdict},
    view::{
        Scene,
        narration::{
            circumstances::{Circumstances, Experience},
            cue::Cue,
        },
    },
};

/// The weight of a moment in which somebody is lost.
const GRAVE: u8 = 9;
/// What a moment gains by being shared with a person's character, who will be looking for their name.
const SHARED: u8 = 2;

#[derive(Clone, Copy)]
pub(super) struct Moment {
    seat: Seat,
    stem: &'static str,
    weight: u8,
    pub(super) other: Option<Seat>,
    /// Its place in time.
    pub(super) place: usize,
}

impl Moment {
    pub(super) fn is_grave(self) -> bool {
        self.weight == GRAVE
    }

    /// The ways to tell it, the best first.
    pub(super) fn cues(self) -> impl Iterator<Item = Cue> {
        let general = (self.stem == "own-aided").then(|| Cue::new("own-helped", self.seat));
        [Cue::new(self.stem, self.seat).with(self.other)].into_iter().chain(general)
    }
}

/// The weightiest first, and one of each kind. `circumstances` are those at the time of writing.
pub(super) fn of(scene: Scene, seat: Seat, facts: &[Fact], circumstances: &Circumstances) -> Vec<Moment> {
    let (gone, convict) = (circumstances.all(Experience::Gone), circumstances.all(Experience::Convict).contains(seat));
    let found = facts.iter().enumerate().filter_map(|(place, &fact)| {
        let (stem, weight, other) = match fact {
            // The rear's lines are those of someone at liberty.
            Fact::Rear { .. } if convict => None,
            Fact::Mourned { lost, .. } if !gone.contains(lost) => None,
            Fact::Judged { judge, prisoner, .. } if facts.iter().any(|it| it.exchanges(prisoner)) => match judge {
                _ if prisoner == seat => Some(("own-exchanged", 7, None)),
                Some(judge) if judge == seat => Some(("own-exchanger", 6, Some(prisoner))),
                _ => None,
            },
            _ => in_peace(seat, fact).or_else(|| at_war(scene, seat, fact)),
        }?;
        // The other lines speak of people as of the living.
        let other = other.filter(|&other| weight == GRAVE || !gone.contains(other));
        Some(Moment { seat, stem, weight, other, place })
    });
    let mut found: Vec<Moment> = found.collect();
    let shared = |moment: &Moment| moment.other.is_some_and(|other| scene.table[other].user().is_some());
    found.sort_by_key(|moment| Reverse(moment.weight + if shared(moment) { SHARED } else { 0 }));
    let grave = found.iter().any(|moment| moment.is_grave());
    let mut moments: Vec<Moment> = Vec::new();
    for moment in found {
        let repeats = |told: &Moment| told.stem == moment.stem || (told.other.is_some() && told.other == moment.other);
        let carefree = matches!(moment.stem, "own-routine" | "own-settled" | "own-renewed");
        if !(moments.iter().any(repeats) || grave && carefree) {
            moments.push(moment);
        }
    }
    moments
}

/// A stem, a weight and the other party.
type Found = Option<(&'static str, u8, Option<Seat>)>;

fn in_peace(own: Seat, fact: Fact) -> Found {
    Some(match fact {
        Fact::Mourned { seat, lost } if seat == own => ("own-mourned", GRAVE, Some(lost)),
        Fact::Broke { from, with } if with == own => ("own-dropped", 7, Some(from)),
        Fact::Gave { from, to, .. } if to == own => ("own-gifted", 6, Some(from)),
        Fact::Tied { tie } => ("own-tied", 5, Some(tie.other(own)?)),
        Fact::Declined { from, to } if from == own => ("own-declined", 3, Some(to)),
        Fact::Lived { seat, occupation: Some(occupation) } if seat == own => match occupation {
            Occupation::Soldier => ("own-enlisted", 6, None),
            Occupation::Climb { victim } => ("own-climbed", 4, victim),
            Occupation::Serve { employer } => ("own-served", 4, Some(employer)),
            Occupation::Toil { .. } => ("own-toiled", 4, None),
            Occupation::Help { aid: Some(aid), .. } => ("own-aided", 4, Some(aid.to)),
            Occupation::Help { aid: None, .. } => ("own-helped", 4, None),
        },
        Fact::Lived { seat, occupation: Some(occupation) } if occupation.target() == Some(own) => match occupation {
            Occupation::Climb { .. } => ("own-robbed", 4, Some(seat)),
            Occupation::Help { .. } => ("own-supported", 4, Some(seat)),
            _ => return None,
        },
        Fact::Fortune { seat, fortune, .. } if seat == own => match fortune {
            Fortune::Injury => ("own-ill", 5, None),
            Fortune::Upheaval => ("own-shaken", 5, None),
            Fortune::BadStreak => ("own-unlucky", 5, None),
            Fortune::Heartbreak => ("own-heartbroken", 5, None),
            Fortune::Routine => ("own-routine", 1, None),
            Fortune::KindPeople => ("own-befriended", 3, None),
            Fortune::Stability => ("own-settled", 3, None),
            Fortune::Boom => ("own-prospered", 5, None),
        },
        Fact::Aftermath { seat, echo, enemy, .. } if seat == own => match echo {
            Echo::Meeting => ("own-met", 6, enemy),
            Echo::Memories => ("own-haunted", 5, None),
            Echo::OldWounds => ("own-aching", 5, None),
            Echo::HardTimes => ("own-pinched", 5, None),
            Echo::NewLife => ("own-renewed", 5, None),
        },
        _ => return None,
    })
}

fn at_war(scene: Scene, own: Seat, fact: Fact) -> Found {
    Some(match fact {
        Fact::Planned { commander, .. } if commander == own => ("own-commanded", 5, None),
        Fact::Fled { seat, flight, escaped: true, .. } if seat == own => {
            (if flight == Flight::Defect { "own-defected" } else { "own-escaped" }, 7, None)
        }
        Fact::Sentenced { judge, deserter, sentence } if deserter == own => match sentence {
            Sentence::Camp => ("own-convicted", 7, judge),
            Sentence::Penal => ("own-penal", 7, None),
            Sentence::Shoot | Sentence::Ask(_) => return None,
        },
        Fact::Shot { shooter: seat, deserter: other } | Fact::TookPart { seat, prisoner: other } if seat == own => {
            ("own-executed", GRAVE, Some(other))
        }
        Fact::Fought { seat, .. } if seat == own => ("own-fought", 4, None),
        Fact::Struck { seat, by, wound_die: Some(_) } if seat == own => ("own-wounded", 6, by),
        Fact::Struck { seat, by, wound_die: None } if by == Some(own) => ("own-killed", GRAVE, Some(seat)),
        Fact::Rescued { exposed, comrade } if exposed == own => ("own-rescued", 8, Some(comrade)),
        Fact::Rescued { exposed, comrade } if comrade == own => ("own-rescuer", 7, Some(exposed)),
        Fact::Forsook { exposed, comrade } if comrade == own => ("own-forsook", 7, Some(exposed)),
        Fact::Forsook { exposed, comrade } if exposed == own => ("own-forsaken", 6, Some(comrade)),
        Fact::Rear { seat, hardship, .. } if seat == own => match hardship {
            Hardship::Exhausted => ("own-exhausted", 4, None),
            Hardship::Broken => ("own-broken", 4, None),
            Hardship::Ruined => ("own-ruined", 4, None),
            Hardship::Safe => ("own-safe", 2, None),
            Hardship::Killed => return None,
        },
        Fact::Judged { judge, prisoner, verdict: Verdict::Release } if prisoner == own => ("own-released", 7, judge),
        Fact::Judged { judge, prisoner, verdict: Verdict::Release } if judge == Some(own) => {
            ("own-spared", 6, Some(prisoner))
        }
        Fact::Interned { prisoner, .. } if prisoner == own => ("own-interned", 7, None),
        Fact::Turned { prisoner, .. } if prisoner == own => ("own-turned", 8, None),
        Fact::WarEnded { winner: None, .. } => ("own-drawn", 3, None),
        Fact::WarEnded { winner: Some(side), .. } => {
            (if side == scene.game[own].side() { "own-won" } else { "own-lost" }, 3, None)
        }
        _ => return None,
    })
}
