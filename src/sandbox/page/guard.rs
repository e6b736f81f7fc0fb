//! Keeps other sites out. The page has no login, so the browser's own word on who asks is all there is.

use std::net::IpAddr;

use axum::{
    extract::Request,
    http::{
        HeaderValue, StatusCode,
        header::{CACHE_CONTROL, CONTENT_SECURITY_POLICY, X_CONTENT_TYPE_OPTIONS},
        uri::Authority,
    },
    middleware::Next,
    response::{IntoResponse, Response},
};

const POLICY: &str =
    "default-src 'self'; img-src 'self' blob:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

pub(super) async fn admit(request: Request, next: Next) -> Response {
    if let Err(reason) = check(&request) {
        return (StatusCode::FORBIDDEN, reason).into_response();
    }
    let mut response = next.run(request).await;
    let headers = response.headers_mut();
    headers.entry(CONTENT_SECURITY_POLICY).or_insert(HeaderValue::from_static(POLICY));
    headers.insert(X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    // The next run gives the same addresses to other files.
    headers.insert(CACHE_CONTROL, HeaderValue::from_static("no-store"));
    response
}

fn check(request: &Request) -> Result<(), &'static str> {
    let header = |name| request.headers().get(name).map(|value| value.to_str().unwrap_or_default());
    let host = header("host").filter(|host| is_own(host));
    let host = host.ok_or("Open the sandbox by its IP address, or as localhost.\n")?;

    let own_origin = header("origin").is_none_or(|origin| origin.strip_prefix("http://") == Some(host));
    let own_site = matches!(header("sec-fetch-site"), None | Some("same-origin" | "none"));
    let followed_link = request.uri().path() == "/" && header("sec-fetch-dest") == Some("document");
    if own_origin && (own_site || followed_link) { Ok(()) } else { Err("The sandbox answers only its own page.\n") }
}

/// Any other name may be a stranger's, pointed at this machine to pass for the page's own site.
fn is_own(host: &str) -> bool {
    host.parse::<Authority>().is_ok_and(|authority| {
        let name = authority.host();
        name.eq_ignore_ascii_case("localhost") || name.trim_matches(['[', ']']).parse::<IpAddr>().is_ok()
    })
}
