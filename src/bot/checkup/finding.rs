//! The result of one check.

pub(crate) enum Finding {
    Sound(String),
    /// The bot would run, at a risk.
    Warning(String),
    Failure(String),
}
