//! What `chasha check` looks at. It takes no updates and changes no setting at Telegram, so it can run beside the bot.

mod finding;
mod samples;
mod trial;

use std::sync::Arc;

use teloxide::payloads::{GetMe, GetWebhookInfo};

pub(crate) use self::finding::Finding;
use super::{
    config::Config,
    run::{Error, Me, open_store},
};
use crate::{
    campaign::Chat,
    telegram::{Api, WebhookStatus},
};

/// In seconds.
const RECENT_ERROR: i64 = 60 * 60;
const TELEGRAM_PORTS: [u16; 4] = [443, 80, 88, 8443];

/// Each finding with its subject. With a chat, each kind of message is tried there.
pub(crate) async fn checkup(config: &Config, chat: Option<Chat>) -> Vec<(&'static str, Finding)> {
    let (mut findings, mut tried) = (Vec::new(), Vec::new());
    let mut note = |subject, found: Result<Vec<Finding>, Error>| {
        let found = found.unwrap_or_else(|error| vec![Finding::Failure(error.to_string())]);
        findings.extend(found.into_iter().map(|finding| (subject, finding)));
    };
    match token(config).await {
        Ok((api, username)) => {
            note("token", Ok(vec![Finding::Sound(format!("the bot is @{username}"))]));
            let proxy = config.proxy.iter().map(|proxy| Finding::Sound(format!("calls go through {proxy}")));
            note("proxy", Ok(proxy.collect()));
            note("updates", updates(config, &api).await);
            if let Some(chat) = chat {
                tried = trial::run(config, &api, chat).await;
            }
        }
        Err(error) => note("token", Err(error)),
    }
    note("store", store(config).await);
    findings.extend(tried);
    findings
}

async fn token(config: &Config) -> Result<(Api, String), Error> {
    let api = config.connect(Arc::default())?;
    let Me { username } = api.ask(&GetMe::new()).await?;
    Ok((api, username))
}

async fn store(config: &Config) -> Result<Vec<Finding>, Error> {
    let store = open_store(config).await?;
    let failed = |cause| Error::Store { location: config.store.to_string(), cause };
    let census = store.census().await.map_err(failed)?;
    let counts = format!("campaigns: {}, waiting messages: {}", census.running + census.resting, census.messages);
    let warnings = store.warnings().await.map_err(failed)?.into_iter().map(Finding::Warning);
    Ok([Finding::Sound(format!("{}; {counts}", config.store))].into_iter().chain(warnings).collect())
}

async fn updates(config: &Config, api: &Api) -> Result<Vec<Finding>, Error> {
    let status: WebhookStatus = api.ask(&GetWebhookInfo::new()).await?;
    let waiting = status.pending_update_count;
    let official = config.api.host_str() == Some("api.telegram.org");
    let mut findings = vec![match &config.webhook {
        None if status.url.is_empty() => Finding::Sound(format!("polling; waiting at Telegram: {waiting}")),
        None => {
            Finding::Warning("a webhook is set, and polling will delete it: set CHASHA_WEBHOOK_URL to keep it".into())
        }
        Some(webhook) if official && webhook.url.scheme() != "https" => {
            Finding::Failure("Telegram posts only over TLS: start CHASHA_WEBHOOK_URL with https://".into())
        }
        Some(webhook) if official && webhook.url.port().is_some_and(|port| !TELEGRAM_PORTS.contains(&port)) => {
            Finding::Failure("Telegram posts only to ports 443, 80, 88 and 8443: mend CHASHA_WEBHOOK_URL".into())
        }
        Some(_) if status.url.is_empty() => Finding::Sound("no webhook is set yet; `chasha run` will set it".into()),
        Some(webhook) if status.url != webhook.url.as_str() => {
            Finding::Warning("Telegram posts to another address; `chasha run` will replace it".into())
        }
        Some(_) => match &status.last_error_message {
            Some(error) if status.failed_within(RECENT_ERROR) => {
                let finding = if waiting > 0 { Finding::Failure } else { Finding::Warning };
                finding(format!(
                    "Telegram failed to post ({error}): see that CHASHA_WEBHOOK_URL leads to CHASHA_LISTEN"
                ))
            }
            _ => Finding::Sound(format!("the webhook is set; waiting at Telegram: {waiting}")),
        },
    }];
    if official && !config.pacing {
        findings.push(Finding::Warning("without pacing Telegram will throttle the bot: unset CHASHA_PACING".into()));
    }
    Ok(findings)
}
