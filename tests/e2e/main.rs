//! Whole games, played through the local Bot API.

pub mod kit;
mod sandbox;
mod transcript;
mod verify;
mod whole_games;
