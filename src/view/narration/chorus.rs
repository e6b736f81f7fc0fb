//! Passages that many characters share, so that a digest of forty stays short.

use std::cmp::Reverse;

use super::{
    beats::{Beat, Theme},
    telling::{Narrator, Telling},
};
use crate::{
    rules::{Exit, Fact, Feat, Part, Seat, Seats, Side, Stance, Stat},
    view::{Html, say},
};

impl Narrator<'_> {
    /// None for a group that is told beat by beat.
    pub(super) fn chorus(&self, theme: Theme, beats: &[&Beat]) -> Option<Telling> {
        let (speak, words) = (self.speak, self.words);
        let all: Seats = beats.iter().filter_map(|beat| beat.subject()).collect();
        let listed = |prose, heading| {
            let entries = all.iter().map(|seat| self.entry(beats, seat));
            Telling { prose, ledger: [heading].into_iter().chain(entries).collect() }
        };
        let one_line = |prose, line| Telling { prose, ledger: vec![line] };
        Some(match theme {
            Theme::Alone | Theme::Story(_) => return None,
            Theme::Idle => speak.of("tell-idle", all).into(),
            Theme::Routine => {
                one_line(speak.of("tell-routine", all), say!(words, "tell-routine-dice", dice = dice(beats)))
            }
            Theme::Safe => one_line(speak.of("tell-safe", all), say!(words, "tell-safe-dice", dice = dice(beats))),
            Theme::CloseOnes => self.close_ones(beats),
            Theme::Election(side) => self.election(side, beats),
            Theme::Muster(_, stance) => {
                let stem = if stance == Stance::Heroic { "tell-heroic" } else { "tell-careful" };
                one_line(speak.of(stem, all), say!(words, "tell-stance", stance = stance))
            }
            Theme::Victory(side) => self.victory(side, beats),
            Theme::Cost(side) => {
                let Fact::PaidToll { fallen, .. } = beats.first()?.fact else { return None };
                let stem = if fallen == 0 { "tell-cost" } else { "tell-cost-fallen" };
                let prose = speak.with(stem, all, None, &[("side", &self.scene.side_name(side)), ("fallen", &fallen)]);
                listed(prose, say!(words, "tell-toll", fallen = fallen))
            }
            Theme::Volley(prisoner) => {
                listed(speak.between("tell-took-part", all, prisoner), say!(words, "tell-volley"))
            }
            Theme::Abstention(prisoner) => speak.between("tell-abstained", all, prisoner).into(),
            Theme::Debts => listed(speak.of("tell-debts", all), say!(words, "tell-debt")),
            Theme::Exit(seat) => self.exit(seat, beats),
        })
    }

    fn close_ones(&self, beats: &[&Beat]) -> Telling {
        let ties = || {
            beats.iter().filter_map(|beat| match beat.fact {
                Fact::Cherished { tie } => Some(tie),
                _ => None,
            })
        };
        let all: Seats = ties().flat_map(|tie| [tie.from, tie.to]).collect();
        let entries = all.iter().map(|seat| {
            let close: Seats = ties().filter_map(|tie| tie.other(seat)).collect();
            say!(self.words, "tell-close-entry", entry = self.entry(beats, seat), close = self.scene.names(close))
        });
        let stem = match self.part() {
            Part::Before => "tell-close-before",
            Part::War => "tell-close-war",
            Part::After => "tell-close-after",
        };
        let prose = self.speak.of(stem, None);
        Telling { prose, ledger: [say!(self.words, "tell-close-bonus")].into_iter().chain(entries).collect() }
    }

    fn election(&self, side: Side, beats: &[&Beat]) -> Telling {
        let words = self.words;
        let (mut candidacies, mut elected) = (Vec::new(), None);
        for beat in beats {
            match beat.fact {
                Fact::Stood { seat, die, soldier_die, bid, total } => {
                    let trained = soldier_die.map(|die| say!(words, "tell-vote-training", die = die));
                    let paid = (bid > 0).then(|| say!(words, "tell-vote-bid", bid = bid));
                    let terms = Html::join([self.die(die)].into_iter().chain(trained).chain(paid), ", ");
                    let score = say!(words, "tell-vote", name = self.scene.name(seat), total = total, terms = terms);
                    candidacies.push(Candidacy { seat, total, lots: Vec::new(), score });
                }
                Fact::DrewLots { seat, die } => {
                    candidacies.iter_mut().filter(|standing| standing.seat == seat).for_each(|own| own.lots.push(die));
                }
                Fact::Elected { seat, .. } => elected = Some(seat),
                _ => {}
            }
        }
        candidacies.sort_by_key(|standing| Reverse((standing.total, standing.lots.clone())));
        // Read off the ranking, since by the time of the chronicle the game no longer knows who stood back then.
        let above =
            candidacies.iter().map(|standing| standing.seat).take_while(|&seat| elected.is_some_and(|won| won != seat));
        let stood_back: Seats = above.collect();
        let mut ledger: Vec<Html> = (candidacies.into_iter())
            .map(|Candidacy { seat, lots, score, .. }| {
                let lots = (!lots.is_empty()).then(|| say!(words, "tell-vote-lots", dice = faces(lots)));
                Html::join([score].into_iter().chain(lots).chain([self.changes(beats, seat)]), " · ")
            })
            .collect();
        if !stood_back.is_empty() {
            ledger.push(self.speak.between("tell-stood-back", elected, stood_back));
        }
        // By side, since the two elections are read one after the other.
        let speak = self.speak.at(side as usize);
        let prose =
            elected.map(|seat| speak.with("tell-elected", seat, None, &[("side", &self.scene.side_name(side))]));
        Telling { prose: prose.unwrap_or_default(), ledger }
    }

    fn victory(&self, side: Side, beats: &[&Beat]) -> Telling {
        let (words, name) = (self.words, |seat| self.scene.name(seat));
        let (mut span, mut ledger) = (None, Vec::new());
        for beat in beats {
            let Fact::Victory { feat, from, to, .. } = beat.fact else { continue };
            span = Some((span.map_or(from, |(first, _)| first), to));
            ledger.push(match feat {
                Feat::Battle { seat, die, heroic_die: None } => {
                    say!(words, "tell-feat-careful", name = name(seat), die = die)
                }
                Feat::Battle { seat, die, heroic_die: Some(second) } => {
                    say!(words, "tell-feat-heroic", name = name(seat), die = die, second = second)
                }
                Feat::Camp { deserter, die } => say!(words, "tell-feat-camp", name = name(deserter), die = die),
                Feat::Release { prisoner, die } => say!(words, "tell-feat-release", name = name(prisoner), die = die),
                Feat::Cooperation { prisoner, die } => {
                    say!(words, "tell-feat-cooperation", name = name(prisoner), die = die)
                }
                Feat::Bonds { .. } => continue,
            });
        }
        let heading = span.map(|(from, to)| {
            say!(words, "tell-victory-heading", side = self.scene.side_name(side), from = from, to = to)
        });
        Telling { prose: heading.unwrap_or_default(), ledger }
    }

    /// A character's leaving, and the grief of their close ones.
    fn exit(&self, seat: Seat, beats: &[&Beat]) -> Telling {
        let mut telling = Telling::default();
        if let Some(Fact::Left { exit, .. }) = beats.first().map(|beat| beat.fact)
            && let Some((stem, stat)) = self.leaving(seat, exit)
        {
            let cause = stat.map(|stat| {
                say!(self.words, "tell-threshold", stat = self.words.stat(stat), threshold = stat.threshold())
            });
            // Wealth runs out only as a step closes, for everyone at once.
            let prose =
                if exit == Exit::Starved { self.in_turn(stem, seat, None, &[]) } else { self.speak.of(stem, seat) };
            telling = Telling { prose, ledger: cause.into_iter().collect() };
        }
        let mourners: Seats = beats.iter().filter_map(|beat| beat.subject()).filter(|&other| other != seat).collect();
        if mourners.is_empty() {
            return telling;
        }
        let grief = mourners.iter().map(|mourner| say!(self.words, "tell-grief", entry = self.entry(beats, mourner)));
        let stem = if telling.prose.is_empty() { "tell-mourned" } else { "tell-bereft" };
        telling.then(Telling { prose: self.speak.between(stem, mourners, seat), ledger: grief.collect() })
    }

    /// The words for an exit, and the stat that ran out. A killing has been told already, with its cause.
    fn leaving(&self, seat: Seat, exit: Exit) -> Option<(&'static str, Option<Stat>)> {
        Some(match exit {
            Exit::Starved => ("tell-starved", Some(Stat::Wealth)),
            Exit::Succumbed => {
                let hurt =
                    |beat: &&Beat| beat.changes.iter().any(|change| (change.seat, change.stat) == (seat, Stat::Health));
                let stem = match self.beats.iter().rfind(hurt).map(|beat| beat.fact) {
                    Some(Fact::Struck { .. }) => "tell-died-of-wounds",
                    Some(Fact::Interned { .. }) => "tell-died-in-camp",
                    _ => "tell-succumbed",
                };
                (stem, Some(Stat::Health))
            }
            Exit::Mad => ("tell-mad", Some(Stat::Sanity)),
            Exit::Unfeeling => ("tell-unfeeling", Some(Stat::Empathy)),
            Exit::Imprisoned => ("tell-imprisoned", None),
            Exit::Shot | Exit::KilledInBattle | Exit::KilledInRear | Exit::Executed | Exit::Murdered => return None,
        })
    }
}

struct Candidacy {
    seat: Seat,
    total: i32,
    lots: Vec<u8>,
    score: Html,
}

/// The dice of a shared row, in the order of its names.
fn dice(beats: &[&Beat]) -> String {
    faces(beats.iter().filter_map(|beat| match beat.fact {
        Fact::Fortune { die, .. } | Fact::Rear { die, .. } => Some(die),
        _ => None,
    }))
}

fn faces(dice: impl IntoIterator<Item = u8>) -> String {
    dice.into_iter().map(|die| die.to_string()).collect::<Vec<_>>().join(", ")
}
