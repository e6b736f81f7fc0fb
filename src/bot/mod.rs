//! The chat, and the wiring that joins it to Telegram and the store.

mod checkup;
mod config;
mod hooks;
mod probe;
mod profile;
mod referee;
mod run;
#[cfg(test)]
mod tests;

pub(crate) use self::{
    checkup::{Finding, checkup},
    config::Config,
    probe::Probe,
    run::{Error, run},
};
