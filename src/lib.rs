//! Chasha, a Telegram referee for the narrative war game «Чаша сия».

mod bot;
mod campaign;
mod chronicle;
mod cli;
mod rules;
#[doc(hidden)]
pub mod sandbox;
mod store;
mod view;

pub use cli::main;
