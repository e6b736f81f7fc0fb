//! The bot's one port: `/healthz`, `/metrics` and the webhook.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use axum::{
    Router,
    extract::{Request, State},
    http::{StatusCode, header::CONTENT_TYPE},
    response::IntoResponse,
    routing::get,
};
use teloxide::payloads::GetMe;
use tokio::{net::TcpListener, time::timeout};
use tokio_util::sync::CancellationToken;

use super::{
    api::Api,
    connections::{self, Proof},
    webhook::WebhookRoute,
};
use crate::{engine::Engine, store::Census};

const PROBE_PATIENCE: Duration = Duration::from_secs(2);
/// While Telegram has answered this recently, a health check does not call it.
const FRESH: Duration = Duration::from_secs(20);
const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

pub(crate) struct Server {
    pub(crate) engine: Arc<Engine>,
    pub(crate) api: Arc<Api>,
    pub(crate) route: Option<Arc<WebhookRoute>>,
}

impl Server {
    /// After `stop` it takes no new request, and returns when those in hand are answered.
    pub(crate) async fn serve(self, listener: TcpListener, stop: CancellationToken) {
        let routes = Router::new().route("/healthz", get(health)).route("/metrics", get(metrics)).fallback(update);
        let route = self.route.clone();
        let proof: Proof = Arc::new(move |headers| route.as_ref().is_some_and(|route| route.has_secret(headers)));
        connections::accept(listener, routes.with_state(Arc::new(self)), proof, stop).await;
    }

    async fn census(&self) -> Option<Census> {
        timeout(PROBE_PATIENCE, self.engine.store.census()).await.ok()?.ok()
    }

    async fn reaches_telegram(&self) -> bool {
        self.api.answered_within(FRESH) || timeout(PROBE_PATIENCE, self.api.tell(&GetMe::new())).await == Ok(Ok(()))
    }
}

async fn health(State(server): State<Arc<Server>>) -> impl IntoResponse {
    let (census, telegram) = tokio::join!(server.census(), server.reaches_telegram());
    let word = |works| if works { "ok" } else { "down" };
    let stuck = server.engine.delivery.is_stuck(Instant::now());
    let status = if census.is_some() && telegram && !stuck { StatusCode::OK } else { StatusCode::SERVICE_UNAVAILABLE };
    let delivery = if stuck { "stuck" } else { "ok" };
    (status, format!("store: {}\ntelegram: {}\ndelivery: {delivery}\n", word(census.is_some()), word(telegram)))
}

async fn metrics(State(server): State<Arc<Server>>) -> impl IntoResponse {
    ([(CONTENT_TYPE, OPEN_METRICS)], server.engine.metrics.render(server.census().await, server.engine.clock.now()))
}

async fn update(State(server): State<Arc<Server>>, request: Request) -> StatusCode {
    match &server.route {
        Some(route) => route.receive(request).await,
        None => StatusCode::NOT_FOUND,
    }
}
