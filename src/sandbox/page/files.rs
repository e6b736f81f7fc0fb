//! Photos and documents from the chats.

use std::sync::Arc;

use axum::{
    extract::{Path, State},
    http::{
        StatusCode,
        header::{CONTENT_SECURITY_POLICY, CONTENT_TYPE},
    },
    response::{IntoResponse, Response},
};

use super::Page;
use crate::sandbox::telegram::Media;

/// Anyone can attach an HTML file, so a document runs no script and loads nothing.
const POLICY: &str = "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:";

pub(super) async fn open(State(page): State<Arc<Page>>, Path(file): Path<String>) -> Response {
    let found = page.stage.telegram.read(|world| world.file(file.parse().ok()?).cloned());
    let Some((media, bytes)) = found else { return StatusCode::NOT_FOUND.into_response() };
    let kind = match (media, image::guess_format(&bytes)) {
        (_, Ok(format)) => format.to_mime_type().to_owned(),
        (Media::Document { mime, .. }, _) => format!("{mime}; charset=utf-8"),
        _ => "application/octet-stream".to_owned(),
    };
    ([(CONTENT_TYPE, kind.as_str()), (CONTENT_SECURITY_POLICY, POLICY)], bytes).into_response()
}
