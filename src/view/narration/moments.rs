//! A character's life as a row of moments, each with its weight and a question to write from.

use crate::rules::{
    Bond, Echo, Event, Exit, Fact, Flight, Fortune, Game, Hardship, Hit, Occupation, Part, Seat, Seats, Sentence,
    Stance, Step, Verdict,
};

/// A kind of moment.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Motif {
    /// How much it matters, from 1 to 9.
    pub(super) weight: u8,
    pub(super) stem: &'static str,
    pub(super) question: &'static str,
}

const fn motif(weight: u8, stem: &'static str, question: &'static str) -> Motif {
    Motif { weight, stem, question }
}

pub(super) struct Moment {
    pub(super) motif: Motif,
    pub(super) part: Part,
    /// Everyone with whom it happened.
    pub(super) others: Seats,
}

pub(super) struct Life {
    pub(super) moments: Vec<Moment>,
    pub(super) exit: Option<(Exit, Step)>,
    pub(super) mourners: Seats,
}

impl Life {
    pub(super) fn of(game: &Game, history: &[Event], seat: Seat) -> Self {
        let mut life = Self { moments: Vec::new(), exit: None, mourners: Seats::NONE };
        let mut reader = MomentFinder { game, history, me: seat, step: Step::Creation };
        for (place, event) in history.iter().enumerate() {
            match event.fact {
                Fact::Opened { step } => reader.step = step,
                Fact::Left { seat: left, exit } if left == seat => life.exit = Some((exit, reader.step)),
                Fact::Mourned { seat: mourner, lost } if lost == seat => life.mourners.insert(mourner),
                // A shot can be laid on the fallen, and a squad answers for an execution after it.
                fact if life.exit.is_none() || matches!(fact, Fact::Struck { .. } | Fact::TookPart { .. }) => {
                    reader.history = &history[place + 1..];
                    if let Some((motif, other)) = reader.moment(fact) {
                        life.note(motif, reader.step.part(), other);
                    }
                }
                _ => {}
            }
        }
        // Death comes last, wherever its die was rolled.
        let last = |moment: &Moment| [KILLED_BY, KILLED, MURDERED_BY].contains(&moment.motif);
        life.moments.sort_by_key(last);
        life
    }

    fn note(&mut self, motif: Motif, part: Part, other: Option<Seat>) {
        let others = other.into_iter().collect();
        match self.moments.iter_mut().find(|moment| (moment.motif, moment.part) == (motif, part)) {
            Some(moment) => moment.others = moment.others | others,
            None => self.moments.push(Moment { motif, part, others }),
        }
    }
}

pub(super) const MET: Motif = motif(8, "recall-met", "recall-ask-meeting");
const KILLED_BY: Motif = motif(9, "recall-killed-by", "recall-ask-death");
const KILLED: Motif = motif(9, "recall-killed-nameless", "recall-ask-death");
const MURDERED_BY: Motif = motif(9, "recall-murdered-by", "recall-ask-death");

struct MomentFinder<'a> {
    game: &'a Game,
    /// What follows the fact being read.
    history: &'a [Event],
    me: Seat,
    step: Step,
}

type FoundMotif = Option<(Motif, Option<Seat>)>;

