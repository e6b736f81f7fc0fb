//! What lies between two former enemies who meet after the war.

use crate::rules::{Event, Fact, Game, Seat, Verdict};

/// The words for the gravest thing that passed between them, if anything did.
pub(super) fn past(game: &Game, history: &[Event], seat: Seat, enemy: Seat) -> Option<&'static str> {
    let facts = || history.iter().map(|event| event.fact);
    let mourned = |lost| facts().any(|fact| fact == Fact::Mourned { seat, lost });
    let (theirs, ours) = ((enemy, seat), (seat, enemy));
    let deeds = facts().filter_map(|fact| {
        let (pair, suffered, done) = match fact {
            Fact::Struck { seat: lost, by: Some(by), wound_die: None }
            | Fact::TookPart { seat: by, prisoner: lost }
            | Fact::Shot { shooter: by, deserter: lost } => {
                return (by == enemy && mourned(lost)).then_some((6, "tell-past-bereaved"));
            }
            Fact::Struck { seat: hit, by: Some(by), .. } => {
                ((by, hit), (7, "tell-past-wounded"), (3, "tell-past-wounder"))
            }
            Fact::Judged { judge: Some(judge), prisoner, .. } if facts().any(|it| it.exchanges(prisoner)) => {
                ((judge, prisoner), (9, "tell-past-exchanged"), (5, "tell-past-exchanger"))
            }
            Fact::Judged { judge: Some(judge), prisoner, verdict: Verdict::Release } => {
                ((judge, prisoner), (9, "tell-past-spared"), (5, "tell-past-sparer"))
            }
            Fact::Judged { judge: Some(judge), prisoner: accused, .. }
            | Fact::Sentenced { judge: Some(judge), deserter: accused, .. } => {
                ((judge, accused), (8, "tell-past-sentenced"), (4, "tell-past-judge"))
            }
            Fact::Gave { from, to, .. } => ((from, to), (2, "tell-past-gifted"), (1, "tell-past-giver")),
            _ => return None,
        };
        [(theirs, suffered), (ours, done)].into_iter().find_map(|(roles, words)| (roles == pair).then_some(words))
    });
    let compatriots = (game[seat].home == game[enemy].home).then_some((0, "tell-past-compatriots"));
    deeds.chain(compatriots).max().map(|(_, stem)| stem)
}
