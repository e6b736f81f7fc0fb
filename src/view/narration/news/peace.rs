//! What is said of one character before and after the war: gifts, ties, life choices and events.

use super::{Stretch, beats::Beat};
use crate::{
    rules::{Bond, Echo, Fact, Fortune, Need, Occupation, Part, Seat},
    view::narration::{cue::Cue, meeting},
};

impl Stretch<'_> {
    /// `previous` is what the same passage has just told.
    pub(super) fn in_peace(&self, beat: &Beat, previous: Option<Fact>) -> Option<Vec<Cue>> {
        let interrupted = previous.is_some_and(|previous| previous.seats().count() > 1);
        let extra = |stem, seat: Seat| Cue { interrupted, ..Cue::new(stem, seat) };
        Some(vec![match beat.fact {
            Fact::Gave { from, to, .. } => {
                let abroad = self.game[from].home != self.game[to].home;
                Cue::new(if abroad { "tell-gave-abroad" } else { "tell-gave" }, from).with(to)
            }
            Fact::Declined { from, to } => Cue::new("tell-declined", to).with(from),
            Fact::Tied { tie } => Cue::new(bond_stem(tie.bond), beat.seats()),
            Fact::Broke { from, with } => Cue::new("tell-broke", from).with(with),
            Fact::Lived { seat, occupation: None } => Cue::new("tell-idle", seat),
            Fact::Lived { seat, occupation: Some(occupation) } => return Some(self.occupation(seat, occupation, beat)),
            Fact::Cared { seat } => extra("tell-cared", seat),
            Fact::BoughtBonds { seat, .. } => extra("tell-bought", seat),
            Fact::Drank { seat, .. } => extra("tell-drank", seat),
            Fact::Fortune { seat, fortune, .. } => Cue::new(fortune_stem(fortune), seat),
            Fact::Aftermath { seat, echo: Echo::Meeting, enemy: Some(enemy), .. } => {
                return Some(self.meeting(seat, enemy, beat.place));
            }
            Fact::Aftermath { seat, echo, .. } => Cue::new(echo_stem(echo), seat),
            Fact::Murdered { killer, victim } => Cue::new(self.murder_stem(killer, victim), killer).with(victim),
            _ => return None,
        }])
    }

    fn occupation(&self, seat: Seat, occupation: Occupation, beat: &Beat) -> Vec<Cue> {
        let after = self.step.part() == Part::After;
        let veteran = after && self.game[seat].soldier;
        let by_time = |before, later, served| match (after, veteran) {
            (false, _) => before,
            (true, false) => later,
            (true, true) => served,
        };
        let (stem, sequel) = match occupation {
            Occupation::Climb { .. } => {
                (by_time("tell-climbed", "tell-climbed-after", "tell-mercenary"), Some("tell-trampled"))
            }
            Occupation::Serve { .. } => (
                by_time("tell-hired", "tell-hired-after", "tell-garrison"),
                Some(if veteran { "tell-supplier" } else { "tell-employer" }),
            ),
            Occupation::Toil { .. } => (by_time("tell-toiled", "tell-toiled-after", "tell-sapper"), None),
            Occupation::Help { aid, .. } => {
                let sequel = aid.map(|aid| match aid.need {
                    Need::Wealth => "tell-aid-wealth",
                    Need::Health => "tell-aid-health",
                    Need::Sanity => "tell-aid-sanity",
                });
                (if after { "tell-helped-after" } else { "tell-helped" }, sequel)
            }
            Occupation::Soldier => ("tell-enlisted", None),
        };
        // One who left play while the choice was sealed is named by it still, and no longer touched.
        let target = occupation.target().filter(|&target| beat.changes.iter().any(|change| change.seat == target));
        let sequel = sequel.zip(target).map(|(sequel, target)| Cue::new(sequel, seat).with(target));
        [Cue::new(stem, seat)].into_iter().chain(sequel).collect()
    }

    fn meeting(&self, seat: Seat, enemy: Seat, place: usize) -> Vec<Cue> {
        let mut earlier = self.beats.iter().take_while(|beat| beat.subject() != Some(seat));
        let mutual =
            earlier.any(|beat| matches!(beat.fact, Fact::Aftermath { .. }) && beat.fact.seats().eq([enemy, seat]));
        let stems = [if mutual { "tell-met-back" } else { "tell-met" }].into_iter();
        // A gift during the last posts is no part of their past.
        let stems = stems.chain(meeting::past(self.game, &self.history[..place], seat, enemy));
        stems.map(|stem| Cue::new(stem, seat).with(enemy)).collect()
    }

    fn murder_stem(&self, killer: Seat, victim: Option<Seat>) -> &'static str {
        let Some(victim) = victim else { return "tell-murdered-stranger" };
        let murders = self.beats.iter().filter_map(|beat| match beat.fact {
            Fact::Murdered { killer, victim } => Some((killer, victim)),
            _ => None,
        });
        let stem = murders.take_while(|&(earlier, _)| earlier != killer).find_map(|earlier| match earlier {
            mutual if mutual == (victim, Some(killer)) => Some("tell-murdered-back"),
            (_, same) if same == Some(victim) => Some("tell-murdered-too"),
            _ => None,
        });
        stem.unwrap_or("tell-murdered")
    }
}

fn bond_stem(bond: Bond) -> &'static str {
    match bond {
        Bond::Friendship => "tell-friends",
        Bond::Love => "tell-lovers",
        Bond::Rivalry => "tell-rivals",
    }
}

fn echo_stem(echo: Echo) -> &'static str {
    match echo {
        Echo::Meeting => "tell-met-stranger",
        Echo::Memories => "tell-memories",
        Echo::OldWounds => "tell-old-wounds",
        Echo::HardTimes => "tell-hard-times",
        Echo::NewLife => "tell-new-life",
    }
}

fn fortune_stem(fortune: Fortune) -> &'static str {
    match fortune {
        Fortune::Injury => "tell-injury",
        Fortune::Upheaval => "tell-upheaval",
        Fortune::BadStreak => "tell-bad-streak",
        Fortune::Heartbreak => "tell-heartbreak",
        Fortune::Routine => "tell-routine",
        Fortune::KindPeople => "tell-kind-people",
        Fortune::Stability => "tell-stability",
        Fortune::Boom => "tell-boom",
    }
}