impl MomentFinder<'_> {
    fn moment(&self, fact: Fact) -> FoundMotif {
        match fact {
            Fact::WarEnded { winner, .. } => {
                let stem = match winner {
                    Some(side) if side == self.game[self.me].side() => "recall-won",
                    Some(_) => "recall-lost",
                    None => "recall-drawn",
                };
                Some((motif(4, stem, "recall-ask-armistice"), None))
            }
            Fact::Planned { commander, plan } if commander == self.me => {
                let stays = !plan.fighters.contains(commander);
                stays.then_some((motif(5, "recall-sent-others", "recall-ask-command"), None))
            }
            _ => {
                let mut seats = fact.seats();
                let (subject, other) = (seats.next(), seats.next());
                if subject == Some(self.me) {
                    Some((self.own(fact)?, other))
                } else {
                    Some((self.shared(fact).filter(|_| other == Some(self.me))?, subject))
                }
            }
        }
    }

    /// A fact that is chiefly about this character.
    fn own(&self, fact: Fact) -> Option<Motif> {
        Some(match fact {
            Fact::Gave { .. } => motif(4, "recall-gave", "recall-ask-gave"),
            Fact::Tied { tie } => bond(tie.bond),
            Fact::Broke { .. } => motif(6, "recall-broke", "recall-ask-parting"),
            Fact::Mourned { .. } => motif(8, "recall-mourned", "recall-ask-loss"),
            Fact::Lived { occupation, .. } => self.occupation(occupation),
            Fact::Drank { .. } => motif(3, "recall-drank", "recall-ask-drink"),
            Fact::Cared { .. } => motif(1, "recall-cared", "recall-ask-illness"),
            Fact::BoughtBonds { .. } => motif(2, "recall-bonds", "recall-ask-eve"),
            Fact::Fortune { fortune, .. } => event(fortune),
            Fact::Elected { .. } => motif(6, "recall-elected", "recall-ask-command"),
            Fact::Succeeded { .. } => motif(6, "recall-succeeded", "recall-ask-command"),
            Fact::Fights { bearing, .. } => match bearing.stance {
                Stance::Careful => motif(4, "recall-careful", "recall-ask-battle"),
                Stance::Heroic => motif(5, "recall-heroic", "recall-ask-battle"),
            },
            Fact::Fled { escaped: false, .. } => motif(7, "recall-caught", "recall-ask-flight"),
            Fact::Fled { flight: Flight::Luck, .. } => motif(7, "recall-deserted", "recall-ask-flight"),
            Fact::Fled { flight: Flight::Bribe, .. } => motif(7, "recall-bribed", "recall-ask-flight"),
            Fact::Fled { flight: Flight::Defect, .. } => motif(7, "recall-defected", "recall-ask-flight"),
            Fact::Sentenced { sentence: Sentence::Camp, .. } => {
                motif(7, "recall-sentenced-camp", "recall-ask-captivity")
            }
            Fact::Sentenced { sentence: Sentence::Penal, .. } => motif(6, "recall-penal", "recall-ask-battle"),
            Fact::Shot { .. } => motif(9, "recall-shot", "recall-ask-killing"),
            Fact::WouldNotShoot { .. } => motif(8, "recall-would-not-shoot", "recall-ask-no"),
            Fact::Fought { hit: Hit::Captured, .. } | Fact::Unrescued { hit: Hit::Captured, .. } => {
                motif(7, "recall-captured", "recall-ask-captivity")
            }
            Fact::Unrescued { hit: Hit::Unhurt, .. } => motif(6, "recall-crawled-out", "recall-ask-waiting"),
            Fact::Struck { by: Some(_), wound_die: Some(_), .. } => motif(7, "recall-wounded-by", "recall-ask-wound"),
            Fact::Struck { by: None, wound_die: Some(_), .. } => motif(7, "recall-wounded", "recall-ask-wound"),
            Fact::Struck { by: Some(_), .. } => KILLED_BY,
            Fact::Struck { by: None, .. } => KILLED,
            Fact::Rescued { .. } => motif(8, "recall-saved", "recall-ask-saved"),
            Fact::Forsook { .. } => motif(8, "recall-forsook", "recall-ask-forsook"),
            Fact::Rear { hardship, .. } => rear(hardship),
            Fact::Judged { verdict: Verdict::Release, .. } => motif(8, "recall-spared-by", "recall-ask-spared"),
            Fact::Judged { verdict: Verdict::Offer(_), .. } => motif(5, "recall-offered-by", "recall-ask-captivity"),
            Fact::Interned { .. } => motif(7, "recall-interned", "recall-ask-captivity"),
            Fact::Turned { .. } => motif(8, "recall-turned", "recall-ask-turned"),
            Fact::StoodFirm { .. } => motif(8, "recall-stood-firm", "recall-ask-no"),
            Fact::TookPart { .. } => motif(9, "recall-executioner", "recall-ask-killing"),
            Fact::Abstained { .. } => motif(4, "recall-abstained", "recall-ask-no"),
            Fact::PaidDebt { .. } => motif(5, "recall-debt", "recall-ask-memories"),
            Fact::Aftermath { echo, enemy, .. } => aftermath(echo, enemy),
            Fact::Murdered { .. } => motif(9, "recall-murdered", "recall-ask-killing"),
            _ => return None,
        })
    }

    /// Somebody else's fact, in which this character had the other part.
    fn shared(&self, fact: Fact) -> Option<Motif> {
        Some(match fact {
            Fact::Gave { .. } => motif(4, "recall-given", "recall-ask-kindness"),
            Fact::Tied { tie } => bond(tie.bond),
            Fact::Broke { .. } => motif(6, "recall-left-by", "recall-ask-parting"),
            Fact::Lived { occupation: Some(Occupation::Climb { .. }), .. } => {
                motif(2, "recall-trampled", "recall-ask-want")
            }
            Fact::Lived { occupation: Some(Occupation::Help { .. }), .. } => {
                motif(4, "recall-aided", "recall-ask-kindness")
            }
            Fact::Sentenced { sentence: Sentence::Camp | Sentence::Penal, .. } => {
                motif(5, "recall-judged", "recall-ask-command")
            }
            Fact::Sentenced { sentence: Sentence::Ask(_), .. } => motif(7, "recall-condemned", "recall-ask-command"),
            Fact::Shot { .. } => motif(9, "recall-shot-by", "recall-ask-death"),
            Fact::WouldNotShoot { .. } => motif(7, "recall-not-shot-by", "recall-ask-spared"),
            Fact::Struck { seat, wound_die, .. } if wound_die.is_none() || self.dies_of_it(seat) => {
                motif(8, "recall-killed", "recall-ask-killing")
            }
            Fact::Struck { .. } => motif(5, "recall-wounder", "recall-ask-battle"),
            Fact::Rescued { .. } => motif(8, "recall-saved-by", "recall-ask-saved-by"),
            Fact::Forsook { .. } => motif(7, "recall-forsaken-by", "recall-ask-waiting"),
            Fact::Judged { verdict: Verdict::Release, .. } => motif(8, "recall-spared", "recall-ask-mercy"),
            Fact::Judged { verdict: Verdict::Camp, .. } => motif(5, "recall-interner", "recall-ask-command"),
            Fact::Judged { verdict: Verdict::Offer(_), .. } => motif(4, "recall-offered", "recall-ask-command"),
            Fact::TookPart { .. } => motif(9, "recall-executed-by", "recall-ask-death"),
            Fact::Murdered { .. } => MURDERED_BY,
            _ => return None,
        })
    }

    /// Whether the wound just dealt is the one that kills.
    fn dies_of_it(&self, wounded: Seat) -> bool {
        let end = self.history.iter().find_map(|event| match event.fact {
            Fact::Left { seat, exit } if seat == wounded => Some(exit == Exit::Succumbed),
            Fact::Struck { seat, .. } if seat == wounded => Some(false),
            Fact::Opened { .. } => Some(false),
            _ => None,
        });
        end == Some(true)
    }

    fn occupation(&self, occupation: Option<Occupation>) -> Motif {
        let after = self.step == Step::LifeAfter;
        let veteran = after && self.game[self.me].soldier;
        let by_time = |before, later| if after { later } else { before };
        match occupation {
            None => motif(1, by_time("recall-idle", "recall-idle-after"), "recall-ask-day"),
            Some(Occupation::Soldier) => motif(4, "recall-soldier", "recall-ask-uniform"),
            Some(Occupation::Climb { .. }) if veteran => motif(4, "recall-mercenary", "recall-ask-uniform"),
            Some(Occupation::Climb { .. }) => {
                motif(4, by_time("recall-climbed", "recall-climbed-after"), "recall-ask-climb")
            }
            Some(Occupation::Help { .. }) => {
                motif(4, by_time("recall-helped", "recall-helped-after"), "recall-ask-help")
            }
            Some(_) if veteran => motif(4, "recall-served", "recall-ask-uniform"),
            Some(_) => motif(4, by_time("recall-worked", "recall-worked-after"), "recall-ask-day"),
        }
    }
}

