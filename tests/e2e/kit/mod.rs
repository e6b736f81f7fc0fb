//! What end-to-end tests are written with: real servers, people at a table, and a player who taps at random.
//!
//! Another test binary takes it whole: `#[path = "../e2e/kit/mod.rs"] pub mod kit;`. Every wait here is for a
//! condition, and panics with what was on the screen if it does not come.

mod autoplayer;
mod binary;
mod browser;
mod cluster;
mod company;
mod gathering;
mod http;
mod party;
mod pen;
mod player;
mod process;
mod reading;
mod redis;
mod roaming;
mod steering;
mod table;
mod wait;

pub use chasha::sandbox::telegram;

pub use self::{
    autoplayer::{Autoplayer, Writes, seed},
    binary::{Binary, Launch, Store, assert_verifies, program, verify},
    browser::Browser,
    cluster::Cluster,
    company::{Company, Manner},
    gathering::Gathering,
    http::http,
    party::{DAY, HOUR, MINUTE, MORNING, Party, assert_names},
    pen::{MARKER, Pen, Words},
    player::{Player, screen},
    process::{Process, free_port},
    reading::{asks, is_question, is_refusal, shortest_way},
    redis::Redis,
    steering::{assert_omits, assert_says},
    table::{Table, assert_clean},
    wait::{PATIENCE, eventually, within},
};
