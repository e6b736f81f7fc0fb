//! The engine's tests, against the local Bot API and with no game.

mod calls;
mod deadlines;
mod intake;
mod running;
