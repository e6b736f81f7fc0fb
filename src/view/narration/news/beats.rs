//! Cuts events into causes with their changes, and sorts those into the groups that are told as one.

use crate::rules::{Event, Fact, Feat, Fortune, Game, Hardship, Seat, Seats, Secrecy, Side, Stance, Stat, Step};

#[derive(Clone, Copy)]
pub(super) struct StatChange {
    pub(super) seat: Seat,
    pub(super) stat: Stat,
    pub(super) from: i32,
    pub(super) to: i32,
    /// What the ceiling then left of it.
    pub(super) capped: Option<i32>,
}

/// A fact and the changes that it caused. Changes kept more secret than their cause are a beat of their own, whose
/// fact is the first of them.
pub(super) struct Beat {
    /// That of its fact in the history.
    pub(super) place: usize,
    pub(super) fact: Fact,
    pub(super) secrecy: Secrecy,
    pub(super) changes: Vec<StatChange>,
}

impl Beat {
    pub(super) fn subject(&self) -> Option<Seat> {
        self.fact.seats().next()
    }

    /// Whose own news this is.
    pub(super) fn seats(&self) -> Seats {
        let changed = self.changes.iter().map(|change| change.seat);
        let named: Seats = self.fact.seats().chain(changed).collect();
        match self.fact {
            Fact::Planned { plan, .. } => named | plan.fighters | plan.deputy.into_iter().collect(),
            Fact::Victory { feat: Feat::Battle { seat, .. } | Feat::Camp { deserter: seat, .. }, .. } => {
                named.with(seat)
            }
            Fact::TookPart { prisoner, .. } | Fact::Abstained { prisoner, .. } => named.without(prisoner),
            Fact::ExchangeProposed { from, .. } | Fact::ExchangeRefused { from, .. } => named.with(from),
            _ => named,
        }
    }
}

/// `remarked` tells the places whose facts have a line in a player's own words.
pub(super) fn cut(events: impl Iterator<Item = (usize, Event)>, remarked: impl Fn(usize) -> bool) -> Vec<Beat> {
    let mut beats: Vec<Beat> = Vec::new();
    let mut capping = false;
    for (place, Event { fact, secrecy }) in events {
        match fact {
            Fact::Opened { .. } | Fact::Born { .. } => {}
            // The one asked has the prompt, and the answer tells everyone else of the question.
            Fact::Proposed { .. } | Fact::Called { .. } if !remarked(place) => {}
            Fact::Capped { .. } => capping = true,
            Fact::Changed { seat, stat, from, to } => {
                let earlier =
                    beats.iter_mut().filter(|beat| beat.secrecy == secrecy).flat_map(|beat| &mut beat.changes);
                if capping && let Some(excess) = earlier.rev().find(|last| (last.seat, last.stat) == (seat, stat)) {
                    excess.capped = Some(to);
                    continue;
                }
                let change = StatChange { seat, stat, from, to, capped: None };
                match beats.last_mut().filter(|cause| cause.secrecy == secrecy) {
                    Some(cause) => cause.changes.push(change),
                    None => beats.push(Beat { place, fact, secrecy, changes: vec![change] }),
                }
            }
            _ => {
                capping = false;
                beats.push(Beat { place, fact, secrecy, changes: Vec::new() });
            }
        }
    }
    put_murders_last(&mut beats);
    beats
}

/// The events after the war happen together, but nobody should be told of once they have been told dead.
fn put_murders_last(beats: &mut [Beat]) {
    let (mut killers, mut victims) = (Seats::NONE, Seats::NONE);
    for beat in beats.iter() {
        if let Fact::Murdered { killer, victim } = beat.fact {
            killers.insert(killer);
            victims = victims | victim.into_iter().collect();
        }
    }
    beats.sort_by_key(|beat| match beat.fact {
        Fact::Aftermath { seat, .. } | Fact::Murdered { killer: seat, .. } => {
            (false, killers.contains(seat), killers.contains(seat) && !victims.contains(seat))
        }
        _ => (true, false, false),
    });
}

/// What beats must have in common to share a passage.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Theme {
    Alone,
    /// What befalls one character, sentence after sentence.
    Story(Seat),
    Idle,
    Routine,
    CloseOnes,
    Election(Side),
    /// The convicts of the penal battalion come one by one.
    Muster(Side, Stance, Option<Seat>),
    Victory(Side),
    Cost(Side),
    Safe {
        convicts: bool,
    },
    Volley(Seat),
    Abstention(Seat),
    Debts,
    Exit(Seat),
}

