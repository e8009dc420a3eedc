//! Hands a page's profile back to it as a cookie, which outlasts the page's own storage in Safari.
//! The server keeps nothing, and never acts on the cookie.

use axum::{
    body::{Body, to_bytes},
    http::{HeaderMap, StatusCode, header},
    response::{IntoResponse, Response},
};
use cookie::{Cookie, SameSite, time::Duration};

/// The cookie has no path of its own, so a browser sends it to this folder alone, under any sub-path.
pub const PATH: &str = "/api/keepsake/{port}/profile";

const NAME: &str = "flipshift";

/// With the cookie's attributes, this is within the 4,096 bytes that every browser keeps.
const MAX_BYTES: usize = 3600;

/// Browsers allow no longer.
const LIFETIME: Duration = Duration::days(400);

/// This is a `PUT`, which a page of another site cannot send.
pub async fn set(headers: HeaderMap, body: Body) -> Response {
    let Ok(text) = to_bytes(body, MAX_BYTES).await else {
        return (StatusCode::PAYLOAD_TOO_LARGE, format!("At most {MAX_BYTES} bytes can be kept.\n"))
            .into_response();
    };
    if !text.iter().all(|byte| byte.is_ascii_alphanumeric() || b"%-_.!~*'()".contains(byte)) {
        return (StatusCode::BAD_REQUEST, "The text must be percent-encoded.\n").into_response();
    }
    let is_secure =
        headers.get(header::ORIGIN).is_some_and(|origin| origin.as_bytes().starts_with(b"https:"));
    let cookie = Cookie::build((NAME, String::from_utf8_lossy(&text))).max_age(LIFETIME).http_only(true);
    let cookie = cookie.same_site(SameSite::Strict).secure(is_secure);
    (StatusCode::NO_CONTENT, [(header::SET_COOKIE, cookie.to_string())]).into_response()
}

pub async fn get(headers: HeaderMap) -> Response {
    let lines = headers.get_all(header::COOKIE).iter().map(|line| String::from_utf8_lossy(line.as_bytes()));
    match lines.flat_map(Cookie::split_parse).flatten().find(|cookie| cookie.name() == NAME) {
        Some(cookie) => ([(header::CACHE_CONTROL, "no-store")], cookie.value().to_owned()).into_response(),
        None => StatusCode::NO_CONTENT.into_response(),
    }
}
