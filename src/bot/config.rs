//! What the bot is started with.

use std::{fmt, net::SocketAddr, path::PathBuf, str::FromStr};

use sha2::{Digest, Sha256};
use url::Url;

use super::{Clock, Proxy, Window};
use crate::{campaign::User, store::Location};

pub(crate) struct Config {
    pub(crate) token: Token,
    pub(crate) api: Url,
    /// Without one, the environment's usual proxy variables apply.
    pub(crate) proxy: Option<Proxy>,
    /// The folder under which a Bot API server in `--local` mode may name files.
    pub(crate) api_files: Option<PathBuf>,
    pub(crate) store: Location,
    /// Whether to keep to Telegram's flood limits, and to limit a person's rate.
    pub(crate) pacing: bool,
    /// Without one the bot polls.
    pub(crate) webhook: Option<Webhook>,
    /// Where to serve the webhook, `/healthz` and `/metrics`.
    pub(crate) listen: Option<SocketAddr>,
    /// Who may open a campaign; without a list, anybody.
    pub(crate) hosts: Option<Vec<User>>,
    /// For tests: fixes the ids, the names and the dice.
    pub(crate) rig: Option<u64>,
    pub(crate) clock: Clock,
    pub(crate) window: Window,
}

impl Config {
    /// A paced, polling bot on the system's clock, with no open port.
    pub(crate) fn new(token: Token, api: Url, store: Location) -> Self {
        let (clock, window) = Default::default();
        Self {
            token,
            api,
            proxy: None,
            api_files: None,
            store,
            pacing: true,
            webhook: None,
            listen: None,
            hosts: None,
            rig: None,
            clock,
            window,
        }
    }
}

#[derive(Clone)]
pub(crate) struct Webhook {
    pub(crate) url: Url,
    pub(crate) secret: String,
}

/// A bot's token. It has no `Display`, and its `Debug` shows only the bot's id.
#[derive(Clone)]
pub(crate) struct Token {
    bot: u64,
    whole: String,
}

#[derive(Debug, thiserror::Error)]
#[error("a token is digits, a colon and letters, like 123456789:AAE-abc")]
pub(crate) struct NotAToken;

impl Token {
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

impl FromStr for Token {
    type Err = NotAToken;

    fn from_str(text: &str) -> Result<Self, NotAToken> {
        let (bot, secret) = text.split_once(':').ok_or(NotAToken)?;
        if secret.is_empty() || !secret.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_-".contains(&byte)) {
            return Err(NotAToken);
        }
        Ok(Self { bot: bot.parse().map_err(|_| NotAToken)?, whole: text.to_owned() })
    }
}

impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:…", self.bot)
    }
}
