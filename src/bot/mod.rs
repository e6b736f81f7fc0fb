//! The bot: an update comes in, the referee turns it into one commit, and letters leave from the stored outbox.

mod alarm;
mod api;
mod backlog;
mod backoff;
mod checkup;
mod chores;
mod clock;
mod config;
mod counter;
mod delivery;
mod download;
mod engine;
mod heart;
mod incoming;
mod intake;
mod lease;
mod ledger;
mod metrics;
mod polling;
mod profile;
mod proxy;
mod pulse;
mod rate;
mod referee;
#[cfg(test)]
mod rehearsal;
mod requests;
mod restore;
mod run;
mod server;
#[cfg(test)]
mod tests;
mod transaction;
mod trial;
mod webhook;
mod window;

pub(crate) use self::{
    checkup::{Finding, checkup},
    clock::Clock,
    config::{Config, Token, Webhook},
    proxy::Proxy,
    restore::resumption,
    run::{Error, run},
    window::Window,
};
