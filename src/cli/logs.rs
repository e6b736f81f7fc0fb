//! The log, on standard error. It never holds a token, a password or a player's text.

use std::io::{self, IsTerminal};

use tracing::Level;
use tracing_subscriber::{Layer, filter::Targets, fmt, layer::SubscriberExt};

pub(super) struct Logs {
    pub(super) level: Level,
    pub(super) json: bool,
}

pub(super) fn start(Logs { level, json }: Logs) {
    // Reporting a log that cannot be written, as on a full disk, would itself panic.
    let lines = fmt::layer().with_writer(io::stderr).with_target(false).log_internal_errors(false);
    let lines = if json {
        lines.json().flatten_event(true).boxed()
    } else {
        lines.with_ansi(io::stderr().is_terminal()).boxed()
    };
    // Only our own lines: the libraries' can quote an address with the token, or a whole update.
    let ours = Targets::new().with_target(env!("CARGO_CRATE_NAME"), level);
    _ = tracing::subscriber::set_global_default(tracing_subscriber::registry().with(lines).with(ours));

    std::panic::set_hook(Box::new(|panic| {
        // A formatted message can quote what a player wrote; a literal one cannot.
        let cause = panic.payload().downcast_ref::<&str>().copied();
        tracing::error!(at = panic.location().map(tracing::field::display), cause, "a panic");
    }));
}
