//! The engine against the local Bot API and with no game, and the schema with no Telegram.

mod calls;
mod deadlines;
mod forgery;
mod intake;
mod polling;
mod rig;
mod routing;
mod running;
mod shares;
mod versions;
