//! The endpoints that depend on no state.

pub(super) mod chores;
pub(super) mod groups;
pub(super) mod hints;
pub(super) mod lobby;
pub(super) mod looking;
pub(super) mod memorial;
pub(super) mod scenes;
pub(super) mod seating;
pub(super) mod texts;
