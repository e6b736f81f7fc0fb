//! The engine's tests, against the local Bot API and with no game.

mod calls;
mod deadlines;
mod forgery;
mod intake;
mod polling;
mod rig;
mod routing;
mod running;
