//! What is so at one moment of a game, in the terms in which a line states its assumptions.

use super::cue::Cue;
use crate::{
    campaign::{Century, Gender, Player},
    rules::{
        Event, Fact, Fate, Flight, Hit, Occupation, Part, Seat, Seats, Sentence, Side, Stance, Stat, Stats, Step,
        Temperament, Tie,
    },
    view::Scene,
};

/// Something that a line can assume.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Circumstance {
    Century(Century),
    Part(Part),
    One,
    Many,
    /// The other party is several people.
    Others,
    Lived(Experience),
    Close,
    Poor,
    Rich,
    Frail,
    BornLow(Stat),
    BornHigh(Stat),
    Temperament(Temperament),
    /// The other party began on the other side.
    Foe,
    OtherGone,
    OtherClose,
    /// One party had a hand in the other's leaving play, or saw it, and so needed no news of it.
    Involved,
}

/// What stays true of a character once it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Experience {
    Man,
    Woman,
    Soldier,
    Commander,
    Fought,
    Heroic,
    Deserter,
    Penal,
    Convict,
    Captured,
    Interned,
    Wounded,
    Killer,
    Executioner,
    Turncoat,
    Rear,
    Won,
    Lost,
    Drawn,
    Bereaved,
    Drinker,
    /// Leaves play by the rolls that are being told.
    Doomed,
    Gone,
    Dead,
    Mad,
    Outcast,
}

impl Circumstance {
    /// By its name in the locales.
    pub(super) fn named(name: &str) -> Option<Self> {
        use Experience::*;
        Some(match name {
            "last-century" => Self::Century(Century::Last),
            "our-century" => Self::Century(Century::Ours),
            "before" => Self::Part(Part::Before),
            "war" => Self::Part(Part::War),
            "after" => Self::Part(Part::After),
            "one" => Self::One,
            "many" => Self::Many,
            "others" => Self::Others,
            "close" => Self::Close,
            "poor" => Self::Poor,
            "rich" => Self::Rich,
            "frail" => Self::Frail,
            "born-poor" => Self::BornLow(Stat::Wealth),
            "born-rich" => Self::BornHigh(Stat::Wealth),
            "born-frail" => Self::BornLow(Stat::Health),
            "born-sturdy" => Self::BornHigh(Stat::Health),
            "born-hard" => Self::BornLow(Stat::Empathy),
            "born-kind" => Self::BornHigh(Stat::Empathy),
            "born-uneasy" => Self::BornLow(Stat::Sanity),
            "born-steady" => Self::BornHigh(Stat::Sanity),
            "hawk" => Self::Temperament(Temperament::Hawk),
            "dove" => Self::Temperament(Temperament::Dove),
            "schemer" => Self::Temperament(Temperament::Schemer),
            "foe" => Self::Foe,
            "other-gone" => Self::OtherGone,
            "other-close" => Self::OtherClose,
            "involved" => Self::Involved,
            "man" => Self::Lived(Man),
            "woman" => Self::Lived(Woman),
            "soldier" => Self::Lived(Soldier),
            "commander" => Self::Lived(Commander),
            "fought" => Self::Lived(Fought),
            "heroic" => Self::Lived(Heroic),
            "deserter" => Self::Lived(Deserter),
            "penal" => Self::Lived(Penal),
            "convict" => Self::Lived(Convict),
            "captured" => Self::Lived(Captured),
            "interned" => Self::Lived(Interned),
            "wounded" => Self::Lived(Wounded),
            "killer" => Self::Lived(Killer),
            "executioner" => Self::Lived(Executioner),
            "turncoat" => Self::Lived(Turncoat),
            "rear" => Self::Lived(Rear),
            "won" => Self::Lived(Won),
            "lost" => Self::Lived(Lost),
            "drawn" => Self::Lived(Drawn),
            "bereaved" => Self::Lived(Bereaved),
            "drinker" => Self::Lived(Drinker),
            "doomed" => Self::Lived(Doomed),
            "gone" => Self::Lived(Gone),
            "dead" => Self::Lived(Dead),
            "mad" => Self::Lived(Mad),
            "outcast" => Self::Lived(Outcast),
            _ => return None,
        })
    }
}

