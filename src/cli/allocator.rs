//! Has glibc give large blocks back to the system.
//!
//! Left to itself, once it has freed a large block it keeps such blocks for reuse, up to 64 MiB for each thread: a
//! dozen pictures, one after another, then take twice what the largest does. Safe code can tell it otherwise only
//! through the environment, which it reads when a program starts.

use std::{env, os::unix::process::CommandExt, process::Command};

const THRESHOLD: &str = "MALLOC_MMAP_THRESHOLD_";

/// Starts this program afresh in the same process, unless the threshold is set already.
pub(super) fn restart_with_a_fixed_threshold() {
    if let (None, Ok(program)) = (env::var_os(THRESHOLD), env::current_exe()) {
        let mut command = Command::new(program);
        command.args(env::args_os().skip(1)).env(THRESHOLD, "1048576").env("MALLOC_TRIM_THRESHOLD_", "2097152");
        // This returns only if it fails, and the bot works without it.
        _ = command.exec();
    }
}
