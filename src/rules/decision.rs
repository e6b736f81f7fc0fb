//! Decisions are data: who must decide, what is asked, and what may be answered.

use serde::{Deserialize, Serialize};

use super::{Bearing, Blow, Bond, LifeChoice, Loss, Order, Plan, Seat, Sentence, Strain, Threat, Verdict};

/// Never reused within a game. Side A counts in even numbers and side B in odd ones: an id travels in a button, and
/// gaps in a shared count would tell how many of the enemy were sent to fight or put on trial.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct DecisionId(pub(crate) u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Decision {
    pub(crate) id: DecisionId,
    pub(crate) seat: Seat,
    pub(crate) question: Question,
    /// The answer given to a sealed question. It can be replaced until the step closes.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) sealed: Option<Answer>,
}

impl Decision {
    pub(crate) fn is_awaited(&self) -> bool {
        self.sealed.is_none()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Question {
    Creation,
    Life,
    Proposal {
        from: Seat,
        bond: Bond,
    },
    Loss {
        die: u8,
        blow: Blow,
    },
    Post,
    Bid,
    Plan,
    Order,
    Sentence {
        deserter: Seat,
        may_ask: bool,
    },
    Shoot {
        deserter: Seat,
    },
    /// Stance and toll in the penal battalion.
    Penal,
    /// Whom the exposed one calls.
    Call,
    Rescue {
        exposed: Seat,
    },
    Verdict {
        prisoner: Seat,
    },
    Offer {
        threat: Threat,
    },
    /// Which stat the camp takes.
    Camp,
    Execution {
        prisoner: Seat,
    },
    /// The enemy's commander would let `offered` go in return for `asked`.
    Exchange {
        from: Seat,
        offered: Seat,
        asked: Seat,
    },
}

impl Question {
    /// Main decisions get the long deadline.
    pub(crate) fn is_main(self) -> bool {
        matches!(self, Self::Creation | Self::Life | Self::Post | Self::Bid | Self::Plan | Self::Order)
    }

    pub(crate) fn is_sealed(self) -> bool {
        matches!(self, Self::Life | Self::Bid | Self::Order)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Answer {
    /// To Creation and to a post.
    Done,
    Yes,
    No,
    /// To a call for rescue: neither going nor refusing. It is also what an offer that runs out gets.
    Silence,
    Life(LifeChoice),
    Loss(Loss),
    Bid(i32),
    Plan(Plan),
    Order(Order),
    Sentence(Sentence),
    Penal(Bearing),
    Call(Seat),
    GiveUp,
    Verdict(Verdict),
    Camp(Strain),
    /// To a verdict, which stays open: proposes to trade its prisoner for this one.
    Exchange(Seat),
}
