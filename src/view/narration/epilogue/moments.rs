//! Reads one life from the history, as moments of which each kind comes once.

use super::{super::cue::Cue, exits::Exits, kinds::*};
use crate::rules::{
    Bond, Echo, Event, Exit, Fact, Fate, Flight, Fortune, Game, Hardship, Hit, Occupation, Part, Seat, Seats, Sentence,
    Stance, Stat, Step, Verdict,
};

#[derive(Clone, Copy, Debug)]
pub(super) struct Moment {
    pub(super) kind: Kind,
    /// Its kind's, unless the fate makes it matter more.
    pub(super) weight: u8,
    pub(super) others: Seats,
    pub(super) step: Step,
    /// Its place in the history.
    pub(super) place: usize,
}

impl Moment {
    pub(super) fn cue(&self, seat: Seat) -> Cue {
        Cue::new(self.kind.stem, seat).with(self.others)
    }

    pub(super) fn part(&self) -> Part {
        self.step.part()
    }

    pub(super) fn is_grave(&self) -> bool {
        self.weight >= GRAVE
    }
}

/// Their lines speak of one person, so the first one stands for all.
const SINGULAR: [Kind; 6] = [FRIEND, LOVE, RIVAL, BEREAVED, ESTRANGED, AIDED];

pub(super) fn of(game: &Game, history: &[Event], exits: &Exits, me: Seat) -> Vec<Moment> {
    let mut moments: Vec<Moment> = Vec::new();
    let mut reader = Reader { game, history, exits, me, step: Step::Creation, place: 0 };
    for (place, event) in history.iter().enumerate() {
        if let Fact::Opened { step } = event.fact {
            reader.step = step;
        }
        reader.place = place;
        let Some((kind, others)) = reader.read(event.fact) else { continue };
        let (kind, step) = (reader.repeated(kind, &moments), reader.step);
        match moments.iter_mut().find(|moment| moment.kind == kind) {
            Some(_) if SINGULAR.contains(&kind) => {}
            Some(moment) => moment.others = moment.others | others,
            None => moments.push(Moment { kind, weight: kind.weight, others, step, place }),
        }
    }
    moments
}

struct Reader<'a> {
    game: &'a Game,
    history: &'a [Event],
    exits: &'a Exits,
    me: Seat,
    step: Step,
    place: usize,
}

