//! The bot's one port: `/healthz`, `/metrics` and the webhook.

use std::{sync::Arc, time::Duration};

use axum::{
    Router,
    extract::{Request, State},
    http::{StatusCode, header::CONTENT_TYPE},
    response::IntoResponse,
    routing::get,
    serve::ListenerExt,
};
use teloxide::payloads::GetMe;
use tokio::{net::TcpListener, time::timeout};
use tokio_util::sync::CancellationToken;

use super::{Clock, api::Api, metrics::Metrics, webhook::Door};
use crate::store::{Census, Store};

const PROBE_PATIENCE: Duration = Duration::from_secs(2);
/// While Telegram has answered this recently, a health check does not call it.
const FRESH: Duration = Duration::from_secs(20);
const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

pub(super) struct Server {
    pub(super) store: Arc<dyn Store>,
    pub(super) api: Arc<Api>,
    pub(super) metrics: Arc<Metrics>,
    pub(super) clock: Clock,
    pub(super) door: Option<Arc<Door>>,
}

impl Server {
    /// After `stop` it takes no new request, and returns when those in hand are answered.
    pub(super) async fn serve(self, listener: TcpListener, stop: CancellationToken) {
        let routes = Router::new().route("/healthz", get(health)).route("/metrics", get(metrics)).fallback(update);
        let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
        // axum retries a failed accept by itself, and never returns an error.
        _ = axum::serve(listener, routes.with_state(Arc::new(self)))
            .with_graceful_shutdown(stop.cancelled_owned())
            .await;
    }

    async fn census(&self) -> Option<Census> {
        timeout(PROBE_PATIENCE, self.store.census()).await.ok()?.ok()
    }

    async fn reaches_telegram(&self) -> bool {
        self.api.answered_within(FRESH) || timeout(PROBE_PATIENCE, self.api.tell(&GetMe::new())).await == Ok(Ok(()))
    }
}

async fn health(State(server): State<Arc<Server>>) -> impl IntoResponse {
    let (census, telegram) = tokio::join!(server.census(), server.reaches_telegram());
    let word = |works| if works { "ok" } else { "down" };
    let status = if census.is_some() && telegram { StatusCode::OK } else { StatusCode::SERVICE_UNAVAILABLE };
    (status, format!("store: {}\ntelegram: {}\n", word(census.is_some()), word(telegram)))
}

async fn metrics(State(server): State<Arc<Server>>) -> impl IntoResponse {
    ([(CONTENT_TYPE, OPEN_METRICS)], server.metrics.render(server.census().await, server.clock.now()))
}

async fn update(State(server): State<Arc<Server>>, request: Request) -> StatusCode {
    match &server.door {
        Some(door) => door.receive(request).await,
        None => StatusCode::NOT_FOUND,
    }
}
