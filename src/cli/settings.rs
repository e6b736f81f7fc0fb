//! The bot's settings: a flag wins over the environment, and that over `.env`.
//!
//! They are parsed here rather than by clap, whose errors would quote a mistyped token or password.

use std::{collections::HashMap, fmt::Display};

use directories::ProjectDirs;
use tracing::Level;

use super::{
    dotenv,
    logs::Logs,
    values::{existing_folder, folder, people, secret, socket_address, switch, web_address},
};
use crate::{
    bot::Config,
    campaign::Keeping,
    store::Location,
    telegram::{BotToken, Proxy, Webhook},
};

const TELEGRAM: &str = "https://api.telegram.org";
/// Fixes the ids, the names and the dice. A release build has no code that reads it, and `.env` cannot set it.
#[cfg(debug_assertions)]
const TEST_SEED: &str = "CHASHA_TEST_SEED";

/// The settings that name one bot's store.
#[derive(clap::Args)]
pub(super) struct StoreSettings {
    /// The bot's token, from @BotFather
    #[arg(long, env = "TELOXIDE_TOKEN", hide_env_values = true)]
    token: Option<String>,
    /// redis://, rediss://, or redis+cluster://host:port,host:port [default: the embedded store]
    #[arg(long, env = "REDIS_URL", hide_env_values = true, value_name = "URL")]
    redis_url: Option<String>,
    /// The embedded store's folder [default: the platform's data folder]
    #[arg(long, env = "CHASHA_DATA", hide_env_values = true, value_name = "FOLDER")]
    data: Option<String>,
}

/// The one setting that the sandbox takes too.
#[derive(clap::Args)]
pub(super) struct KeepingSetting {
    /// How many days a finished game is kept, from 1 to 3650 [default: 90]
    #[arg(long, env = "CHASHA_KEEP_DAYS", hide_env_values = true, value_name = "DAYS", allow_negative_numbers = true)]
    keep_days: Option<String>,
}

#[derive(clap::Args)]
pub(super) struct Settings {
    #[command(flatten)]
    store: StoreSettings,
    /// Another Bot API server
    #[arg(long, env = "TELOXIDE_API_URL", hide_env_values = true, value_name = "URL")]
    api_url: Option<String>,
    /// The --dir of a Bot API server that runs with --local; the bot may read files under it
    #[arg(long, env = "CHASHA_API_FILES", hide_env_values = true, value_name = "FOLDER")]
    api_files: Option<String>,
    /// A socks5h://, socks5://, http:// or https:// proxy to Telegram [default: TELOXIDE_PROXY, then the usual variables]
    #[arg(long, env = "CHASHA_PROXY", hide_env_values = true, value_name = "URL")]
    proxy: Option<String>,
    #[arg(long, env = "TELOXIDE_PROXY", hide = true)]
    teloxide_proxy: Option<String>,
    /// `off` lifts flood pacing and the limit on a person's rate, for tests only
    #[arg(long, env = "CHASHA_PACING", hide_env_values = true, value_name = "on|off")]
    pacing: Option<String>,
    /// Have Telegram post updates to this address, instead of polling
    #[arg(long, env = "CHASHA_WEBHOOK_URL", hide_env_values = true, value_name = "URL")]
    webhook_url: Option<String>,
    /// What Telegram proves its posts with [default: derived from the token]
    #[arg(long, env = "CHASHA_WEBHOOK_SECRET", hide_env_values = true, value_name = "SECRET")]
    webhook_secret: Option<String>,
    /// Where to serve the webhook, /healthz and /metrics [default: no port is opened]
    #[arg(long, env = "CHASHA_LISTEN", hide_env_values = true, value_name = "ADDR")]
    listen: Option<String>,
    /// The Telegram ids of those who may open a campaign, with commas [default: anybody]
    #[arg(long, env = "CHASHA_HOSTS", hide_env_values = true, value_name = "IDS")]
    hosts: Option<String>,
    #[command(flatten)]
    keeping: KeepingSetting,
    /// error, warn, info or debug [default: info]
    #[arg(long, env = "CHASHA_LOG", hide_env_values = true, value_name = "LEVEL")]
    log: Option<String>,
    /// [default: text]
    #[arg(long, env = "CHASHA_LOG_FORMAT", hide_env_values = true, value_name = "text|json")]
    log_format: Option<String>,
}