impl Reader<'_> {
    fn read(&self, fact: Fact) -> Option<(Kind, Seats)> {
        let left = self.exits.get(self.me).is_some_and(|departure| departure.place < self.place);
        let mut seats = fact.seats();
        let (subject, other) = (seats.next(), seats.next());
        match fact {
            // A shot can be laid on the fallen.
            _ if left && !matches!(fact, Fact::Struck { .. }) => None,
            Fact::WarEnded { winner, .. } => self.bonds_lost(winner == Some(self.game[self.me].home.enemy())),
            Fact::Planned { commander, plan } if commander == self.me => self.sent(plan.fighters),
            Fact::Turned { prisoner, .. } => self.turned(prisoner),
            Fact::StoodFirm { prisoner } if prisoner == self.me => Some((STOOD_FIRM, self.judge_of(prisoner).into())),
            Fact::Interned { prisoner, .. } if prisoner == self.me => {
                Some(self.judge_of(prisoner).map_or((INTERNED_UNJUDGED, Seats::NONE), |judge| (INTERNED, judge.into())))
            }
            Fact::Interned { prisoner, .. } => {
                (self.judge_of(prisoner) == Some(self.me)).then(|| (INTERNER, prisoner.into()))
            }
            _ if subject == Some(self.me) => Some((self.own(fact)?, other.into())),
            _ if other == Some(self.me) => Some((self.shared(fact)?, subject.into())),
            _ => None,
        }
    }

    /// A fact that is chiefly about this character.
    fn own(&self, fact: Fact) -> Option<Kind> {
        Some(match fact {
            Fact::Gave { .. } => GAVE,
            Fact::Tied { tie } => bond(tie.bond),
            Fact::Broke { .. } => BROKE,
            Fact::Mourned { lost, .. } if self.exits.get(lost)?.exit.fate() == Fate::Dead => BEREAVED,
            Fact::Mourned { .. } => ESTRANGED,
            Fact::Lived { occupation, .. } => self.occupation(occupation?)?,
            Fact::Drank { .. } => DRANK,
            Fact::Fortune { fortune, .. } => event(fortune)?,
            Fact::Elected { .. } | Fact::Succeeded { .. } => COMMANDED,
            Fact::Fights { bearing, .. } if bearing.stance == Stance::Heroic => HEROIC,
            Fact::Fights { .. } => FOUGHT,
            Fact::Fled { escaped: false, .. } => CAUGHT,
            Fact::Fled { flight: Flight::Luck, .. } => DESERTED,
            Fact::Fled { flight: Flight::Bribe, .. } if self.boom_paid_the_bribe() => BOOM_BRIBED,
            Fact::Fled { flight: Flight::Bribe, .. } => BRIBED,
            Fact::Fled { flight: Flight::Defect, .. } => DEFECTED,
            Fact::Sentenced { sentence: Sentence::Camp, .. } => CONVICTED,
            Fact::Sentenced { sentence: Sentence::Penal, judge: Some(_), .. } => PENAL,
            Fact::Sentenced { sentence: Sentence::Penal, .. } => PENAL_UNJUDGED,
            Fact::Sentenced { sentence: Sentence::Ask(shooter), .. } if self.killed(shooter, self.me) => CONDEMNED_BY,
            Fact::Shot { .. } => SHOT,
            Fact::WouldNotShoot { .. } => WOULD_NOT_SHOOT,
            Fact::Fought { hit: Hit::Captured, .. } | Fact::Unrescued { hit: Hit::Captured, .. } => CAPTURED,
            Fact::Unrescued { hit: Hit::Unhurt, .. } => CRAWLED_OUT,
            Fact::Struck { seat, .. } if self.is_fatal(seat) => return None,
            Fact::Struck { by: Some(_), .. } => WOUNDED_BY,
            Fact::Struck { by: None, .. } => WOUNDED,
            Fact::Rescued { .. } if self.falls_on_the_way() => SAVED_LAST,
            Fact::Rescued { .. } => SAVED,
            Fact::Forsook { exposed, .. } if self.dies_unrescued(exposed) => FORSOOK_DEAD,
            Fact::Forsook { .. } => FORSOOK,
            Fact::Rear { hardship, .. } => rear(hardship)?,
            Fact::Judged { prisoner, .. } if self.is_exchanged(prisoner) => EXCHANGED,
            Fact::Judged { verdict: Verdict::Release, .. } => SPARED_BY,
            Fact::TookPart { .. } if self.owes_and_goes_on() => EXECUTED_DEBT,
            Fact::TookPart { .. } => EXECUTED,
            Fact::Abstained { .. } => ABSTAINED,
            Fact::Aftermath { echo, enemy, .. } => aftermath(echo, enemy),
            Fact::Murdered { victim: Some(_), .. } => MURDERED,
            _ => return None,
        })
    }

    /// Somebody else's fact, in which this character had the other part.
    fn shared(&self, fact: Fact) -> Option<Kind> {
        Some(match fact {
            Fact::Gave { .. } => GIVEN,
            Fact::Tied { tie } => bond(tie.bond),
            Fact::Broke { .. } => LEFT_BY,
            Fact::Lived { occupation: Some(Occupation::Climb { .. }), .. } => TRAMPLED,
            Fact::Lived { occupation: Some(Occupation::Help { .. }), .. } => AIDED,
            Fact::Sentenced { sentence: Sentence::Camp | Sentence::Penal, .. } => JUDGED,
            Fact::Sentenced { sentence: Sentence::Ask(by), deserter, .. } if self.killed(by, deserter) => CONDEMNED,
            Fact::WouldNotShoot { .. } if self.exits.get(self.me).is_some_and(|end| end.exit == Exit::Shot) => {
                NOT_SHOT_BY
            }
            Fact::WouldNotShoot { .. } => REPRIEVED,
            Fact::Struck { seat, .. } if self.is_fatal(seat) => KILLED,
            Fact::Rescued { .. } => SAVED_BY,
            Fact::Forsook { .. } => FORSAKEN_BY,
            Fact::Judged { prisoner, .. } if self.is_exchanged(prisoner) => EXCHANGER,
            Fact::Judged { verdict: Verdict::Release, .. } => SPARED,
            _ => return None,
        })
    }

    fn occupation(&self, occupation: Occupation) -> Option<Kind> {
        let by_time = |before, after| if self.step == Step::LifeAfter { after } else { before };
        let ruined =
            |victim| self.exits.get(victim).filter(|end| end.exit == Exit::Starved && end.by.contains(self.me));
        Some(match occupation {
            Occupation::Soldier => SOLDIER,
            Occupation::Climb { victim } => match ruined(victim?) {
                Some(end) if end.by.len() == 1 => RUINED,
                Some(_) => RUINED_AMONG,
                None => by_time(CLIMBED, CLIMBED_AFTER),
            },
            Occupation::Help { .. } => by_time(HELPED, HELPED_AFTER),
            Occupation::Serve { .. } | Occupation::Toil { .. } => by_time(WORKED, WORKED_AFTER),
        })
    }

    fn repeated(&self, kind: Kind, earlier: &[Moment]) -> Kind {
        if kind == DRANK && earlier.iter().any(|moment| moment.kind == DRANK) { DRANK_TWICE } else { kind }
    }

    fn bonds_lost(&self, lost: bool) -> Option<(Kind, Seats)> {
        let bought = || self.before().any(|fact| matches!(fact, Fact::BoughtBonds { seat, .. } if seat == self.me));
        (lost && bought()).then_some((BONDS_LOST, Seats::NONE))
    }

    /// Only a commander who was there after the battle has counted the fallen.
    fn sent(&self, fighters: Seats) -> Option<(Kind, Seats)> {
        let fallen = self.exits.among(fighters, |departure| departure.in_battle());
        let gone = self.exits.get(self.me).is_some_and(|departure| departure.step <= Step::Battle);
        (!fallen.is_empty() && !gone).then_some((SENT_FALLEN, fallen))
    }

    fn turned(&self, prisoner: Seat) -> Option<(Kind, Seats)> {
        let judge = self.judge_of(prisoner)?;
        if prisoner != self.me {
            return (judge == self.me).then(|| (RECRUITED, prisoner.into()));
        }
        let winner = self.after().find_map(|fact| match fact {
            Fact::WarEnded { winner, .. } => Some(winner),
            Fact::Left { seat, .. } if seat == prisoner => Some(None),
            _ => None,
        });
        let kind = match winner.flatten() {
            Some(side) if side == self.game[prisoner].home => TURNED_LOST,
            Some(_) => TURNED_WON,
            None => TURNED,
        };
        Some((kind, judge.into()))
    }

    fn judge_of(&self, accused: Seat) -> Option<Seat> {
        self.before().rev().find_map(|fact| match fact {
            Fact::Judged { judge, prisoner, .. } if prisoner == accused => Some(judge),
            _ => None,
        })?
    }

    fn is_exchanged(&self, prisoner: Seat) -> bool {
        self.before().any(|fact| fact.exchanges(prisoner))
    }

    fn killed(&self, killer: Seat, victim: Seat) -> bool {
        self.exits.get(victim).is_some_and(|departure| departure.by.contains(killer))
    }

    /// Whether the hit just dealt is the one that kills.
    fn is_fatal(&self, struck: Seat) -> bool {
        let again = || self.after().any(|fact| matches!(fact, Fact::Struck { seat, .. } if seat == struck));
        self.exits.get(struck).is_some_and(|departure| departure.in_battle()) && !again()
    }

    /// Whether the roll that a rescue costs is the rescuer's last.
    fn falls_on_the_way(&self) -> bool {
        let hit = self.after().find_map(|fact| if let Fact::Fought { hit, .. } = fact { Some(hit) } else { None });
        hit == Some(Hit::Killed)
    }

    fn dies_unrescued(&self, seat: Seat) -> bool {
        let rescued = self.after().any(|fact| matches!(fact, Fact::Rescued { exposed, .. } if exposed == seat));
        !rescued && self.exits.get(seat).is_some_and(|departure| departure.in_battle())
    }

    /// Whether the executioner pays the debt after the war, and it is not the end of them.
    fn owes_and_goes_on(&self) -> bool {
        let ends = self.exits.get(self.me).is_some_and(|end| matches!(end.cause, Some(Fact::PaidDebt { .. })));
        !ends && self.after().any(|fact| matches!(fact, Fact::PaidDebt { seat, .. } if seat == self.me))
    }

    /// Whether the bribe would have been out of reach without the good year.
    fn boom_paid_the_bribe(&self) -> bool {
        let change = |fact| match fact {
            Fact::Changed { seat, stat: Stat::Wealth, from, to } if seat == self.me => Some((from, to)),
            _ => None,
        };
        let boom = |fact: &Fact| matches!(*fact, Fact::Fortune { seat, fortune: Fortune::Boom, .. } if seat == self.me);
        let gain = self.before().skip_while(|fact| !boom(fact)).find_map(change).map(|(from, to)| to - from);
        gain.zip(self.after().find_map(change)).is_some_and(|(gain, (_, left))| left <= gain)
    }

    fn before(&self) -> impl DoubleEndedIterator<Item = Fact> {
        self.history[..self.place].iter().map(|event| event.fact)
    }

    fn after(&self) -> impl Iterator<Item = Fact> {
        self.history[self.place + 1..].iter().map(|event| event.fact)
    }
}

