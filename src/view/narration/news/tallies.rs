//! The ledgers that many characters share.

use std::cmp::Reverse;

use super::{
    beats::{Beat, BeatGroup, Theme},
    ledger::Ledger,
};
use crate::{
    rules::{Exit, Fact, Feat, Seat, Seats, Side, Stat},
    view::{
        Html,
        narration::{
            cue::Cue,
            voice::{self, Voice},
        },
        say,
    },
};

impl Ledger<'_> {
    /// None for a group that is accounted for beat by beat.
    pub(super) fn tally(&self, group: &BeatGroup) -> Option<(Option<Html>, Vec<Html>)> {
        let (words, beats) = (self.words, group.beats.as_slice());
        let listed = |heading| {
            [heading].into_iter().chain(group.subjects().iter().map(|seat| self.entry(beats, seat))).collect()
        };
        let lines = match group.theme {
            Theme::Alone | Theme::Story(_) => return None,
            Theme::Victory(side) => return Some(self.victory(side, beats)),
            Theme::Idle | Theme::Abstention(_) => Vec::new(),
            Theme::Routine => vec![say!(words, "tell-routine-dice", dice = dice(beats))],
            Theme::Safe { .. } => vec![say!(words, "tell-safe-dice", dice = dice(beats))],
            Theme::CloseOnes => self.close_ones(beats),
            Theme::Election(_) => self.election(beats),
            Theme::Muster(_, stance, _) => vec![say!(words, "tell-stance", stance = stance)],
            Theme::Cost(_) => {
                let Fact::PaidToll { fallen, .. } = beats.first()?.fact else { return None };
                listed(say!(words, "tell-toll", fallen = fallen))
            }
            Theme::Volley(_) => listed(say!(words, "tell-volley")),
            Theme::Debts => listed(say!(words, "tell-debt")),
            Theme::Exit(seat) => self.exit(seat, group),
        };
        Some((None, lines))
    }

    fn close_ones(&self, beats: &[&Beat]) -> Vec<Html> {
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
        [say!(self.words, "tell-close-bonus")].into_iter().chain(entries).collect()
    }

    fn election(&self, beats: &[&Beat]) -> Vec<Html> {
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
            let cue = Cue::new("tell-stood-back", elected).with(stood_back);
            ledger.push(voice::say(self.scene, Voice::Ledger, cue.stem, &cue));
        }
        ledger
    }

    fn victory(&self, side: Side, beats: &[&Beat]) -> (Option<Html>, Vec<Html>) {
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
        (heading, ledger)
    }

    /// The stat that ran out, and the grief of close ones.
    fn exit(&self, seat: Seat, group: &BeatGroup) -> Vec<Html> {
        let stat = group.beats.iter().find_map(|beat| match beat.fact {
            Fact::Left { exit: Exit::Starved, .. } => Some(Stat::Wealth),
            Fact::Left { exit: Exit::Succumbed, .. } => Some(Stat::Health),
            Fact::Left { exit: Exit::Mad, .. } => Some(Stat::Sanity),
            Fact::Left { exit: Exit::Unfeeling, .. } => Some(Stat::Empathy),
            _ => None,
        });
        let cause = stat
            .map(|stat| say!(self.words, "tell-threshold", stat = self.words.stat(stat), threshold = stat.threshold()));
        let grief = |mourner| say!(self.words, "tell-grief", entry = self.entry(&group.beats, mourner));
        cause.into_iter().chain(group.subjects().without(seat).iter().map(grief)).collect()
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
