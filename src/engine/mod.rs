//! Transactions, what waits in the outbox, the lease, the alarm and downtime. It knows neither Telegram nor the game.

pub(crate) mod alarm;
mod backlog;
mod backoff;
mod clock;
#[cfg(test)]
mod clock_tests;
mod decoded;
mod delivery_handle;
mod downtime;
mod lease;
mod metrics;
mod outgoing;
mod queues;
#[cfg(test)]
mod rehearsal;
mod runner;
#[cfg(test)]
pub(crate) mod samples;
#[cfg(test)]
mod tests;
mod transaction;

#[cfg(test)]
pub(crate) use self::rehearsal::Rehearsal;
#[cfg_attr(not(test), allow(unused_imports, reason = "only tests name it outside the engine"))]
pub(crate) use self::transaction::Effects;
pub(crate) use self::{
    backlog::Backlog,
    backoff::Backoff,
    clock::{Clock, system_time},
    delivery_handle::DeliveryRequest,
    downtime::resumption,
    lease::{Lease, Term},
    metrics::Metrics,
    outgoing::{Attachment, Board, Bounce, Content, Errand, Outgoing, Replacement, Restriction, Slot, Upload, Urgency},
    queues::Queues,
    runner::{Completion, Engine, EngineError},
    transaction::{Milestone, Toast, Transaction, TransactionError},
};
