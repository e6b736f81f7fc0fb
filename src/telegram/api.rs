//! Calls to the Bot API, and what their failures mean.
//!
//! The requests are teloxide's, but its `Bot` does not send them: it drops the error code that tells a refusal from an
//! outage, sleeps ten seconds inside any 5xx, and gives a long poll and an upload the same timeout.

use std::{
    error::Error,
    path::PathBuf,
    sync::Arc,
    time::{Duration, Instant},
};

use reqwest::{Client, RequestBuilder, multipart::Form};
use serde::{
    Deserialize, Serialize,
    de::{DeserializeOwned, IgnoredAny},
};
use teloxide::requests::Payload;
use tokio::sync::watch;
use url::{Host, Url};

use super::{proxy::Proxy, token::BotToken};
use crate::{
    campaign::Chat,
    engine::{Backoff, Metrics},
};

const CONNECT_PATIENCE: Duration = Duration::from_secs(5);
const CALL_PATIENCE: Duration = Duration::from_secs(15);
const FILE_PATIENCE: Duration = Duration::from_secs(120);
const LONGEST_FLOOD_WAIT: u64 = 60 * 60;

pub(crate) struct Api {
    client: Client,
    methods: Url,
    files: String,
    pub(super) local_files: Option<PathBuf>,
    proxy: Option<Proxy>,
    metrics: Arc<Metrics>,
    last_success: watch::Sender<Option<Instant>>,
}

/// None of these holds the token, which is part of every address.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum ApiError {
    #[error("too many requests; retry after {} s", .0.as_secs())]
    Flood(Duration),
    /// The call may have taken effect.
    #[error("{0}")]
    Unavailable(String),
    #[error("the token is refused")]
    Unauthorized,
    #[error("the group has become a supergroup")]
    Moved(Chat),
    #[error("{description}")]
    Refused { code: u16, description: String },
}

impl ApiError {
    /// Whether the same call would fail the same way. A revoked token is no fault of the call's.
    pub(crate) fn is_final(&self) -> bool {
        matches!(self, Self::Moved(_) | Self::Refused { .. })
    }

    /// Whether this is a refusal with these words, given in lower case.
    pub(crate) fn says(&self, words: &str) -> bool {
        matches!(self, Self::Refused { description, .. } if description.to_lowercase().contains(words))
    }

    pub(crate) fn pause(&self, backoff: &mut Backoff) -> Duration {
        let pause = backoff.fail();
        if let Self::Flood(asked) = self { pause.max(*asked) } else { pause }
    }

    /// Logs the failure, unless it is old news, and waits before the next attempt.
    pub(crate) async fn wait(&self, backoff: &mut Backoff, task: &str) {
        if backoff.is_news() {
            tracing::warn!(task, cause = %self, "Telegram fails; trying again");
        }
        tokio::time::sleep(self.pause(backoff)).await;
    }
}

impl From<reqwest::Error> for ApiError {
    fn from(error: reqwest::Error) -> Self {
        let error = error.without_url();
        let causes = std::iter::successors(Some(&error as &dyn Error), |&error| error.source());
        Self::Unavailable(causes.last().map(ToString::to_string).unwrap_or_default())
    }
}

#[derive(Deserialize)]
struct Envelope<T> {
    result: Option<T>,
    error_code: Option<u16>,
    #[serde(default)]
    description: String,
    #[serde(default)]
    parameters: Parameters,
}

#[derive(Default, Deserialize)]
struct Parameters {
    retry_after: Option<u64>,
    migrate_to_chat_id: Option<i64>,
}

impl Api {
    pub(crate) fn new(
        server: &Url,
        token: &BotToken,
        proxy: Option<Proxy>,
        local_files: Option<PathBuf>,
        metrics: Arc<Metrics>,
    ) -> Result<Self, ApiError> {
        let builder = Client::builder().connect_timeout(CONNECT_PATIENCE).tcp_nodelay(true);
        let builder = match &proxy {
            Some(proxy) => builder.proxy(proxy.for_client()?).connect_timeout(2 * CONNECT_PATIENCE),
            None if is_loopback(server) => builder.no_proxy(),
            None => builder,
        };
        let (server, token) = (server.as_str().trim_end_matches('/'), token.reveal());
        Ok(Self {
            client: builder.build()?,
            methods: format!("{server}/bot{token}/").parse().map_err(|_| ApiError::Unauthorized)?,
            files: format!("{server}/file/bot{token}/"),
            local_files,
            proxy,
            metrics,
            last_success: watch::Sender::default(),
        })
    }

    /// Reads only as much of the result as `T` names.
    pub(crate) async fn ask<T: DeserializeOwned, P: Payload + Serialize>(&self, request: &P) -> Result<T, ApiError> {
        let patience = CALL_PATIENCE + request.timeout_hint().unwrap_or_default();
        self.exchange(self.post(P::NAME).json(request).timeout(patience)).await
    }

    pub(crate) async fn tell(&self, request: &(impl Payload + Serialize)) -> Result<(), ApiError> {
        self.ask(request).await.map(|IgnoredAny| ())
    }

