//! Hands a page's few words back to it as a cookie, which outlasts the page's own storage in Safari.
//! The server keeps nothing, and never acts on the cookie.

use axum::{
    body::{Body, to_bytes},
    http::{HeaderMap, StatusCode, header},
    response::{IntoResponse, Response},
};

/// The cookie has no path of its own, so a browser sends it to this folder alone, under any sub-path.
pub const PATH: &str = "/api/keepsake/{port}/profile";

const NAME: &str = "flipshift";

/// With its attributes, that is within the 4,096 bytes that every browser keeps.
const MOST_BYTES: usize = 3600;

/// 400 days, the longest that browsers allow.
const LIFETIME_SECONDS: u32 = 400 * 24 * 60 * 60;

/// A page of another site cannot send a `PUT`.
pub async fn keep(headers: HeaderMap, body: Body) -> Response {
    let Ok(text) = to_bytes(body, MOST_BYTES).await else {
        return (StatusCode::PAYLOAD_TOO_LARGE, format!("At most {MOST_BYTES} bytes can be kept.\n"))
            .into_response();
    };
    if !text.iter().all(|byte| byte.is_ascii_alphanumeric() || b"%-_.!~*'()".contains(byte)) {
        return (StatusCode::BAD_REQUEST, "The text must be percent-encoded.\n").into_response();
    }
    let is_secure =
        headers.get(header::ORIGIN).is_some_and(|origin| origin.as_bytes().starts_with(b"https:"));
    let (text, secure) = (String::from_utf8_lossy(&text), if is_secure { "; Secure" } else { "" });
    let cookie = format!("{NAME}={text}; Max-Age={LIFETIME_SECONDS}; HttpOnly; SameSite=Strict{secure}");
    (StatusCode::NO_CONTENT, [(header::SET_COOKIE, cookie)]).into_response()
}

pub async fn give_back(headers: HeaderMap) -> Response {
    let lines = headers.get_all(header::COOKIE).iter().map(|line| String::from_utf8_lossy(line.as_bytes()));
    let ours = |line: &str| {
        line.split(';').find_map(|it| Some(it.trim().strip_prefix(NAME)?.strip_prefix('=')?.to_owned()))
    };
    match lines.filter_map(|line| ours(&line)).next() {
        Some(text) => ([(header::CACHE_CONTROL, "no-store")], text).into_response(),
        None => StatusCode::NO_CONTENT.into_response(),
    }
}
