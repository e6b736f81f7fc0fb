//! What players keep: portraits, dossiers, the book of a game, the record that proves its dice, and a club's wall.

mod book;
mod dossier;
mod page;
pub(crate) mod picture;
pub(crate) mod portrait;
mod record;
mod silhouette;
#[cfg(test)]
mod specimen;
mod wall;

pub(crate) use book::{Archive, book};
pub(crate) use dossier::{dossier, faces};
pub(crate) use record::{SIZE_LIMIT, record, verify};
pub(crate) use wall::wall;
