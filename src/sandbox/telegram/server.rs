//! The HTTP side: the token, injected faults, long polling and downloads.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use axum::{
    Router,
    extract::{DefaultBodyLimit, Path, Request, State},
    http::{StatusCode, header::CONTENT_TYPE},
    response::{IntoResponse, Response},
    routing::{any, get},
};

use super::{
    Shared,
    call_log::{Call, Refused},
    files::LARGEST_UPLOAD,
    ids::ChatId,
    methods,
    params::Params,
    refusal::Refusal,
    trouble::{self, Mishap},
    world::World,
};

const GET_UPDATES: &str = "getUpdates";
const LONGEST_POLL: u64 = 50;
const LARGEST_BATCH: usize = 100;
/// A poll that repeats the last one's offset this soon waits at least this long for an update.
const FORCED_PATIENCE: Duration = Duration::from_secs(3);
/// One that repeats it this soon gets a single update.
const HASTE: Duration = Duration::from_millis(500);
const GARBAGE: &str = "<html><body>\u{fffd}{\"ok\":tr";

pub(super) fn routes(shared: Arc<Shared>) -> Router {
    Router::new()
        .route("/bot{token}/{method}", any(call))
        .route("/file/bot{token}/{*path}", get(download))
        .fallback(async || Refusal::not_found())
        .layer(DefaultBodyLimit::max(LARGEST_UPLOAD))
        .with_state(shared)
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        json(StatusCode::from_u16(self.code).unwrap_or(StatusCode::BAD_REQUEST), self.body())
    }
}

fn json(status: StatusCode, body: String) -> Response {
    (status, [(CONTENT_TYPE, "application/json")], body).into_response()
}

async fn call(
    State(shared): State<Arc<Shared>>,
    Path((token, method)): Path<(String, String)>,
    request: Request,
) -> Response {
    let params = match Params::read(request).await {
        _ if token != shared.token => return Refusal::new(401, "Unauthorized").into_response(),
        Ok(params) => params,
        Err(refusal) => return shared.world().refuse(&method, None, refusal),
    };
    let chat = params.chat();
    let mishap = trouble::mishap(&mut shared.world().troubles, &method, chat);
    if let Some(response) = suffer(&shared, mishap).await {
        return response;
    }
    let response = if method.eq_ignore_ascii_case(GET_UPDATES) {
        poll(&shared, &params).await
    } else {
        let mut world = shared.world();
        match methods::find(&method) {
            Some((name, perform)) => match perform(&mut world, &params) {
                Ok(result) => world.accept(name, chat, &result.to_string()),
                Err(refusal) => world.refuse(name, chat, refusal),
            },
            None => world.refuse(&method, chat, Refusal::not_found()),
        }
    };
    if mishap == Some(Mishap::LostAnswer) { GARBAGE.into_response() } else { response }
}

/// The answer that the mishap gives in the call's place, if it gives one.
async fn suffer(shared: &Shared, mishap: Option<Mishap>) -> Option<Response> {
    match mishap? {
        Mishap::TooManyRequests(seconds) => Some(Refusal::too_many_requests(seconds).into_response()),
        Mishap::BadGateway => Some(Refusal::new(502, "Bad Gateway").into_response()),
        Mishap::Garbage => Some(GARBAGE.into_response()),
        Mishap::Silence => {
            let mut changes = shared.world().updates.changes();
            while !shared.world().troubles.is_empty() && changes.changed().await.is_ok() {}
            Some(().into_response())
        }
        Mishap::Delay(length) => {
            tokio::time::sleep(length).await;
            None
        }
        Mishap::LostAnswer => None,
    }
}

async fn poll(shared: &Shared, params: &Params) -> Response {
    let mut changes = shared.world().updates.changes();
    let opened = shared.world().open_poll(params);
    let Poll { number, limit, patience } = match opened {
        Ok(poll) => poll,
        Err(refusal) => return shared.world().refuse(GET_UPDATES, None, refusal),
    };
    let until = tokio::time::Instant::now() + patience;
    let mut patient = !patience.is_zero();
    loop {
        {
            let mut world = shared.world();
            // A poll that is ended from outside was a sound call, so it is not listed among the refused.
            if world.webhook.is_some() {
                return Refusal::conflict("terminated by setWebhook request").into_response();
            }
            if world.updates.poll != number {
                let why = "terminated by other getUpdates request; make sure that only one bot instance is running";
                return Refusal::conflict(why).into_response();
            }
            if !patient || !world.updates.waiting.is_empty() {
                let batch = world.updates.batch(limit);
                return world.accept(GET_UPDATES, None, &batch);
            }
            changes.mark_unchanged();
        }
        patient = tokio::time::timeout_at(until, changes.changed()).await.is_ok();
        // A trouble that began meanwhile reaches the open poll too.
        let mishap = trouble::mishap(&mut shared.world().troubles, GET_UPDATES, None);
        if let Some(response) = suffer(shared, mishap).await {
            return response;
        }
        if mishap == Some(Mishap::LostAnswer) {
            return GARBAGE.into_response();
        }
    }
}

async fn download(State(shared): State<Arc<Shared>>, Path((token, path)): Path<(String, String)>) -> Response {
    let mishap = trouble::mishap(&mut shared.world().troubles, "download", None);
    if let Some(response) = suffer(&shared, mishap).await {
        return response;
    }
    let id = path.strip_prefix("files/").filter(|_| token == shared.token && shared.world().files.folder.is_none());
    let bytes = id.and_then(|id| shared.world().files.for_download(id).ok().cloned());
    bytes.ok_or_else(Refusal::not_found).into_response()
}

struct Poll {
    number: u64,
    limit: usize,
    patience: Duration,
}

impl World {
    fn open_poll(&mut self, params: &Params) -> Result<Poll, Refusal> {
        if self.webhook.is_some() {
            return Err(Refusal::conflict(
                "can't use getUpdates method while webhook is active; use deleteWebhook to delete the webhook first",
            ));
        }
        let mut limit = params.parsed("limit")?.unwrap_or(LARGEST_BATCH).clamp(1, LARGEST_BATCH);
        let mut patience = Duration::from_secs(params.parsed("timeout")?.unwrap_or(0).min(LONGEST_POLL));
        if let Some(allowed) = params.parsed("allowed_updates")? {
            self.updates.allowed = allowed;
        }
        let offset = params.parsed("offset")?.unwrap_or(0);
        let repeated = self.updates.last_poll.replace((offset, Instant::now())).filter(|(last, _)| *last == offset);
        if let Some(since) = repeated.map(|(_, at)| at.elapsed()).filter(|since| *since < FORCED_PATIENCE) {
            patience = patience.max(FORCED_PATIENCE);
            limit = if since < HASTE { 1 } else { limit };
        }
        let now = self.now();
        self.updates.confirm(offset);
        self.updates.expire(now);
        self.updates.poll += 1;
        self.updates.stir();
        self.stir();
        Ok(Poll { number: self.updates.poll, limit, patience })
    }

    fn accept(&mut self, method: &'static str, chat: Option<ChatId>, result: &str) -> Response {
        self.call_log.calls.push(Call { method, chat, at: Instant::now() });
        self.stir();
        json(StatusCode::OK, format!(r#"{{"ok":true,"result":{result}}}"#))
    }

    fn refuse(&mut self, method: &str, chat: Option<ChatId>, refusal: Refusal) -> Response {
        let (method, code, description) = (method.to_owned(), refusal.code, refusal.description.clone());
        self.call_log.refused.push(Refused { method, chat, code, description });
        self.stir();
        refusal.into_response()
    }
}