/// It is told the facts in order.
#[derive(Clone)]
pub(super) struct Circumstances<'a> {
    scene: Scene<'a>,
    step: Step,
    /// By `Experience`.
    lived: [Seats; Experience::Outcast as usize + 1],
    /// By seat: as rolled, and as they are.
    stats: Vec<(Stats, Stats)>,
    ties: Vec<Tie>,
    /// Who acted on or saw whose fate: in this step, or in the one in which that seat left play.
    involved: Vec<(Seat, Seat)>,
    #[cfg(test)]
    pub(super) facts: Vec<Fact>,
}

impl<'a> Circumstances<'a> {
    pub(super) fn new(scene: Scene<'a>) -> Self {
        let seats = scene.game.seats();
        let stats = vec![Default::default(); seats.len()];
        let mut new = Self {
            scene,
            step: Step::Creation,
            lived: Default::default(),
            stats,
            ties: Vec::new(),
            involved: Vec::new(),
            #[cfg(test)]
            facts: Vec::new(),
        };
        let women = seats.filter(|seat| scene.gender(seat) == Gender::Female);
        new.add(Experience::Woman, women);
        new.add(Experience::Man, seats - women);
        new
    }

    pub(super) fn after(scene: Scene<'a>, events: &[Event]) -> Self {
        let mut circumstances = Self::new(scene);
        events.iter().for_each(|event| circumstances.note(event.fact));
        circumstances
    }

    /// Those of whom it is true.
    pub(super) fn all(&self, experience: Experience) -> Seats {
        self.lived[experience as usize]
    }

    pub(super) fn add(&mut self, experience: Experience, seats: impl Into<Seats>) {
        self.lived[experience as usize] = self.all(experience) | seats.into();
    }

    pub(super) fn note(&mut self, fact: Fact) {
        use Experience::*;
        #[cfg(test)]
        self.facts.push(fact);
        self.note_involvement(fact);
        match fact {
            Fact::Opened { step } => self.step = step,
            Fact::Born { seat, stats, .. } => self.stats[seat.index()] = (stats, stats),
            Fact::Changed { seat, stat, to, .. } => self.stats[seat.index()].1[stat] = to,
            Fact::Left { seat, exit } => {
                self.add(Gone, seat);
                let fate = match exit.fate() {
                    Fate::Dead => Dead,
                    Fate::Mad => Mad,
                    Fate::Outcast => Outcast,
                };
                self.add(fate, seat);
            }
            Fact::Tied { tie } => self.ties.push(tie),
            Fact::Broke { from, with } => self.ties.retain(|tie| tie.other(from) != Some(with)),
            Fact::Mourned { seat, lost } => {
                self.ties.retain(|tie| tie.other(seat) != Some(lost));
                self.add(Bereaved, seat);
            }
            Fact::Lived { seat, occupation: Some(Occupation::Soldier) } => self.add(Soldier, seat),
            Fact::Drank { seat, .. } => self.add(Drinker, seat),
            Fact::Elected { seat, .. } | Fact::Succeeded { seat: Some(seat), .. } => self.add(Commander, seat),
            Fact::Fights { seat, bearing } if bearing.stance == Stance::Heroic => self.add(Heroic, seat),
            Fact::Fled { seat, flight, escaped, .. } => {
                self.add(Deserter, seat);
                self.add(Captured, (escaped && flight == Flight::Defect).then_some(seat));
            }
            Fact::Sentenced { deserter, sentence: Sentence::Penal, .. } => self.add(Penal, deserter),
            Fact::Sentenced { deserter, sentence: Sentence::Camp, .. } => self.add(Convict, deserter),
            Fact::Fought { seat, hit, .. } | Fact::Unrescued { seat, hit, .. } => {
                self.add(Fought, seat);
                self.add(Captured, (hit == Hit::Captured).then_some(seat));
            }
            Fact::Struck { seat, wound_die: Some(_), .. } => self.add(Wounded, seat),
            Fact::Struck { by, wound_die: None, .. } => self.add(Killer, by),
            Fact::Shot { shooter: seat, .. } | Fact::TookPart { seat, .. } => {
                self.add(Killer, seat);
                self.add(Executioner, seat);
            }
            Fact::Murdered { killer, .. } => self.add(Killer, killer),
            Fact::Rear { seat, .. } if !self.all(Convict).contains(seat) => self.add(Rear, seat),
            Fact::Interned { prisoner, .. } => self.add(Interned, prisoner),
            Fact::Turned { prisoner, .. } => self.add(Turncoat, prisoner),
            Fact::WarEnded { winner: None, .. } => self.add(Drawn, self.scene.game.seats()),
            Fact::WarEnded { winner: Some(side), .. } => {
                self.add(Won, self.members(side));
                self.add(Lost, self.members(side.enemy()));
            }
            _ => {}
        }
    }

