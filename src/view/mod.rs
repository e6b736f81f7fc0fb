//! State and events, turned into what one audience may read.

pub(crate) mod letter;
