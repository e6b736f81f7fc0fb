//! A bot's token, kept out of logs and errors.

use std::{fmt, str::FromStr};

use sha2::{Digest, Sha256};

/// A bot's token. It has no `Display`, and its `Debug` shows only the bot's id.
#[derive(Clone)]
pub(crate) struct BotToken {
    bot: u64,
    whole: String,
}

#[derive(Debug, thiserror::Error)]
#[error("a token is digits, a colon and letters, like 123456789:AAE-abc")]
pub(crate) struct NotAToken;

impl BotToken {
    pub(crate) fn bot(&self) -> u64 {
        self.bot
    }

    /// A webhook secret that every replica arrives at, and that does not give the token away.
    pub(crate) fn webhook_secret(&self) -> String {
        hex::encode(Sha256::digest(format!("chasha webhook {}", self.whole)))
    }

    pub(super) fn reveal(&self) -> &str {
        &self.whole
    }
}

impl FromStr for BotToken {
    type Err = NotAToken;

    fn from_str(text: &str) -> Result<Self, NotAToken> {
        let (bot, secret) = text.split_once(':').ok_or(NotAToken)?;
        if secret.is_empty() || !secret.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_-".contains(&byte)) {
            return Err(NotAToken);
        }
        Ok(Self { bot: bot.parse().map_err(|_| NotAToken)?, whole: text.to_owned() })
    }
}

impl fmt::Debug for BotToken {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:…", self.bot)
    }
}
