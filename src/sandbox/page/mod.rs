//! The messenger page: a browser's way into the local Telegram.

mod act;
mod assets;
mod files;
mod guard;
mod news;
mod scenario;

use std::{io, sync::Arc};

use axum::{
    Router,
    extract::DefaultBodyLimit,
    middleware,
    routing::{get, post},
};
use tokio::net::TcpListener;

use super::Stage;

struct Page {
    stage: Stage,
    /// Tells an open tab that the sandbox was started anew.
    run: u32,
}

/// Serves until the future is dropped.
pub(crate) async fn serve(listener: TcpListener, stage: Stage) -> io::Result<()> {
    let routes = Router::new()
        .route("/news", get(news::wait))
        .route("/act", post(act::perform).layer(DefaultBodyLimit::max(act::LARGEST_REQUEST)))
        .route("/files/{file}", get(files::open))
        .fallback(get(assets::find))
        .layer(middleware::from_fn(guard::admit))
        .with_state(Arc::new(Page { stage, run: rand::random() }));
    axum::serve(listener, routes).await
}
