//! Reads the history into each character's moments, and how they left play.

use std::ops::{Index, IndexMut};

use super::motifs::{self, Motif};
use crate::rules::{Exit, Fact, Hit, Occupation, Part, Seat, Seats, Sentence, Step, Verdict};

#[derive(Clone, Copy)]
pub(super) struct Moment {
    pub(super) motif: Motif,
    /// Everyone with whom it happened.
    pub(super) others: Seats,
}

#[derive(Clone, Default)]
pub(super) struct Life {
    /// Of the part being read, one for each fact.
    moments: Vec<Moment>,
    pub(super) exit: Option<(Exit, Step)>,
    pub(super) killers: Seats,
    pub(super) mourners: Seats,
    /// Who last passed a sentence or a verdict on them.
    judge: Option<Seat>,
    soldier: bool,
    convict: bool,
    /// Their release is one half of an exchange.
    exchanged: bool,
}

impl Life {
    /// The moments in the order lived. Those of a kind are one, and none repeats or contradicts another.
    pub(super) fn moments(&self) -> Vec<Moment> {
        let mut merged: Vec<Moment> = Vec::new();
        let stands = |moment: &&Moment| !self.moments.iter().any(|other| moment.motif.yields_to(other.motif));
        // Two who each meet the other have one meeting, and one that ends in murder is told as the exit.
        let met = self.moments.iter().filter(|moment| moment.motif == motifs::MET).flat_map(|moment| moment.others);
        let told = self.killers | met.collect();
        let is_new = |moment: &&Moment| moment.motif != motifs::MET_BY || (moment.others & told).is_empty();
        for moment in self.moments.iter().filter(stands).filter(is_new) {
            match merged.iter_mut().find(|earlier| earlier.motif == moment.motif) {
                Some(earlier) => earlier.others = earlier.others | moment.others,
                None => merged.push(*moment),
            }
        }
        merged
    }

    pub(super) fn left_before(&self, part: Part) -> bool {
        self.exit.is_some_and(|(_, step)| step.part() < part)
    }
}

/// It is told the facts in order.
pub(super) struct Lives {
    lives: Vec<Life>,
    step: Step,
}

impl Index<Seat> for Lives {
    type Output = Life;

    fn index(&self, seat: Seat) -> &Life {
        &self.lives[seat.index()]
    }
}

impl IndexMut<Seat> for Lives {
    fn index_mut(&mut self, seat: Seat) -> &mut Life {
        &mut self.lives[seat.index()]
    }
}

impl Lives {
    pub(super) fn new(seats: Seats) -> Self {
        Self { lives: vec![Life::default(); seats.len()], step: Step::Creation }
    }

    pub(super) fn close_part(&mut self) {
        self.lives.iter_mut().for_each(|life| life.moments.clear());
    }

    pub(super) fn note(&mut self, fact: Fact) {
        match fact {
            Fact::Opened { step } => self.step = step,
            // A gift made while the posts are written is too late for this part's recap, and no news in the next.
            _ if matches!(self.step, Step::PostsBefore | Step::PostsWar | Step::PostsAfter) => {}
            Fact::Left { seat, exit } => self.leave(seat, exit),
            _ => {
                self.note_peace(fact);
                self.note_battle(fact);
                self.note_judgement(fact);
            }
        }
    }

    fn note_peace(&mut self, fact: Fact) {
        match fact {
            Fact::Gave { from, to, .. } => self.share(from, motifs::GAVE, to, motifs::GIVEN),
            Fact::Tied { tie } => self.share(tie.from, motifs::bond(tie.bond), tie.to, motifs::bond(tie.bond)),
            Fact::Broke { from, with } => self.share(from, motifs::BROKE, with, motifs::LEFT_BY),
            Fact::Mourned { seat, lost } => {
                self.add(seat, motifs::MOURNED, lost);
                self[lost].mourners.insert(seat);
            }
            Fact::Lived { seat, occupation } => {
                self[seat].soldier |= occupation == Some(Occupation::Soldier);
                let motif = motifs::occupation(occupation, self.step.part() == Part::After, self[seat].soldier);
                let target = occupation.and_then(Occupation::target);
                match (occupation, target) {
                    (Some(Occupation::Climb { .. }), Some(victim)) => self.share(seat, motif, victim, motifs::TRAMPLED),
                    (Some(Occupation::Help { .. }), Some(aided)) => self.share(seat, motif, aided, motifs::AIDED),
                    _ => self.add(seat, motif, target),
                }
            }
            Fact::Drank { seat, .. } => self.add(seat, motifs::DRANK, None),
            Fact::Cared { seat } => self.add(seat, motifs::CARED, None),
            Fact::BoughtBonds { seat, .. } => self.add(seat, motifs::BONDS, None),
            Fact::Fortune { seat, fortune, .. } => self.add(seat, motifs::fortune(fortune), None),
            Fact::PaidDebt { seat, .. } => self.add(seat, motifs::DEBT, None),
            Fact::Aftermath { seat, echo, enemy, .. } => {
                self.add(seat, motifs::echo(echo, enemy.is_some()), enemy);
                enemy.into_iter().for_each(|enemy| self.add(enemy, motifs::MET_BY, seat));
            }
            Fact::Murdered { killer, victim } => {
                self.add(killer, motifs::MURDERED, victim);
                victim.into_iter().for_each(|victim| self[victim].killers.insert(killer));
            }
            _ => {}
        }
    }