    /// Asks until Telegram gives an answer or a refusal.
    pub(crate) async fn insist<T, P>(&self, request: &P) -> Result<T, ApiError>
    where
        T: DeserializeOwned,
        P: Payload + Serialize,
    {
        let mut backoff = Backoff::TELEGRAM;
        loop {
            let failure = match self.ask(request).await {
                Err(failure @ (ApiError::Flood(_) | ApiError::Unavailable(_))) => failure,
                settled => return settled,
            };
            failure.wait(&mut backoff, P::NAME).await;
        }
    }

    pub(crate) async fn upload<T: DeserializeOwned>(&self, method: &str, form: Form) -> Result<T, ApiError> {
        self.exchange(self.post(method).multipart(form).timeout(FILE_PATIENCE)).await
    }

    /// `None` for a file of more than `limit` bytes.
    pub(crate) async fn download(&self, path: &str, limit: usize) -> Result<Option<Vec<u8>>, ApiError> {
        let request = self.client.get(format!("{}{path}", self.files)).timeout(FILE_PATIENCE);
        let mut response = request.send().await?.error_for_status()?;
        let mut bytes = Vec::new();
        while let Some(chunk) = response.chunk().await? {
            if bytes.len() + chunk.len() > limit {
                return Ok(None);
            }
            bytes.extend_from_slice(&chunk);
        }
        Ok(Some(bytes))
    }

    pub(crate) fn answered_within(&self, span: Duration) -> bool {
        self.last_success.borrow().is_some_and(|at| at.elapsed() < span)
    }

    fn post(&self, method: &str) -> RequestBuilder {
        self.client.post(self.methods.join(method).expect("a method's name is a word"))
    }

    async fn exchange<T: DeserializeOwned>(&self, request: RequestBuilder) -> Result<T, ApiError> {
        let outcome = async {
            let response = request.send().await?;
            read(response.status().as_u16(), &response.bytes().await?)
        }
        .await;
        self.metrics.calls.count(match outcome {
            Ok(_) => "ok",
            Err(ApiError::Flood(_)) => "429",
            Err(ApiError::Unavailable(_)) => "unavailable",
            Err(ApiError::Unauthorized | ApiError::Moved(_) | ApiError::Refused { .. }) => "refused",
        });
        if outcome.is_ok() {
            self.last_success.send_replace(Some(Instant::now()));
        }
        outcome.map_err(|failure| match (failure, &self.proxy) {
            (ApiError::Unavailable(cause), Some(proxy)) => {
                ApiError::Unavailable(format!("{cause} (through the proxy {proxy})"))
            }
            (failure, _) => failure,
        })
    }
}

/// Only Telegram's own JSON can refuse a call for good: a proxy's error page proves nothing.
fn read<T: DeserializeOwned>(status: u16, body: &[u8]) -> Result<T, ApiError> {
    let garbage = || ApiError::Unavailable(format!("HTTP {status}, and not an answer of the Bot API"));
    let Envelope { result, error_code, description, parameters } =
        serde_json::from_slice(body).map_err(|_| garbage())?;
    if let Some(result) = result {
        return Ok(result);
    }
    // What Telegram quotes from a message may be a player's text, and this goes to the log.
    let description = description.split('"').next().unwrap_or_default().trim_end().to_owned();
    Err(match (error_code.ok_or_else(garbage)?, parameters.migrate_to_chat_id) {
        (_, Some(chat)) => ApiError::Moved(Chat(chat)),
        (429, _) => ApiError::Flood(Duration::from_secs(parameters.retry_after.unwrap_or(1).min(LONGEST_FLOOD_WAIT))),
        (401 | 404, _) => ApiError::Unauthorized,
        (code @ (400 | 403 | 409 | 413), _) => ApiError::Refused { code, description },
        (code, _) => ApiError::Unavailable(format!("{code} {description}")),
    })
}

fn is_loopback(url: &Url) -> bool {
    url.host().is_some_and(|host| match host {
        Host::Domain(name) => name == "localhost",
        Host::Ipv4(address) => address.is_loopback(),
        Host::Ipv6(address) => address.is_loopback(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn failure(status: u16, body: &str) -> ApiError {
        read::<bool>(status, body.as_bytes()).unwrap_err()
    }

    #[test]
    fn only_telegrams_own_refusal_is_final() {
        assert!(failure(403, r#"{"ok":false,"error_code":403,"description":"Forbidden: Blocked"}"#).says("blocked"));
        for (status, body) in [
            (403, "<html>Forbidden</html>"),
            (400, "{}"),
            (200, r#"{"ok":true,"result":"no flag"}"#),
            (502, r#"{"ok":false,"error_code":502,"description":"Bad Gateway"}"#),
            (401, r#"{"ok":false,"error_code":401,"description":"Unauthorized"}"#),
        ] {
            assert!(!failure(status, body).is_final(), "{body}");
        }
    }

    #[test]
    fn a_flood_wait_and_a_new_chat_id_are_read() {
        let flood = failure(429, r#"{"ok":false,"error_code":429,"parameters":{"retry_after":7}}"#);
        assert_eq!(flood.pause(&mut { Backoff::TELEGRAM }), Duration::from_secs(7));
        let moved = failure(400, r#"{"ok":false,"error_code":400,"parameters":{"migrate_to_chat_id":-1005}}"#);
        assert_eq!(moved, ApiError::Moved(Chat(-1005)));
    }
}
