//! What is said of many characters at once, so that a digest of forty stays short, and of leaving play.

use super::{
    Stretch,
    beats::{Beat, BeatGroup, Theme},
};
use crate::{
    rules::{Exit, Fact, Occupation, Part, Seat, Seats, Stance, Stat},
    view::narration::cue::Cue,
};

impl Stretch<'_> {
    /// None for a group that is told beat by beat.
    pub(super) fn chorus(&self, group: &BeatGroup) -> Option<Vec<(usize, Cue)>> {
        let (all, first) = (group.subjects(), group.beats.first()?);
        let cue = match group.theme {
            Theme::Alone | Theme::Story(_) => return None,
            Theme::Victory(_) => return Some(Vec::new()),
            Theme::Exit(seat) => return Some(self.exit(seat, group)),
            Theme::Election(side) => {
                let elected = group.beats.iter().filter(|beat| matches!(beat.fact, Fact::Elected { .. }));
                let cue = |beat: &&Beat| (beat.place, Cue::new("tell-elected", beat.subject()).of_side(side));
                return Some(elected.map(cue).collect());
            }
            Theme::Idle => Cue::new("tell-idle", all),
            Theme::Routine => Cue::new("tell-routine", all),
            Theme::Safe { .. } => Cue::new("tell-safe", all),
            Theme::CloseOnes => Cue::new(close_stem(self.step.part()), Seats::NONE),
            Theme::Muster(_, Stance::Heroic, _) => Cue::new("tell-heroic", all),
            Theme::Muster(_, Stance::Careful, _) => Cue::new("tell-careful", all),
            Theme::Cost(side) => {
                let Fact::PaidToll { fallen, .. } = first.fact else { return None };
                let stem = if fallen == 0 { "tell-cost" } else { "tell-cost-fallen" };
                Cue::new(stem, all).of_side(side).counting(fallen.into())
            }
            Theme::Volley(prisoner) => Cue::new("tell-took-part", all).with(prisoner),
            Theme::Abstention(prisoner) => Cue::new("tell-abstained", all).with(prisoner),
            Theme::Debts => Cue::new("tell-debts", all),
        };
        Some(vec![(first.place, cue)])
    }

    /// A character's leaving, and the grief of their close ones.
    fn exit(&self, seat: Seat, group: &BeatGroup) -> Vec<(usize, Cue)> {
        let leaving = group.beats.iter().find_map(|beat| match beat.fact {
            Fact::Left { exit, .. } => Some((beat.place, self.leaving(seat, exit)?)),
            _ => None,
        });
        let stem = if leaving.is_some() { "tell-bereft" } else { "tell-mourned" };
        let grief = group.beats.iter().find(|beat| matches!(beat.fact, Fact::Mourned { .. }));
        let grief = grief.map(|beat| (beat.place, Cue::new(stem, group.subjects().without(seat)).with(seat)));
        leaving.into_iter().chain(grief).collect()
    }

    /// A killing has been told already, with its cause.
    fn leaving(&self, seat: Seat, exit: Exit) -> Option<Cue> {
        let stem = match exit {
            Exit::Starved => {
                let ruins = |beat: &&Beat| matches!(beat.fact, Fact::Lived { occupation: Some(Occupation::Climb { victim }), .. } if victim == Some(seat));
                let ruiners: Seats = self.beats.iter().filter(ruins).filter_map(Beat::subject).collect();
                let stem = if ruiners.is_empty() { "tell-starved" } else { "tell-starved-by" };
                return Some(Cue::new(stem, seat).with(ruiners));
            }
            Exit::Succumbed => {
                let hurt =
                    |beat: &&Beat| beat.changes.iter().any(|change| (change.seat, change.stat) == (seat, Stat::Health));
                match self.beats.iter().rfind(hurt).map(|beat| beat.fact) {
                    Some(Fact::Struck { .. }) => "tell-died-of-wounds",
                    Some(Fact::Interned { .. }) => "tell-died-in-camp",
                    _ => "tell-succumbed",
                }
            }
            Exit::Mad => "tell-mad",
            Exit::Unfeeling => "tell-unfeeling",
            Exit::Imprisoned => "tell-imprisoned",
            Exit::Shot | Exit::KilledInBattle | Exit::KilledInRear | Exit::Executed | Exit::Murdered => return None,
        };
        Some(Cue::new(stem, seat))
    }
}

fn close_stem(part: Part) -> &'static str {
    match part {
        Part::Before => "tell-close-before",
        Part::War => "tell-close-war",
        Part::After => "tell-close-after",
    }
}
