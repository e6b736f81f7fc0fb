//! `chasha run`: the bot, until a signal stops it.

use std::{io, time::Duration};

use tokio_util::sync::CancellationToken;

use super::{Outcome, logs, settings::Settings};
use crate::bot;

/// For a picture that is still being drawn, or a store that hangs.
const LAST_WAIT: Duration = Duration::from_secs(1);

pub(super) fn run(settings: &Settings) -> Outcome {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    super::allocator::restart_with_a_fixed_threshold();
    let config = settings.config()?;
    logs::start(settings.logs()?);
    // One thread carries far more than Telegram allows, and more would only hand each update back and forth.
    // Pictures and SQLite have threads of their own.
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let outcome = runtime.block_on(async { Ok(bot::run(config, stop_on_signal()?).await?) });
    runtime.shutdown_timeout(LAST_WAIT);
    outcome
}

/// Cancelled by Ctrl-C or SIGTERM.
pub(super) fn stop_on_signal() -> io::Result<CancellationToken> {
    let stop = CancellationToken::new();
    #[cfg(unix)]
    let signals = {
        use tokio::signal::unix::{SignalKind, signal};
        [signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?]
    };
    #[cfg(windows)]
    let signals = [tokio::signal::windows::ctrl_c()?];
    for mut signal in signals {
        let stop = stop.clone();
        tokio::spawn(async move {
            signal.recv().await;
            stop.cancel();
        });
    }
    Ok(stop)
}
