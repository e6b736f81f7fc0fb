//! The bot: an update comes in, the referee turns it into one commit, and letters leave from the stored outbox.

mod clock;
mod config;
mod ledger;
mod referee;
#[cfg(test)]
mod rehearsal;
mod turn;

pub(crate) use self::{
    clock::Clock,
    config::{Config, Token, Webhook},
};
