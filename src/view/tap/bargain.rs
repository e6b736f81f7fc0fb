//! The buttons of those whose fate is in another's hands.

use serde::{Deserialize, Serialize};

use crate::rules::{DecisionId, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum BargainTap {
    /// Under the summons, which stays as it is: opens a gift to the judge.
    Gift(Seat),
    /// The exposed one stops waiting for this decision of a comrade.
    Withdraw(DecisionId),
}
