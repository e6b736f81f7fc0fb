//! The chat commands, read as people type them.

use teloxide::{
    types::{BotCommand, BotCommandScope},
    utils::command::BotCommands,
};

use crate::{
    campaign::Language,
    view::{Words, help},
};

/// Their descriptions are in the locales.
#[derive(BotCommands, Clone, Debug, PartialEq)]
#[command(rename_rule = "lowercase")]
pub(super) enum Command {
    Start(String),
    New,
    Begin,
    Fill(String),
    Pace(String),
    Host,
    Status,
    Me,
    Sheets,
    Give,
    Break,
    Say(String),
    Tell(String),
    Post,
    Letter,
    Chronicle,
    Memorial,
    Cancel,
    Leave,
    Games,
    Forget,
    Rules,
    Help,
    #[command(hide)]
    Unknown,
}

impl Command {
    /// In any case, and with any space or none before its words. None for a text that only begins with a slash, and in
    /// a group for what may be meant for another bot.
    pub(super) fn read(text: &str, bot: &str, private: bool) -> Option<Self> {
        let text = text
            .trim_start()
            .strip_prefix('/')
            .filter(|text| text.starts_with(|sign: char| sign.is_ascii_alphabetic()))?;
        let (word, rest) = text.split_at(text.find(|sign| !is_in_name(sign)).unwrap_or(text.len()));
        let word = Some(word.to_ascii_lowercase()).filter(|_| !rest.starts_with('/'))?;
        let ours = private || word.ends_with(&format!("@{}", bot.to_ascii_lowercase()));
        Self::parse(&format!("/{word} {}", rest.trim()), bot).ok().or(ours.then_some(Self::Unknown))
    }

    /// Whether the text goes on past a command that takes no words, as in `/me sighs`.
    pub(super) fn may_be_prose(&self, text: &str) -> bool {
        !matches!(self, Self::Start(_) | Self::Fill(_) | Self::Pace(_) | Self::Say(_) | Self::Tell(_))
            && !text.trim()[1..].chars().all(is_in_name)
    }

    pub(super) fn is_private(&self) -> bool {
        matches!(
            self,
            Self::Give
                | Self::Break
                | Self::Say(_)
                | Self::Post
                | Self::Letter
                | Self::Cancel
                | Self::Leave
                | Self::Games
                | Self::Forget
        )
    }
}

fn is_in_name(sign: char) -> bool {
    sign.is_ascii_alphanumeric() || "_@".contains(sign)
}

/// Each with the client's language that it is for; the default language's is for all the others.
pub(super) fn menus() -> Vec<(BotCommandScope, Option<&'static str>, Vec<BotCommand>)> {
    let menus = |language: Language| {
        let code = (language != Language::default()).then(|| language.code());
        let describe = |command: &&str| BotCommand::new(*command, help::description(Words::of(language), command));
        [
            (BotCommandScope::AllPrivateChats, code, help::PRIVATE_MENU.iter().map(describe).collect()),
            (BotCommandScope::AllGroupChats, code, help::GROUP_MENU.iter().map(describe).collect()),
        ]
    };
    Language::ALL.into_iter().flat_map(menus).collect()
}
