//! Who had a hand in a fate, and so can be asked about it.

use super::exits::Exits;
use crate::{
    rules::{Event, Exit, Fact, Occupation, Part, Seat, Step, Verdict, Viewer},
    view::{Scene, words::keys},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hand {
    Killer,
    Judge,
    /// Was called, and did not come.
    Comrade,
    Rival,
    /// Sent them to fight.
    Commander,
    /// These two had no hand in it.
    Close,
    Chief,
}

keys!(Hand {
    Hand::Killer => "killer",
    Hand::Judge => "judge",
    Hand::Comrade => "comrade",
    Hand::Rival => "rival",
    Hand::Commander => "commander",
    Hand::Close => "close",
    Hand::Chief => "chief",
});

/// Each once, and only by what everyone knows. Where none of them can answer, those who were nearest follow.
pub(crate) fn hands(scene: Scene, history: &[Event], me: Seat) -> Vec<(Seat, Hand)> {
    let game = scene.game;
    let seen: Vec<Event> = history.iter().copied().filter(|event| game.may_see(Viewer::Public, event)).collect();
    let Some(departure) = Exits::of(game, &seen).get(me) else { return Vec::new() };
    let (starved, at_war) = (departure.exit == Exit::Starved, departure.step.part() == Part::War);
    let before = || seen[..departure.place].iter().map(|event| event.fact);
    let fought =
        departure.step >= Step::Battle && before().any(|it| matches!(it, Fact::Fought { seat, .. } if seat == me));
    let mut all: Vec<_> =
        departure.by.iter().map(|by| (by, if starved { Hand::Rival } else { Hand::Killer })).collect();
    all.extend(before().rev().filter_map(|fact| match fact {
        Fact::Lived { seat, occupation: Some(Occupation::Climb { victim }) } if starved && victim == Some(me) => {
            Some((seat, Hand::Rival))
        }
        _ if !at_war => None,
        Fact::Sentenced { judge, deserter, .. } if deserter == me => Some((judge?, Hand::Judge)),
        Fact::Judged { judge, prisoner, verdict } if prisoner == me && verdict != Verdict::Release => {
            Some((judge?, Hand::Judge))
        }
        Fact::Forsook { exposed, comrade } | Fact::Unanswered { exposed, comrade } if exposed == me => {
            Some((comrade, Hand::Comrade))
        }
        Fact::Planned { commander, .. } if fought && game[commander].home == game[me].home => {
            Some((commander, Hand::Commander))
        }
        _ => None,
    }));
    let answers = |all: &[(Seat, Hand)]| {
        let stands = |seat| game.sheet(Viewer::Public, seat).exit.is_none();
        all.iter().any(|&(seat, _)| seat != me && (stands(seat) || scene.table[seat].user().is_some()))
    };
    let chiefs = |of| {
        seen.iter().filter_map(move |event| match event.fact {
            Fact::Elected { side, seat } | Fact::Succeeded { side, seat: Some(seat) } if side == of => {
                Some((seat, Hand::Chief))
            }
            _ => None,
        })
    };
    if !answers(&all) {
        all.extend(seen.iter().filter_map(|event| match event.fact {
            Fact::Mourned { seat, lost } if lost == me => Some((seat, Hand::Close)),
            _ => None,
        }));
        all.extend(chiefs(game[me].home));
    }
    if !answers(&all) {
        all.extend(chiefs(game[me].home.enemy()));
    }
    let first =
        |&(place, &(seat, _)): &(usize, &(Seat, Hand))| seat != me && all[..place].iter().all(|it| it.0 != seat);
    all.iter().enumerate().filter(first).map(|(_, &hand)| hand).collect()
}
