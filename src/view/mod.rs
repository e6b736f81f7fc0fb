//! State and events, turned into what one audience may read.

mod html;
pub(crate) mod letter;
pub(crate) mod narration;
mod scene;
pub(crate) mod words;

pub(crate) use html::Html;
pub(crate) use scene::Scene;
pub(crate) use words::{Words, plain, say};
