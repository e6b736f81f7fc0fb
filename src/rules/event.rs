//! Events are facts: who, which die, why, and who may see it.

use serde::{Deserialize, Serialize};

use super::{
    Bearing, Bond, BySide, Echo, Exit, Flight, Fortune, Hardship, Hit, Occupation, Plan, Roll, Seat, Secrecy, Sentence,
    Side, Stance, Stat, Stats, Step, Strain, Tie, Toll, Verdict,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Event {
    pub(crate) fact: Fact,
    pub(crate) secrecy: Secrecy,
}

/// A fact that changes stats is followed by one `Changed` for each change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "fact", rename_all = "snake_case")]
pub(crate) enum Fact {
    Opened {
        step: Step,
    },
    Born {
        seat: Seat,
        side: Side,
        wealth_dice: [u8; 2],
        stats: Stats,
    },
    /// Changes that happen together run on from each other; ceilings and thresholds come after the last.
    Changed {
        seat: Seat,
        stat: Stat,
        from: i32,
        to: i32,
    },
    Capped {
        seat: Seat,
    },
    Left {
        seat: Seat,
        exit: Exit,
    },
    Victory {
        side: Side,
        feat: Feat,
        from: i32,
        to: i32,
    },

    Gave {
        from: Seat,
        to: Seat,
        amount: i32,
    },
    Proposed {
        from: Seat,
        to: Seat,
        bond: Bond,
    },
    Declined {
        from: Seat,
        to: Seat,
    },
    Tied {
        tie: Tie,
    },
    Broke {
        from: Seat,
        with: Seat,
    },
    Cherished {
        tie: Tie,
    },
    Mourned {
        seat: Seat,
        lost: Seat,
    },

    Lived {
        seat: Seat,
        occupation: Option<Occupation>,
    },
    /// The dice for health, wealth and sanity.
    Drank {
        seat: Seat,
        dice: [u8; 3],
    },
    Cared {
        seat: Seat,
    },
    BoughtBonds {
        seat: Seat,
        amount: i32,
    },
    Fortune {
        seat: Seat,
        die: u8,
        fortune: Fortune,
        loss_die: Option<u8>,
    },

    Stood {
        seat: Seat,
        die: u8,
        soldier_die: Option<u8>,
        bid: i32,
        total: i32,
    },
    DrewLots {
        seat: Seat,
        die: u8,
    },
    Elected {
        side: Side,
        seat: Seat,
    },
    Succeeded {
        side: Side,
        seat: Option<Seat>,
    },
    Planned {
        commander: Seat,
        plan: Plan,
    },
    Fights {
        seat: Seat,
        bearing: Bearing,
    },
    Fled {
        seat: Seat,
        flight: Flight,
        roll: Option<Roll>,
        escaped: bool,
    },
    Sentenced {
        judge: Option<Seat>,
        deserter: Seat,
        sentence: Sentence,
    },
    Shot {
        shooter: Seat,
        deserter: Seat,
    },
    WouldNotShoot {
        seat: Seat,
        deserter: Seat,
    },

    Fought {
        seat: Seat,
        roll: Roll,
        soldier: bool,
        stance: Stance,
        hit: Hit,
    },
    /// The wound's die, or none for a death; laid on an enemy fighter, or on a nameless soldier.
    Struck {
        seat: Seat,
        by: Option<Seat>,
        wound_die: Option<u8>,
    },
    Called {
        exposed: Seat,
        comrade: Seat,
    },
    Rescued {
        exposed: Seat,
        comrade: Seat,
    },
    Forsook {
        exposed: Seat,
        comrade: Seat,
    },
    Unanswered {
        exposed: Seat,
        comrade: Seat,
    },
    Unrescued {
        seat: Seat,
        die: u8,
        hit: Hit,
    },
    PaidToll {
        seat: Seat,
        toll: Toll,
        fallen: u8,
    },
    Rear {
        seat: Seat,
        die: u8,
        hardship: Hardship,
    },

    Judged {
        judge: Option<Seat>,
        prisoner: Seat,
        verdict: Verdict,
    },
    Interned {
        prisoner: Seat,
        strain: Strain,
        die: u8,
    },
    Turned {
        prisoner: Seat,
        to: Side,
    },
    StoodFirm {
        prisoner: Seat,
    },
    OfferRanOut {
        prisoner: Seat,
    },
    /// `from` holds `offered`, and would have `asked` back.
    ExchangeProposed {
        from: Seat,
        offered: Seat,
        asked: Seat,
    },
    ExchangeRefused {
        from: Seat,
        offered: Seat,
        asked: Seat,
    },
    /// The two releases follow.
    Exchanged {
        offered: Seat,
        asked: Seat,
    },
    Executed {
        prisoner: Seat,
    },
    TookPart {
        seat: Seat,
        prisoner: Seat,
    },
    Abstained {
        seat: Seat,
        prisoner: Seat,
    },
    WarEnded {
        victory: BySide<i32>,
        winner: Option<Side>,
    },

    PaidDebt {
        seat: Seat,
        executions: u8,
    },
    Aftermath {
        seat: Seat,
        roll: Roll,
        defeated: bool,
        echo: Echo,
        loss_die: Option<u8>,
        enemy: Option<Seat>,
    },
    Murdered {
        killer: Seat,
        victim: Option<Seat>,
    },
}

/// Why a side's Victory moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Feat {
    Bonds { seat: Seat },
    Camp { deserter: Seat, die: u8 },
    Battle { seat: Seat, die: u8, heroic_die: Option<u8> },
    Release { prisoner: Seat, die: u8 },
    Cooperation { prisoner: Seat, die: u8 },
}