    fn note_involvement(&mut self, fact: Fact) {
        let (those, lost): (Seats, Seat) = match fact {
            Fact::Opened { .. } => {
                let gone = self.all(Experience::Gone);
                return self.involved.retain(|&(_, lost)| gone.contains(lost));
            }
            Fact::Sentenced { judge, deserter: lost, .. } | Fact::Judged { judge, prisoner: lost, .. } => {
                (judge.into(), lost)
            }
            Fact::Shot { shooter: seat, deserter: lost }
            | Fact::WouldNotShoot { seat, deserter: lost }
            | Fact::TookPart { seat, prisoner: lost }
            | Fact::Abstained { seat, prisoner: lost }
            | Fact::Murdered { killer: seat, victim: Some(lost) }
            | Fact::Lived { seat, occupation: Some(Occupation::Climb { victim: Some(lost) }) } => (seat.into(), lost),
            Fact::Left { seat, .. } if self.step == Step::Battle && self.all(Experience::Fought).contains(seat) => {
                (self.all(Experience::Fought), seat)
            }
            _ => return,
        };
        self.involved.extend(those.iter().map(|seat| (seat, lost)));
    }

    fn members(&self, side: Side) -> Seats {
        let game = self.scene.game;
        game.seats().filter(|seat| (game[seat].home == side) != self.all(Experience::Turncoat).contains(seat))
    }

    /// Whether it is so, or with `expected` false whether it is not, of every one of the cue's people.
    pub(super) fn bear_out(&self, circumstance: Circumstance, expected: bool, cue: &Cue) -> bool {
        let (scene, Cue { subject, other, .. }) = (self.scene, *cue);
        let of = |seats: Seats, test: &dyn Fn(Seat) -> bool| {
            (!seats.is_empty() || !expected) && seats.iter().all(|seat| test(seat) == expected)
        };
        let (born, now) = (|seat: Seat| self.stats[seat.index()].0, |seat: Seat| self.stats[seat.index()].1);
        let close = |seat: Seat| self.ties.iter().filter_map(move |tie| tie.other(seat));
        // Wealth is two dice.
        let bounds = |stat| if stat == Stat::Wealth { (8, 14) } else { (3, 8) };
        match circumstance {
            Circumstance::Century(century) => (scene.campaign.century == century) == expected,
            Circumstance::Part(part) => (self.step.part() == part) == expected,
            Circumstance::One => (subject.len() == 1) == expected,
            Circumstance::Many => (subject.len() > 1) == expected,
            Circumstance::Others => (other.len() > 1) == expected,
            Circumstance::Lived(experience) => of(subject, &|seat| self.all(experience).contains(seat)),
            Circumstance::Close => of(subject, &|seat| close(seat).next().is_some()),
            Circumstance::Poor => of(subject, &|seat| now(seat)[Stat::Wealth] <= 5),
            Circumstance::Rich => of(subject, &|seat| now(seat)[Stat::Wealth] >= 15),
            Circumstance::Frail => of(subject, &|seat| now(seat)[Stat::Health] <= 0),
            Circumstance::BornLow(stat) => of(subject, &|seat| born(seat)[stat] <= bounds(stat).0),
            Circumstance::BornHigh(stat) => of(subject, &|seat| born(seat)[stat] >= bounds(stat).1),
            Circumstance::Temperament(it) => of(subject, &|seat| scene.table[seat].player == Player::Computer(it)),
            Circumstance::Foe => {
                of(other, &|seat| subject.iter().all(|own| scene.game[own].home != scene.game[seat].home))
            }
            Circumstance::Involved => of(other, &|seat| {
                subject.iter().any(|own| self.involved.contains(&(own, seat)) || self.involved.contains(&(seat, own)))
            }),
            Circumstance::OtherGone => of(other, &|seat| self.all(Experience::Gone).contains(seat)),
            Circumstance::OtherClose => of(other, &|seat| close(seat).any(|own| subject.contains(own))),
        }
    }
}