fn bond(bond: Bond) -> Kind {
    match bond {
        Bond::Friendship => FRIEND,
        Bond::Love => LOVE,
        Bond::Rivalry => RIVAL,
    }
}

fn event(fortune: Fortune) -> Option<Kind> {
    Some(match fortune {
        Fortune::Injury => INJURY,
        Fortune::Upheaval => UPHEAVAL,
        Fortune::BadStreak => BAD_STREAK,
        Fortune::Heartbreak => HEARTBREAK,
        Fortune::KindPeople => KIND_PEOPLE,
        Fortune::Boom => BOOM,
        Fortune::Routine | Fortune::Stability => return None,
    })
}

fn rear(hardship: Hardship) -> Option<Kind> {
    Some(match hardship {
        Hardship::Killed => return None,
        Hardship::Exhausted => EXHAUSTED,
        Hardship::Broken => BROKEN,
        Hardship::Ruined => DISPOSSESSED,
        Hardship::Safe => SAFE,
    })
}

fn aftermath(echo: Echo, enemy: Option<Seat>) -> Kind {
    match (echo, enemy) {
        (Echo::Meeting, Some(_)) => MET,
        (Echo::Meeting, None) => MET_STRANGER,
        (Echo::Memories, _) => MEMORIES,
        (Echo::OldWounds, _) => OLD_WOUNDS,
        (Echo::HardTimes, _) => HARD_TIMES,
        (Echo::NewLife, _) => NEW_LIFE,
    }
}