    fn note_battle(&mut self, fact: Fact) {
        match fact {
            Fact::Elected { seat, .. } => self.add(seat, motifs::ELECTED, None),
            Fact::Succeeded { seat: Some(seat), .. } => self.add(seat, motifs::SUCCEEDED, None),
            Fact::Planned { commander, plan } if !plan.fighters.contains(commander) => {
                self.add(commander, motifs::SENT_OTHERS, None);
            }
            Fact::Fights { seat, bearing } => self.add(seat, motifs::stance(bearing.stance), None),
            Fact::Fled { seat, escaped: false, .. } => self.add(seat, motifs::CAUGHT, None),
            Fact::Fled { seat, flight, .. } => self.add(seat, motifs::escape(flight), None),
            Fact::Fought { seat, hit: Hit::Captured, .. } | Fact::Unrescued { seat, hit: Hit::Captured, .. } => {
                self.add(seat, motifs::CAPTURED, None);
            }
            Fact::Unrescued { seat, hit: Hit::Unhurt, .. } => self.add(seat, motifs::CRAWLED_OUT, None),
            Fact::Struck { seat, by: Some(by), wound_die: Some(_) } => {
                self.share(seat, motifs::WOUNDED_BY, by, motifs::WOUNDER);
            }
            Fact::Struck { seat, by: None, wound_die: Some(_) } => self.add(seat, motifs::WOUNDED, None),
            Fact::Struck { seat, by: Some(by), wound_die: None } => self.kill(by, motifs::KILLED, seat),
            Fact::Rescued { exposed, comrade } => self.share(comrade, motifs::SAVED, exposed, motifs::SAVED_BY),
            Fact::Forsook { exposed, comrade } => self.share(comrade, motifs::FORSOOK, exposed, motifs::FORSAKEN_BY),
            Fact::Rear { seat, hardship, .. } => {
                if let Some(motif) = motifs::rear(hardship, self[seat].convict) {
                    self.add(seat, motif, None);
                }
            }
            _ => {}
        }
    }

    /// A judge remembers what came of a sentence or a verdict, not each one that was tried on the way.
    fn note_judgement(&mut self, fact: Fact) {
        match fact {
            Fact::Sentenced { judge, deserter, sentence } => {
                self[deserter].judge = judge;
                self[deserter].convict = sentence == Sentence::Camp;
                match sentence {
                    Sentence::Camp => self.judge(deserter, motifs::CONVICTED, motifs::JUDGED),
                    Sentence::Penal => self.judge(deserter, motifs::PENAL, motifs::JUDGED),
                    Sentence::Shoot | Sentence::Ask(_) => {}
                }
            }
            Fact::Shot { shooter, deserter } => {
                self.kill(shooter, motifs::SHOT, deserter);
                if let Some(judge) = self[deserter].judge.filter(|&judge| judge != shooter) {
                    self.add(judge, motifs::CONDEMNED, deserter);
                }
            }
            Fact::WouldNotShoot { seat, deserter } => {
                self.share(seat, motifs::WOULD_NOT_SHOOT, deserter, motifs::NOT_SHOT_BY);
            }
            Fact::Exchanged { offered, asked } => (self[offered].exchanged, self[asked].exchanged) = (true, true),
            Fact::Judged { judge, prisoner, verdict } => {
                self[prisoner].judge = judge;
                if self[prisoner].exchanged {
                    self.judge(prisoner, motifs::EXCHANGED, motifs::EXCHANGER);
                } else if verdict == Verdict::Release {
                    self.judge(prisoner, motifs::SPARED_BY, motifs::SPARED);
                }
            }
            Fact::Interned { prisoner, .. } => self.judge(prisoner, motifs::INTERNED, motifs::INTERNER),
            Fact::Turned { prisoner, .. } => self.judge(prisoner, motifs::TURNED, motifs::RECRUITED),
            Fact::StoodFirm { prisoner } => self.add(prisoner, motifs::STOOD_FIRM, self[prisoner].judge),
            Fact::TookPart { seat, prisoner } => self.kill(seat, motifs::EXECUTIONER, prisoner),
            Fact::Abstained { seat, prisoner } => self.add(seat, motifs::ABSTAINED, prisoner),
            _ => {}
        }
    }

    /// A wound that proves mortal becomes the one's exit and the other's killing.
    fn leave(&mut self, seat: Seat, exit: Exit) {
        self[seat].exit = Some((exit, self.step));
        let is_wound = |moment: &Moment| [motifs::WOUNDED, motifs::WOUNDED_BY].contains(&moment.motif);
        if (exit, self.step) == (Exit::Succumbed, Step::Battle)
            && let Some(place) = self[seat].moments.iter().rposition(is_wound)
            && let Some(killer) = self[seat].moments.remove(place).others.first()
        {
            self.kill(killer, motifs::KILLED, seat);
        }
    }

    fn add(&mut self, seat: Seat, motif: Motif, other: impl Into<Option<Seat>>) {
        self[seat].moments.push(Moment { motif, others: other.into().into() });
    }

    fn share(&mut self, seat: Seat, own: Motif, other: Seat, theirs: Motif) {
        self.add(seat, own, other);
        self.add(other, theirs, seat);
    }

    fn judge(&mut self, accused: Seat, own: Motif, judges: Motif) {
        match self[accused].judge {
            Some(judge) => self.share(accused, own, judge, judges),
            None => self.add(accused, own, None),
        }
    }

    fn kill(&mut self, killer: Seat, motif: Motif, victim: Seat) {
        self.add(killer, motif, victim);
        self[victim].killers.insert(killer);
    }
}