fn bond(bond: Bond) -> Motif {
    match bond {
        Bond::Friendship => motif(6, "recall-friend", "recall-ask-tie"),
        Bond::Love => motif(6, "recall-love", "recall-ask-tie"),
        Bond::Rivalry => motif(6, "recall-rival", "recall-ask-rival"),
    }
}

fn event(fortune: Fortune) -> Motif {
    match fortune {
        Fortune::Injury => motif(5, "recall-injury", "recall-ask-illness"),
        Fortune::Upheaval => motif(5, "recall-upheaval", "recall-ask-witness"),
        Fortune::BadStreak => motif(5, "recall-bad-streak", "recall-ask-want"),
        Fortune::Heartbreak => motif(5, "recall-heartbreak", "recall-ask-parting"),
        Fortune::Routine => motif(1, "recall-routine", "recall-ask-day"),
        Fortune::KindPeople => motif(4, "recall-kind-people", "recall-ask-kindness"),
        Fortune::Stability => motif(2, "recall-stability", "recall-ask-eve"),
        Fortune::Boom => motif(5, "recall-boom", "recall-ask-eve"),
    }
}

fn rear(hardship: Hardship) -> Motif {
    match hardship {
        Hardship::Killed => motif(6, "recall-rear", "recall-ask-death"),
        Hardship::Exhausted => motif(6, "recall-exhausted", "recall-ask-rear"),
        Hardship::Broken => motif(6, "recall-broken", "recall-ask-witness"),
        Hardship::Ruined => motif(6, "recall-ruined", "recall-ask-want"),
        Hardship::Safe => motif(5, "recall-safe", "recall-ask-rear"),
    }
}

fn aftermath(echo: Echo, enemy: Option<Seat>) -> Motif {
    match (echo, enemy) {
        (Echo::Meeting, Some(_)) => MET,
        (Echo::Meeting, None) => motif(8, "recall-met-stranger", "recall-ask-meeting"),
        (Echo::Memories, _) => motif(6, "recall-memories", "recall-ask-memories"),
        (Echo::OldWounds, _) => motif(6, "recall-old-wounds", "recall-ask-illness"),
        (Echo::HardTimes, _) => motif(6, "recall-hard-times", "recall-ask-want"),
        (Echo::NewLife, _) => motif(6, "recall-new-life", "recall-ask-new-life"),
    }
}
