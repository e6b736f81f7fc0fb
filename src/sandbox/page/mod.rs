//! The messenger page: a browser's way into the local Telegram.

mod act;
mod assets;
mod failure;
mod files;
mod guard;
mod news;
mod scenario;
mod writing;

use std::{io, sync::Arc};

use axum::{
    Router,
    extract::DefaultBodyLimit,
    middleware,
    routing::{get, post},
};
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;

use super::Stage;

struct Page {
    stage: Stage,
    /// Tells an open tab that the sandbox was started anew.
    run: u32,
}

/// Serves the page until `stop`, and then stops the bot.
pub async fn serve(listener: TcpListener, stage: Stage, stop: CancellationToken) -> io::Result<()> {
    let page = Arc::new(Page { stage, run: rand::random() });
    let routes = Router::new()
        .route("/news", get(news::wait))
        .route("/act", post(act::perform).layer(DefaultBodyLimit::max(act::LARGEST_REQUEST)))
        .route("/files/{file}", get(files::open))
        .fallback(get(assets::find))
        .layer(middleware::from_fn(guard::admit))
        .with_state(Arc::clone(&page));
    let served = stop.run_until_cancelled(axum::serve(listener, routes).into_future()).await;
    page.stage.close().await;
    served.unwrap_or(Ok(()))
}
