//! Whole games, played through the local Bot API.

mod absence;
mod browser;
mod computers;
mod deadlines;
mod decisions;
mod games;
pub mod kit;
mod last_words;
mod panel;
mod sandbox;
mod seats;
mod settings;
mod transcript;
mod verify;
mod whole_games;
