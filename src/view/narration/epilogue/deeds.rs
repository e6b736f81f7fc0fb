//! What one character did to another that their heirs will still know of.

use super::exits::Exits;
use crate::{
    campaign::{Deed, DeedKind},
    rules::{Event, Exit, Fact, Game, Verdict},
};

/// For each two characters, the gravest thing that the one did to the other.
pub(crate) fn deeds(game: &Game, history: &[Event]) -> Vec<Deed> {
    let exits = Exits::of(game, history);
    let stood_firm = |prisoner| history.iter().any(|event| event.fact == Fact::StoodFirm { prisoner });
    let mut all = Vec::new();
    for to in game.seats() {
        let killers = exits.get(to).filter(|departure| departure.exit != Exit::Starved).map(|departure| departure.by);
        all.extend(killers.unwrap_or_default().iter().map(|by| Deed { by, kind: DeedKind::Killed, to }));
    }
    all.extend(history.iter().filter_map(|event| match event.fact {
        Fact::Rescued { exposed: to, comrade: by } => Some(Deed { by, kind: DeedKind::Rescued, to }),
        Fact::Judged { verdict: Verdict::Release, .. } => None,
        // An offer condemns only the one who refuses it.
        Fact::Judged { prisoner, verdict: Verdict::Offer(_), .. } if !stood_firm(prisoner) => None,
        Fact::Sentenced { judge, deserter: to, .. } | Fact::Judged { judge, prisoner: to, .. } => {
            Some(Deed { by: judge?, kind: DeedKind::Condemned, to })
        }
        _ => None,
    }));
    all.sort_by_key(|deed| (deed.by.number(), deed.to.number(), deed.kind));
    all.dedup_by_key(|deed| (deed.by, deed.to));
    all
}
