//! `chasha check`.

use super::{Outcome, settings::Settings};
use crate::bot::{self, Finding};

pub(super) fn run(settings: &Settings) -> Outcome {
    let config = settings.config()?;
    let mut failures = 0;
    for (subject, finding) in tokio::runtime::Runtime::new()?.block_on(bot::checkup(&config)) {
        failures += usize::from(matches!(finding, Finding::Failure(_)));
        let (mark, text) = match finding {
            Finding::Sound(text) => ("ok", text),
            Finding::Warning(text) => ("warning", text),
            Finding::Failure(text) => ("FAILED", text),
        };
        println!("{mark:<8}{subject}: {text}");
    }
    if failures == 0 { Ok(()) } else { Err("the bot will not work until what failed is mended".into()) }
}
