//! Joins the moments of a life as cause and consequence, and drops what another line says already.

use super::{super::cue::Cue, exits::Exits, kinds::*, moments::Moment};
use crate::rules::{Exit, Seat, Seats, Step};

const TIES: [Kind; 3] = [FRIEND, LOVE, RIVAL];
const REAR: [Kind; 4] = [EXHAUSTED, BROKEN, DISPOSSESSED, SAFE];

/// A cause, its consequence, and the kind that tells both. A consequence that names somebody names the same person.
const ARCS: [(Kind, Kind, Kind); 5] = [
    (SPARED_BY, MET, MET_SPARER),
    (STOOD_FIRM, INTERNED, STOOD_FIRM_CAMP),
    (INTERNED, MET, MET_JUDGE),
    (WOUNDED_BY, MET, MET_WOUNDER),
    (WOUNDED_BY, OLD_WOUNDS, WOUND_ACHED),
];

/// Any of the first makes the second needless, or untrue.
const COVERS: [(&[Kind], &[Kind]); 17] = [
    (&[DRANK_TWICE], &[DRANK]),
    (&[GAVE], &[GIVEN]),
    (&[WORKED], &[WORKED_AFTER]),
    (&[HELPED], &[HELPED_AFTER]),
    (&[RUINED], &[RUINED_AMONG]),
    (&[RUINED, RUINED_AMONG], &[CLIMBED, CLIMBED_AFTER]),
    (&[CLIMBED], &[CLIMBED_AFTER]),
    (&[BOOM_BRIBED], &[BOOM]),
    (&[CONVICTED, PENAL, PENAL_UNJUDGED, CONDEMNED_BY], &[CAUGHT]),
    (&[CONVICTED], &REAR),
    (&[SENT_FALLEN, JUDGED, CONDEMNED, SPARED, EXCHANGER, INTERNER, RECRUITED], &[COMMANDED]),
    (&[CONDEMNED, SHOT, SPARED, EXCHANGER, RECRUITED], &[JUDGED, INTERNER]),
    (&[JUDGED, EXECUTED, EXECUTED_DEBT], &[INTERNER, ABSTAINED]),
    (&[WOUNDED_BY, WOUND_ACHED, MET_WOUNDER], &[WOUNDED]),
    (
        &[SPARED_BY, INTERNED, INTERNED_UNJUDGED, STOOD_FIRM, STOOD_FIRM_CAMP, TURNED, TURNED_WON, TURNED_LOST],
        &[CAPTURED],
    ),
    (&[EXCHANGED], &[CAPTURED]),
    (&[PENAL, PENAL_UNJUDGED, SAVED, SAVED_LAST, SAVED_BY, FORSAKEN_BY, KILLED], &[FOUGHT]),
];

/// An ending, and the moments that its line tells.
const TOLD_BY_ENDING: [(&str, &[Kind]); 9] = [
    ("epilogue-died-of-drink", &[DRANK]),
    ("epilogue-starved-robbed", &[TRAMPLED]),
    ("epilogue-died-of-old-wound", &[WOUNDED_BY, OLD_WOUNDS]),
    ("epilogue-died-worn", &[EXHAUSTED]),
    ("epilogue-mad-memories", &[MEMORIES]),
    ("epilogue-imprisoned", &[MURDERED, MET]),
    ("epilogue-imprisoned-stranger", &[MET_STRANGER]),
    ("epilogue-murdered-by", &[MET]),
    ("epilogue-mad-grief", &[BEREAVED, ESTRANGED]),
];

pub(super) fn join(moments: &mut Vec<Moment>, exits: &Exits, ending: &Cue, seat: Seat) {
    for (_, told) in TOLD_BY_ENDING.iter().filter(|(stem, _)| *stem == ending.stem) {
        moments.retain(|moment| !told.contains(&moment.kind));
    }
    // A meeting that ended in murder is told as one.
    if find(moments, MURDERED).is_some() {
        moments.retain(|moment| moment.kind != MET);
    }
    for (cause, consequence, both) in ARCS {
        fuse(moments, cause, consequence, both);
    }
    fold(moments, FORSOOK_DEAD, FORSOOK);
    put_in_order(moments);
    for (any, covered) in COVERS {
        if moments.iter().any(|moment| any.contains(&moment.kind)) {
            moments.retain(|moment| !covered.contains(&moment.kind));
        }
    }
    // To have killed a close one is told by the tie and the killing, with no word of grief.
    let killed = exits.among(everyone(moments), |departure| departure.by.contains(seat));
    moments.retain(|moment| moment.kind != BEREAVED || (moment.others & killed).is_empty());
    // The end of a tie tells of the tie.
    for end in [BEREAVED, ESTRANGED, BROKE, LEFT_BY] {
        if let Some(end) = find(moments, end) {
            moments.retain(|tie| !TIES.contains(&tie.kind) || (tie.others & end.others).is_empty());
        }
    }
    let departure = exits.get(seat);
    for moment in moments {
        let ends_with_them = !(moment.others & ending.other).is_empty();
        moment.weight = match departure {
            Some(end) if moment.kind == TRAMPLED && end.exit == Exit::Starved => GRAVE,
            _ if TIES.contains(&moment.kind) && !(moment.others & killed).is_empty() => GRAVE - 1,
            Some(_) if TIES.contains(&moment.kind) && ends_with_them => GRAVE - 1,
            // What came in the last step is what the fate came of.
            Some(end) if end.step == moment.step => moment.weight.max(GRAVE - 1),
            // The ending names those who are still close.
            None if TIES.contains(&moment.kind) && ends_with_them => moment.weight - 2,
            _ => moment.weight,
        };
    }
}

/// All whom the moments name.
fn everyone(moments: &[Moment]) -> Seats {
    moments.iter().flat_map(|moment| moment.others).collect()
}

fn find(moments: &[Moment], kind: Kind) -> Option<Moment> {
    moments.iter().copied().find(|moment| moment.kind == kind)
}

/// Makes one moment of two, where the second was.
fn fuse(moments: &mut Vec<Moment>, cause: Kind, consequence: Kind, both: Kind) {
    let (Some(first), Some(second)) = (find(moments, cause), find(moments, consequence)) else { return };
    if second.others.is_empty() || second.others == first.others {
        moments.retain(|moment| ![cause, consequence].contains(&moment.kind));
        moments.push(Moment { kind: both, weight: both.weight, others: first.others, ..second });
    }
}

/// Where a life has both kinds, the plainer one speaks for all.
fn fold(moments: &mut Vec<Moment>, exact: Kind, plainer: Kind) {
    if let Some(folded) = find(moments, exact)
        && let Some(kept) = moments.iter_mut().find(|moment| moment.kind == plainer)
    {
        kept.others = kept.others | folded.others;
        moments.retain(|moment| moment.kind != exact);
    }
}

/// Some lines reach back or ahead, and read best away from their fact.
fn put_in_order(moments: &mut [Moment]) {
    let last_in = |moments: &[Moment], step| {
        moments.iter().filter(|moment| moment.step <= step).map(|moment| moment.place + 1).max().unwrap_or(0)
    };
    let (tribunal, battle, war) =
        (last_in(moments, Step::Tribunal), last_in(moments, Step::Battle), last_in(moments, Step::PostsWar));
    for moment in moments {
        moment.place = match moment.kind {
            REPRIEVED => tribunal,
            SAVED_LAST => battle,
            EXECUTED_DEBT => war,
            _ => moment.place,
        };
    }
}