impl Fact {
    /// The characters that the fact names, the one it is chiefly about first.
    pub(crate) fn seats(self) -> impl Iterator<Item = Seat> {
        let (first, second) = match self {
            Self::Opened { .. } | Self::WarEnded { .. } | Self::Victory { .. } => (None, None),
            Self::Succeeded { seat, .. } => (seat, None),
            Self::Born { seat, .. }
            | Self::Changed { seat, .. }
            | Self::Capped { seat }
            | Self::Left { seat, .. }
            | Self::Drank { seat, .. }
            | Self::Cared { seat }
            | Self::BoughtBonds { seat, .. }
            | Self::Fortune { seat, .. }
            | Self::Stood { seat, .. }
            | Self::DrewLots { seat, .. }
            | Self::Elected { seat, .. }
            | Self::Planned { commander: seat, .. }
            | Self::Fights { seat, .. }
            | Self::Fled { seat, .. }
            | Self::Fought { seat, .. }
            | Self::Unrescued { seat, .. }
            | Self::PaidToll { seat, .. }
            | Self::Rear { seat, .. }
            | Self::Interned { prisoner: seat, .. }
            | Self::Turned { prisoner: seat, .. }
            | Self::StoodFirm { prisoner: seat }
            | Self::OfferRanOut { prisoner: seat }
            | Self::Executed { prisoner: seat }
            | Self::PaidDebt { seat, .. } => (Some(seat), None),
            Self::Tied { tie } | Self::Cherished { tie } => (Some(tie.from), Some(tie.to)),
            Self::Gave { from: seat, to: other, .. }
            | Self::Proposed { from: seat, to: other, .. }
            | Self::Declined { to: seat, from: other }
            | Self::Broke { from: seat, with: other }
            | Self::Mourned { seat, lost: other }
            | Self::Shot { shooter: seat, deserter: other }
            | Self::WouldNotShoot { seat, deserter: other }
            | Self::Called { exposed: seat, comrade: other }
            | Self::Rescued { comrade: seat, exposed: other }
            | Self::Forsook { comrade: seat, exposed: other }
            | Self::Unanswered { comrade: seat, exposed: other }
            | Self::ExchangeProposed { offered: seat, asked: other, .. }
            | Self::ExchangeRefused { offered: seat, asked: other, .. }
            | Self::Exchanged { offered: seat, asked: other }
            | Self::TookPart { seat, prisoner: other }
            | Self::Abstained { seat, prisoner: other } => (Some(seat), Some(other)),
            Self::Lived { seat, occupation } => (Some(seat), occupation.and_then(Occupation::target)),
            Self::Sentenced { deserter: seat, judge: other, .. }
            | Self::Judged { prisoner: seat, judge: other, .. }
            | Self::Struck { seat, by: other, .. }
            | Self::Aftermath { seat, enemy: other, .. }
            | Self::Murdered { killer: seat, victim: other } => (Some(seat), other),
        };
        first.into_iter().chain(second)
    }
}
