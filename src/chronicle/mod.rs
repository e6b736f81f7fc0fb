//! What players keep: portraits, dossiers, the book of a game, and the record that proves its dice.

pub(crate) mod portrait;
mod record;

pub(crate) use record::{SIZE_LIMIT, verify};
