//! `chasha check`.

use super::{Outcome, settings::Settings};
use crate::{
    bot::{self, Finding},
    campaign::Chat,
};

#[derive(clap::Args)]
pub(super) struct Options {
    /// Also send, edit, download and delete each kind of message in this chat: your own id, or a group's negative one
    #[arg(long, value_name = "ID", allow_negative_numbers = true, value_parser = chat)]
    chat: Option<Chat>,
    #[command(flatten)]
    settings: Settings,
}

pub(super) fn run(options: &Options) -> Outcome {
    let config = options.settings.config()?;
    if let Some(Chat(chat)) = options.chat {
        eprintln!("Trying each kind of message in chat {chat}, about one a second…");
    }
    let mut failures = 0;
    for (subject, finding) in tokio::runtime::Runtime::new()?.block_on(bot::checkup(&config, options.chat)) {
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

fn chat(text: &str) -> Result<Chat, &'static str> {
    let id = text.trim().replace(['−', '–'], "-").parse();
    id.map(Chat).map_err(|_| "expected a numeric id, not a username, like 123456789 or -1001234567890")
}
