//! All that can be done to a game, and every reason it can be refused.

use serde::{Deserialize, Serialize};

use super::{Answer, Bond, DecisionId, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum Command {
    Answer {
        seat: Seat,
        decision: DecisionId,
        answer: Answer,
    },
    /// The decision's time is up, and its default applies.
    Default {
        decision: DecisionId,
    },
    /// The battle's time is up, and all who are still exposed roll.
    EndBattle,
    Give {
        from: Seat,
        to: Seat,
        amount: i32,
    },
    Propose {
        from: Seat,
        to: Seat,
        bond: Bond,
    },
    Break {
        from: Seat,
        with: Seat,
    },
    /// A seat that stands back ranks below all others of its side for command.
    StandBack {
        seat: Seat,
        back: bool,
    },
    /// The exposed one stops waiting for this decision of a comrade.
    Withdraw {
        seat: Seat,
        decision: DecisionId,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Refusal {
    #[error("the decision is not open")]
    NotOpen,
    #[error("the decision is another seat's")]
    NotYours,
    #[error("the answer is not one of the options")]
    NotAnOption,
    #[error("not in this step")]
    WrongStep,
    #[error("the character is out of play")]
    OutOfPlay,
    #[error("the other character does not qualify")]
    BadTarget,
    #[error("the amount is not allowed")]
    BadAmount,
    #[error("the payment would not leave 1 wealth")]
    CannotAfford,
    #[error("a plan needs at least one fighter")]
    NoFighters,
    #[error("a side has 1 to 20 characters")]
    BadTable,
}

pub(super) fn require(condition: bool, refusal: Refusal) -> Result<(), Refusal> {
    if condition { Ok(()) } else { Err(refusal) }
}