pub(super) struct BeatGroup<'a> {
    pub(super) theme: Theme,
    pub(super) secrecy: Secrecy,
    pub(super) beats: Vec<&'a Beat>,
}

impl BeatGroup<'_> {
    pub(super) fn subjects(&self) -> Seats {
        self.beats.iter().filter_map(|beat| beat.subject()).collect()
    }
}

/// `convicts` are the deserters in their own side's camp.
pub(super) fn weave<'a>(game: &Game, step: Step, convicts: Seats, beats: &'a [Beat]) -> Vec<BeatGroup<'a>> {
    let mut groups: Vec<BeatGroup> = Vec::new();
    for (place, beat) in beats.iter().enumerate() {
        let theme = match theme(game, beats[..place].last(), beat, beats.get(place + 1)) {
            Theme::Muster(side, stance, _) if step == Step::Tribunal => Theme::Muster(side, stance, beat.subject()),
            Theme::Safe { .. } => Theme::Safe { convicts: !(beat.seats() & convicts).is_empty() },
            theme => theme,
        };
        // The rest join only the group just before them, so that numbers run on in the order they are read.
        let reach = match (theme, beat.fact) {
            (Theme::Alone, _) => 0,
            (Theme::Victory(_), Fact::Victory { feat: Feat::Battle { .. }, .. }) => usize::MAX,
            (Theme::Story(_) | Theme::Victory(_), _) => 1,
            _ => usize::MAX,
        };
        // Nor does any group reach back over a gift, which can come between two answers and change the same stats.
        let is_gift = |group: &BeatGroup| matches!(group.beats[0].fact, Fact::Gave { .. });
        let mut open = groups.iter_mut().rev().take(reach).take_while(|group| !is_gift(group));
        match open.find(|group| (group.theme, group.secrecy) == (theme, beat.secrecy)) {
            Some(group) => group.beats.push(beat),
            None => groups.push(BeatGroup { theme, secrecy: beat.secrecy, beats: vec![beat] }),
        }
    }
    groups
}

fn theme(game: &Game, previous: Option<&Beat>, beat: &Beat, next: Option<&Beat>) -> Theme {
    let is_extra =
        |next: &Beat| matches!(next.fact, Fact::Cared { .. } | Fact::BoughtBonds { .. } | Fact::Drank { .. });
    match beat.fact {
        Fact::Lived { occupation: None, .. } if !next.is_some_and(is_extra) => Theme::Idle,
        Fact::Fortune { fortune: Fortune::Routine, .. } => Theme::Routine,
        Fact::Rear { hardship: Hardship::Safe, .. } => Theme::Safe { convicts: false },
        Fact::Cherished { .. } => Theme::CloseOnes,
        Fact::Stood { seat, .. } | Fact::DrewLots { seat, .. } | Fact::Elected { seat, .. } => {
            Theme::Election(game[seat].home)
        }
        Fact::Fights { seat, bearing } => Theme::Muster(game[seat].home, bearing.stance, None),
        Fact::Victory { feat: Feat::Bonds { seat }, .. } => Theme::Story(seat),
        Fact::Victory { side, .. } => Theme::Victory(side),
        Fact::PaidToll { seat, .. } => Theme::Cost(game[seat].home),
        Fact::TookPart { prisoner, .. } => match previous.map(|previous| previous.fact) {
            Some(Fact::Executed { .. }) => Theme::Story(prisoner),
            _ => Theme::Volley(prisoner),
        },
        Fact::Abstained { prisoner, .. } => Theme::Abstention(prisoner),
        Fact::PaidDebt { .. } => Theme::Debts,
        Fact::Left { seat, .. } | Fact::Mourned { lost: seat, .. } => Theme::Exit(seat),
        Fact::Shot { deserter, .. } | Fact::WouldNotShoot { deserter, .. } => Theme::Story(deserter),
        Fact::Changed { .. }
        | Fact::Gave { .. }
        | Fact::Declined { .. }
        | Fact::Tied { .. }
        | Fact::Broke { .. }
        | Fact::Succeeded { .. }
        | Fact::Called { .. }
        | Fact::ExchangeProposed { .. }
        | Fact::ExchangeRefused { .. }
        | Fact::Exchanged { .. }
        | Fact::Forsook { .. }
        | Fact::Unanswered { .. } => Theme::Alone,
        _ => beat.subject().map_or(Theme::Alone, Theme::Story),
    }
}
