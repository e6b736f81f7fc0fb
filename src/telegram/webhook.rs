//! Webhook mode: the route that any replica serves, and the lease holder's watch over what Telegram still holds.

use std::{
    sync::{Arc, OnceLock},
    time::{Duration, Instant},
};

use axum::{
    extract::Request,
    http::{HeaderMap, Method, StatusCode},
};
use serde::Deserialize;
use subtle::ConstantTimeEq;
use teloxide::payloads::{GetWebhookInfo, SetWebhook};
use tokio::time::{sleep, timeout};
use url::Url;

use super::{
    context::Context,
    intake::{Intake, KINDS},
};
use crate::engine::{Backlog, Backoff, Queues, system_time};

const SECRET_HEADER: &str = "x-telegram-bot-api-secret-token";
/// Several times the longest message with a reply to another such, with every character escaped.
const LARGEST_BODY: usize = 1024 * 1024;
/// After this Telegram is told to try again later.
const PATIENCE: Duration = Duration::from_secs(10);
const CONNECTIONS: u8 = 40;
const LOOK_EVERY: Duration = Duration::from_secs(15);
/// A busy bot may never see an empty queue, so after this long a short one that is moving will do.
const LONGEST_WAIT_FOR_EMPTY: Duration = Duration::from_secs(5);
/// In seconds: longer than Telegram waits between two attempts.
const ERRORS_COUNT_FOR: i64 = 150;

#[derive(Clone)]
pub(crate) struct Webhook {
    pub(crate) url: Url,
    pub(crate) secret: String,
}

pub(crate) struct WebhookRoute {
    webhook: Webhook,
    /// Empty until the bot has reached Telegram.
    intake: OnceLock<Arc<Intake>>,
    senders: Queues,
}

#[derive(Deserialize)]
pub(crate) struct WebhookStatus {
    pub(crate) url: String,
    pub(crate) pending_update_count: u32,
    pub(crate) last_error_message: Option<String>,
    last_error_date: Option<i64>,
}

impl WebhookStatus {
    pub(crate) fn failed_within(&self, seconds: i64) -> bool {
        self.last_error_date.is_some_and(|date| system_time().0 - date < seconds)
    }
}

impl Webhook {
    pub(crate) fn request(&self) -> SetWebhook {
        SetWebhook {
            secret_token: Some(self.secret.clone()),
            max_connections: Some(CONNECTIONS),
            allowed_updates: Some(KINDS.to_vec()),
            ..SetWebhook::new(self.url.clone())
        }
    }
}

impl WebhookRoute {
    pub(crate) fn new(webhook: Webhook) -> Self {
        Self { webhook, intake: OnceLock::new(), senders: Queues::default() }
    }

    pub(crate) fn open(&self, intake: Arc<Intake>) {
        self.intake.get_or_init(|| intake);
    }

    pub(super) fn has_secret(&self, headers: &HeaderMap) -> bool {
        let offered = headers.get(SECRET_HEADER).map_or(&[][..], |value| value.as_bytes());
        offered.ct_eq(self.webhook.secret.as_bytes()).into()
    }

    /// Takes a post to any path, since a proxy may rewrite it: the secret is what admits. Only 200 confirms the update.
    pub(crate) async fn receive(&self, request: Request) -> StatusCode {
        if request.method() != Method::POST {
            return StatusCode::NOT_FOUND;
        }
        if !self.has_secret(request.headers()) {
            return StatusCode::UNAUTHORIZED;
        }
        let Some(intake) = self.intake.get() else { return StatusCode::SERVICE_UNAVAILABLE };
        let work = async {
            let Ok(body) = axum::body::to_bytes(request.into_body(), LARGEST_BODY).await else {
                return StatusCode::PAYLOAD_TOO_LARGE;
            };
            if let Some(arrival) = intake.admit(&body) {
                let _lock = self.senders.join(arrival.sender).await;
                intake.handle(arrival).await;
            }
            StatusCode::OK
        };
        timeout(PATIENCE, work).await.unwrap_or(StatusCode::SERVICE_UNAVAILABLE)
    }
}

/// Takes the beat, and tells the alarm that the backlog is clear, only while updates do get through.
pub(crate) async fn watch(context: Arc<Context>, webhook: Webhook, backlog: Arc<Backlog>) {
    let mut backoff = Backoff::TELEGRAM;
    let mut looking_since = Instant::now();
    loop {
        let asked = Instant::now();
        let status: WebhookStatus = match context.api.ask(&GetWebhookInfo::new()).await {
            Ok(status) => status,
            Err(failure) => {
                failure.wait(&mut backoff, "watching the webhook").await;
                continue;
            }
        };
        let moving = status.pending_update_count <= CONNECTIONS.into() && !status.failed_within(ERRORS_COUNT_FOR);
        if status.url.is_empty() {
            tracing::warn!("the webhook was deleted; setting it again");
            _ = context.api.tell(&webhook.request()).await;
        } else if status.pending_update_count == 0 || moving && looking_since.elapsed() > LONGEST_WAIT_FOR_EMPTY {
            context.engine.beat().await;
            backlog.cleared_as_of(asked);
            _ = timeout(LOOK_EVERY, backlog.awaited()).await;
            (backoff, looking_since) = (Backoff::TELEGRAM, Instant::now());
            continue;
        } else if !moving && backoff.is_news() {
            let (waiting, cause) = (status.pending_update_count, status.last_error_message);
            tracing::warn!(waiting, cause, "updates wait at Telegram");
        }
        sleep(backoff.fail()).await;
    }
}