#[derive(Debug, thiserror::Error)]
pub(super) enum SettingError {
    #[error(
        "no bot token. Get one from @BotFather in Telegram and set TELOXIDE_TOKEN, in the environment or in .env; \
         or play without Telegram: `chasha sandbox`"
    )]
    NoToken,
    #[error("{name}: {cause}")]
    Value { name: &'static str, cause: String },
    #[error("{0} holds bytes that are not UTF-8 text: save .env as UTF-8")]
    NotText(&'static str),
    #[error("webhook mode needs an address to listen on: set CHASHA_LISTEN, for example to 127.0.0.1:8080")]
    NowhereToListen,
    #[error("there is no home folder to keep the store in: set CHASHA_DATA or REDIS_URL")]
    NoHome,
    #[error(transparent)]
    File(#[from] dotenv::Unreadable),
}

/// The values of `.env`.
struct Fallback(HashMap<String, String>);

impl Fallback {
    /// An empty value is as good as none.
    fn get<T, Cause: Display>(
        &self,
        given: &Option<String>,
        name: &'static str,
        parse: impl FnOnce(&str) -> Result<T, Cause>,
    ) -> Result<Option<T>, SettingError> {
        // `docker run --env-file` keeps the quotes.
        let text = given.as_ref().or(self.0.get(name)).map(|text| text.trim().trim_matches(['"', '\'']).trim());
        if text.is_some_and(|text| text.contains(char::REPLACEMENT_CHARACTER)) {
            return Err(SettingError::NotText(name));
        }
        let parsed = text.filter(|text| !text.is_empty()).map(parse).transpose();
        parsed.map_err(|cause| SettingError::Value { name, cause: cause.to_string() })
    }
}

impl StoreSettings {
    pub(super) fn read(&self) -> Result<(BotToken, Location), SettingError> {
        self.over(&Fallback(dotenv::read()?))
    }

    fn over(&self, file: &Fallback) -> Result<(BotToken, Location), SettingError> {
        let token = file.get(&self.token, "TELOXIDE_TOKEN", str::parse)?.ok_or(SettingError::NoToken)?;
        if let Some(url) = file.get(&self.redis_url, "REDIS_URL", str::parse)? {
            return Ok((token, Location::Redis(url)));
        }
        let platform = || ProjectDirs::from("", "", "chasha").map(|folders| folders.data_local_dir().to_owned());
        let folder = file.get(&self.data, "CHASHA_DATA", folder)?.or_else(platform).ok_or(SettingError::NoHome)?;
        Ok((token, Location::Folder(folder)))
    }
}

impl KeepingSetting {
    /// A `.env` that cannot be read is the real bot's trouble, and does not stop the sandbox.
    pub(super) fn read(&self) -> Result<Keeping, SettingError> {
        self.over(&Fallback(dotenv::read().unwrap_or_default()))
    }

    fn over(&self, file: &Fallback) -> Result<Keeping, SettingError> {
        Ok(file.get(&self.keep_days, "CHASHA_KEEP_DAYS", str::parse)?.unwrap_or_default())
    }
}

impl Settings {
    pub(super) fn config(&self) -> Result<Config, SettingError> {
        let file = Fallback(dotenv::read()?);
        let (token, store) = self.store.over(&file)?;
        let api = file.get(&self.api_url, "TELOXIDE_API_URL", web_address)?;
        let listen = file.get(&self.listen, "CHASHA_LISTEN", socket_address)?;
        let secret = file.get(&self.webhook_secret, "CHASHA_WEBHOOK_SECRET", secret)?;
        let webhook = file.get(&self.webhook_url, "CHASHA_WEBHOOK_URL", web_address)?;
        let webhook = webhook.map(|url| Webhook { url, secret: secret.unwrap_or_else(|| token.webhook_secret()) });
        if webhook.is_some() && listen.is_none() {
            return Err(SettingError::NowhereToListen);
        }
        Ok(Config {
            pacing: file.get(&self.pacing, "CHASHA_PACING", switch)?.unwrap_or(true),
            hosts: file.get(&self.hosts, "CHASHA_HOSTS", people)?,
            keeping: self.keeping.over(&file)?,
            proxy: self.proxy(&file)?,
            api_files: file.get(&self.api_files, "CHASHA_API_FILES", existing_folder)?,
            webhook,
            listen,
            #[cfg(debug_assertions)]
            rig: Fallback(HashMap::new()).get(&std::env::var(TEST_SEED).ok(), TEST_SEED, str::parse)?,
            ..Config::new(token, api.unwrap_or_else(|| TELEGRAM.parse().expect("a constant")), store)
        })
    }

    /// Either name in the environment wins over both in the file.
    fn proxy(&self, file: &Fallback) -> Result<Option<Proxy>, SettingError> {
        if self.proxy.is_some() || (self.teloxide_proxy.is_none() && file.0.contains_key("CHASHA_PROXY")) {
            file.get(&self.proxy, "CHASHA_PROXY", str::parse)
        } else {
            file.get(&self.teloxide_proxy, "TELOXIDE_PROXY", str::parse)
        }
    }

    pub(super) fn logs(&self) -> Result<Logs, SettingError> {
        let file = Fallback(dotenv::read()?);
        let level = |text: &str| text.parse().map_err(|_| "expected error, warn, info or debug");
        let is_json = |text: &str| match text.to_lowercase().as_str() {
            "json" => Ok(true),
            "text" => Ok(false),
            _ => Err("expected text or json"),
        };
        Ok(Logs {
            level: file.get(&self.log, "CHASHA_LOG", level)?.unwrap_or(Level::INFO),
            json: file.get(&self.log_format, "CHASHA_LOG_FORMAT", is_json)?.unwrap_or(false),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_given_value_wins_over_the_file_even_when_it_is_empty() {
        let file = Fallback([("NAME".to_owned(), " \"7\" ".to_owned())].into());
        let get = |given: Option<&str>| file.get(&given.map(str::to_owned), "NAME", str::parse::<u8>).unwrap();
        assert_eq!([get(None), get(Some("8")), get(Some(""))], [Some(7), Some(8), None]);
    }
}
