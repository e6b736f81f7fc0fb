//! What players keep: portraits, dossiers, the book of a game, and the record that proves its dice.

mod book;
mod dossier;
pub(crate) mod picture;
pub(crate) mod portrait;
mod record;
mod silhouette;
#[cfg(test)]
mod specimen;

pub(crate) use book::{Archive, book};
pub(crate) use dossier::{dossier, faces};
pub(crate) use record::{SIZE_LIMIT, record, verify};
