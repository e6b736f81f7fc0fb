//! Where a player's own words take the narrator's place.

use super::{
    Script,
    beats::{Beat, BeatGroup, Theme},
};
use crate::{
    campaign::Remark,
    rules::{Fact, Seats, Sentence},
    view::narration::cue::Cue,
};

impl<'a> Script<'a> {
    /// The line to the fact at this place of the history.
    pub(crate) fn remark(&self, place: usize) -> Option<&'a Remark> {
        self.remarks.binary_search_by_key(&place, |it| it.0).ok().map(|found| self.remarks[found].1)
    }

    /// Of many who are told as one, those without words of their own, and then each of the others apart.
    pub(super) fn set_apart<'b>(&self, group: BeatGroup<'b>) -> Vec<BeatGroup<'b>> {
        let BeatGroup { theme, secrecy, beats } = group;
        let shared = matches!(theme, Theme::Idle | Theme::Muster(..));
        let (speakers, rest): (Vec<&Beat>, _) = beats.iter().partition(|it| shared && self.remark(it.place).is_some());
        let parts = [rest].into_iter().chain(speakers.into_iter().map(|beat| vec![beat]));
        parts.filter(|beats| !beats.is_empty()).map(|beats| BeatGroup { theme, secrecy, beats }).collect()
    }

    /// The line whose choice this beat of the group is, or is a part of. What the dice do next is no part of it.
    pub(super) fn covering(&self, group: &BeatGroup, place: usize) -> Option<(usize, &'a Remark)> {
        let last = group.beats.iter().position(|beat| beat.place == place)?;
        let first = group.beats[..=last].iter().rposition(|beat| self.remark(beat.place).is_some())?;
        let choice = group.beats[first];
        let whole = group.beats[first + 1..=last].iter().all(|beat| is_part_of(choice.fact, beat.fact));
        let rolled = matches!(choice.fact, Fact::Unrescued { .. });
        self.remark(choice.place).filter(|_| whole && !rolled).map(|remark| (choice.place, remark))
    }
}

fn is_part_of(choice: Fact, next: Fact) -> bool {
    matches!(
        (choice, next),
        (Fact::Lived { .. }, Fact::Cared { .. } | Fact::BoughtBonds { .. } | Fact::Victory { .. } | Fact::Drank { .. })
            | (Fact::Sentenced { sentence: Sentence::Shoot, .. }, Fact::Shot { .. })
            | (Fact::Judged { .. }, Fact::Executed { .. } | Fact::TookPart { .. })
    )
}

/// The plain line of a choice that the narrator passes over, telling only what came of it.
pub(super) fn untold(fact: Fact) -> Option<Cue> {
    match fact {
        Fact::Called { exposed, comrade } => Some(Cue::new("remark-called", exposed).with(comrade)),
        Fact::Unrescued { seat, .. } => Some(Cue::new("remark-gave-up", Seats::NONE.with(seat))),
        _ => None,
    }
}
