//! The line of a fate, which knows its cause; for a survivor, what is left.

use super::{
    super::cue::Cue,
    exits::{Departure, Exits},
    kinds::*,
    moments::Moment,
};
use crate::rules::{Exit, Fact, Fate, Game, Seat, Seats, Stat, Step};

/// The endings that are true of this life, from the one that says most to the one that says least.
pub(super) fn cues(game: &Game, exits: &Exits, moments: &[Moment], seat: Seat) -> Vec<Cue> {
    let Some(departure) = exits.get(seat) else { return survival(game, seat) };
    let cue = |(stem, other): (_, Seats)| Cue::new(stem, seat).with(other);
    let others = |kind| moments.iter().find(|moment| moment.kind == kind).map(|moment| moment.others);
    let (stem, other) = exact(departure, others);
    let plainer: &[_] = match departure.exit {
        _ if stem == "epilogue-fell-penal" => &[("epilogue-fell-by", other), ("epilogue-killed-by", other)],
        Exit::Starved => &[("epilogue-starved", Seats::NONE), ("epilogue-died", Seats::NONE)],
        _ if !departure.by.is_empty() => &[("epilogue-killed-by", other)],
        exit => match exit.fate() {
            Fate::Dead => &[("epilogue-died", Seats::NONE)],
            Fate::Mad => &[("epilogue-mad", Seats::NONE)],
            Fate::Outcast => &[("epilogue-outcast", Seats::NONE)],
        },
    };
    [(stem, other)].iter().chain(plainer).copied().map(cue).collect()
}

/// `others` gives those with whom a kind of moment was lived, if it was.
fn exact(departure: Departure, others: impl Fn(Kind) -> Option<Seats>) -> (&'static str, Seats) {
    let Departure { exit, step, cause, by, .. } = departure;
    let named = |stem, nameless| (if by.is_empty() { nameless } else { stem }, by);
    let with = |kind, stem, otherwise| others(kind).map_or((otherwise, Seats::NONE), |others| (stem, others));
    // A convict takes the rear's roll, but in the camp.
    let in_camp = matches!(cause, Some(Fact::Interned { .. })) || (step == Step::Rear && others(CONVICTED).is_some());
    let stem = match (exit, cause) {
        (Exit::KilledInBattle, _) if others(PENAL).is_some() => return named("epilogue-fell-penal", "epilogue-fell"),
        (Exit::KilledInBattle, _) => return named("epilogue-fell-by", "epilogue-fell"),
        (Exit::Shot, _) => return named("epilogue-shot-by", "epilogue-died"),
        (Exit::Executed, _) => return named("epilogue-executed-by", "epilogue-executed-unjudged"),
        (Exit::Murdered, _) => return named("epilogue-murdered-by", "epilogue-died"),
        (Exit::KilledInRear, _) if in_camp => "epilogue-killed-in-camp",
        (Exit::KilledInRear, _) => "epilogue-killed-in-rear",

        (Exit::Succumbed, _) if step == Step::Battle => {
            return named("epilogue-died-of-wound-by", "epilogue-died-of-wound");
        }
        (Exit::Succumbed | Exit::Starved, _) if in_camp => "epilogue-died-in-camp",
        (Exit::Succumbed, Some(Fact::Aftermath { .. })) => {
            return with(WOUNDED_BY, "epilogue-died-of-old-wound", "epilogue-died-ill");
        }
        (Exit::Succumbed, Some(Fact::Drank { .. })) => "epilogue-died-of-drink",
        (Exit::Succumbed, Some(Fact::Lived { .. })) => "epilogue-died-of-work",
        (Exit::Succumbed, Some(Fact::Rear { .. })) => "epilogue-died-worn",
        (Exit::Succumbed, _) => "epilogue-died-ill",
        (Exit::Starved, Some(Fact::Drank { .. })) => return named("epilogue-starved-robbed", "epilogue-starved-drink"),
        (Exit::Starved, _) => return named("epilogue-starved-robbed", "epilogue-starved"),

        (Exit::Mad, Some(Fact::Mourned { lost, .. })) => return ("epilogue-mad-grief", lost.into()),
        (Exit::Mad, _) if in_camp => "epilogue-mad-camp",
        (Exit::Mad, Some(Fact::PaidDebt { .. })) => "epilogue-mad-debt",
        (Exit::Mad, Some(Fact::PaidToll { .. })) => "epilogue-mad-battle",
        (Exit::Mad, Some(Fact::Aftermath { .. })) => "epilogue-mad-memories",
        (Exit::Mad, _) => "epilogue-mad",

        (Exit::Imprisoned, _) => return with(MURDERED, "epilogue-imprisoned", "epilogue-imprisoned-stranger"),
        (Exit::Unfeeling, Some(Fact::Lived { .. })) => "epilogue-outcast-climb",
        (Exit::Unfeeling, Some(Fact::PaidDebt { .. })) => "epilogue-outcast-debt",
        (Exit::Unfeeling, _) => "epilogue-outcast",
    };
    (stem, Seats::NONE)
}

/// Who is still beside them, or else whichever stat is nearest to its threshold, if any is near.
fn survival(game: &Game, seat: Seat) -> Vec<Cue> {
    let (stats, close) = (game[seat].stats, game.close_ones(seat));
    let lowest = Stat::ALL.into_iter().filter(|&stat| stats.margin(stat) <= 5).min_by_key(|&stat| stats.margin(stat));
    let scar = lowest.map(|stat| match stat {
        Stat::Wealth => "epilogue-lives-poor",
        Stat::Health => "epilogue-lives-ill",
        Stat::Empathy => "epilogue-lives-cold",
        Stat::Sanity => "epilogue-lives-haunted",
    });
    let together = (!close.is_empty()).then(|| Cue::new("epilogue-lives-together", seat).with(close));
    together.into_iter().chain(scar.into_iter().chain(["epilogue-lives"]).map(|stem| Cue::new(stem, seat))).collect()
}
