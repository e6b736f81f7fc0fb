//! Chasha, a Telegram referee for the narrative war game «Чаша сия».

mod bot;
mod campaign;
mod card;
mod chronicle;
mod cli;
mod declension;
mod engine;
mod play;
mod rules;
#[doc(hidden)]
pub mod sandbox;
mod store;
mod telegram;
mod view;

pub use cli::main;

/// The servers and the browser of the end-to-end tests, for unit tests.
#[cfg(test)]
#[expect(dead_code, reason = "the end-to-end tests use the rest")]
#[path = "../tests/e2e/kit"]
mod kit {
    mod browser;
    mod cluster;
    mod http;
    mod process;
    mod redis;
    mod wait;

    pub(crate) use self::{browser::Browser, cluster::Cluster, redis::Redis, wait::eventually};
    use self::{
        http::http,
        process::{Process, free_port},
    };
}
