//! What players keep: portraits, dossiers, the book of a game, and the record that proves its dice.

pub(crate) mod portrait;
