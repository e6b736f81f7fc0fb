//! A local Telegram, for playing in a browser and for this project's own tests and benchmarks.
//!
//! No part of the stable interface: anything here can change in any release.

pub mod page;
mod stage;
pub mod telegram;

pub use stage::Stage;
