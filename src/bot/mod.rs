//! The chat, and the wiring that joins it to Telegram and the store.

mod checkup;
mod command;
mod config;
mod dialogue;
mod enclosures;
mod handlers;
mod hooks;
mod input;
mod middleware;
mod probe;
mod profile;
mod run;
mod schema;
#[cfg(test)]
mod tests;

pub(crate) use self::{
    checkup::{Finding, checkup},
    config::Config,
    probe::Probe,
    run::{Error, run},
};
