//! The real binary and its stores: backups, outages, TLS, and the formats of earlier releases.

mod backups;
mod fixtures;
mod generations;
#[path = "../e2e/kit/mod.rs"]
pub mod kit;
pub mod operator;
mod outages;
mod tls;
