//! State and events, turned into what one audience may read.

mod autolink;
pub(crate) mod digest;
pub(crate) mod favour;
mod figures;
pub(crate) mod groups;
pub(crate) mod help;
mod html;
mod keypad;
mod label;
pub(crate) mod link;
pub(crate) mod lobby;
#[cfg(test)]
mod locale_tests;
pub(crate) mod lore;
pub(crate) mod mail;
mod named;
pub(crate) mod names;
pub(crate) mod naming;
pub(crate) mod narration;
pub(crate) mod notice;
pub(crate) mod panel;
pub(crate) mod pasted;
pub(crate) mod pictures;
pub(crate) mod prompt;
mod prose;
pub(crate) mod published;
pub(crate) mod rebuff;
pub(crate) mod remark;
pub(crate) mod removal;
pub(crate) mod review;
pub(crate) mod revision;
mod scene;
pub(crate) mod second_seat;
pub(crate) mod settings;
pub(crate) mod sheet;
pub(crate) mod status;
pub(crate) mod talk;
pub(crate) mod tap;
pub(crate) mod typed;
pub(crate) mod words;

pub(crate) use html::Html;
pub(crate) use keypad::{Key, Keypad};
pub(crate) use named::Named;
pub(crate) use prose::Fold;
pub(crate) use scene::Scene;
pub(crate) use words::{Words, plain, say};
