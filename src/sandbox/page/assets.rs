//! The page's own files, inside the binary.

use axum::{
    http::{StatusCode, Uri, header::CONTENT_TYPE},
    response::{IntoResponse, Response},
};

pub(super) const WORDS: &str = include_str!("../../../locales/ru/sandbox.json");

macro_rules! assets {
    ($($name:literal)*) => {
        [("words.json", WORDS), $(($name, include_str!(concat!("assets/", $name)))),*]
    };
}

const ASSETS: &[(&str, &str)] = &assets! {
    "index.html" "icons.svg" "chalice.svg"
    "theme.css" "frame.css" "conversation.css" "message.css" "composer.css"
    "main.js" "server.js" "world.js" "words.js" "dom.js" "notices.js" "dialogs.js" "links.js"
    "welcome.js" "sidebar.js" "clock.js" "conversation.js" "message.js" "text.js" "keyboard.js" "composer.js"
    "field.js" "marks.js" "toolbar.js" "attachments.js" "commands.js" "gist.js"
};

pub(super) async fn find(uri: Uri) -> Response {
    let wanted = uri.path().strip_prefix('/').filter(|name| !name.is_empty()).unwrap_or("index.html");
    let Some((name, content)) = ASSETS.iter().find(|(name, _)| *name == wanted) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let kind = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "application/json",
    };
    ([(CONTENT_TYPE, kind)], *content).into_response()
}
