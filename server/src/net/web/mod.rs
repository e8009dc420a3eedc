//! Serves the browser client, or without one, a page that says how to join.

mod bundle;
mod encoding;

use std::sync::Arc;

use axum::{
    extract::{Path, State},
    http::{HeaderMap, HeaderValue, StatusCode, header, uri::Authority},
    response::{Html, IntoResponse, Redirect, Response},
};
use flipshift_protocol::RoomCode;

pub use bundle::Web;

use self::encoding::Encoding;
use super::Hub;

const NO_CLIENT_PAGE: &str = include_str!("no_client.html");

/// The name under which the page above finds its style sheet. A bundle's names all hold a hash.
const NO_CLIENT_STYLE: (&str, &str) = ("no-client.css", include_str!("no_client.css"));

/// An asset's name holds the hash of its content, so it never changes.
const CACHE_FOR_GOOD: &str = "public, max-age=31536000, immutable";

/// What a page was opened for.
enum Topic {
    Home,
    Invitation(RoomCode),
    Replay,
}

pub async fn home(State(hub): State<Arc<Hub>>, headers: HeaderMap) -> Response {
    page(&hub, &headers, "./", Topic::Home).await
}

/// A mistyped code gets the page too, because the client explains it best.
pub async fn invitation(
    State(hub): State<Arc<Hub>>,
    Path(code): Path<String>,
    headers: HeaderMap,
) -> Response {
    page(&hub, &headers, "../", code.parse().map_or(Topic::Home, Topic::Invitation)).await
}

/// The page is the same for every id, so it does not tell which games exist.
pub async fn replay(State(hub): State<Arc<Hub>>, headers: HeaderMap) -> Response {
    page(&hub, &headers, "../", Topic::Replay).await
}

pub async fn invitation_with_slash(Path(code): Path<String>) -> Response {
    redirect("../", &code).await
}

pub async fn bare_code(Path(code): Path<String>) -> Response {
    redirect("r/", &code).await
}

/// Relative, so that it also holds under a proxy's sub-path.
async fn redirect(folder: &str, code: &str) -> Response {
    match code.parse::<RoomCode>() {
        Ok(code) => Redirect::temporary(&format!("{folder}{code}")).into_response(),
        Err(_) => not_found().await,
    }
}

pub async fn not_found() -> Response {
    (StatusCode::NOT_FOUND, "Nothing is here. An invitation ends in /r/ and a room's code.\n").into_response()
}

/// `root` is the relative path from the page to the server's base.
async fn page(hub: &Hub, headers: &HeaderMap, root: &str, topic: Topic) -> Response {
    let public_url = hub.public_url.get();
    let template = hub.web.index().await.unwrap_or_else(|| no_client_page(topic, public_url.is_some()));
    let public_url = public_url.map_or(root.trim_end_matches('/').into(), |url| escape(url.as_str()));
    let html = template.replace("%ROOT%", root).replace("%PUBLIC_URL%", &public_url);
    ([(header::CONTENT_SECURITY_POLICY, content_security_policy(headers))], Html(html)).into_response()
}

fn no_client_page(topic: Topic, knows_address: bool) -> String {
    let (kind, code) = match topic {
        Topic::Home => ("home", String::new()),
        Topic::Invitation(room) => ("invitation", room.into()),
        Topic::Replay => ("replay", String::new()),
    };
    let classes = if knows_address { kind.into() } else { format!("{kind} no-address") };
    NO_CLIENT_PAGE.replace("%CLASSES%", &classes).replace("%CODE%", &code)
}

fn content_security_policy(headers: &HeaderMap) -> String {
    // Safari before 15.4 does not count a page's own WebSocket as 'self'.
    let plain = |host: &&str| host.bytes().all(|byte| byte.is_ascii_alphanumeric() || b".-:".contains(&byte));
    let host = headers.get(header::HOST).and_then(|host| Authority::try_from(host.as_bytes()).ok());
    let host = host.as_ref().map(Authority::as_str).filter(plain);
    let sockets = host.map(|host| format!(" ws://{host} wss://{host}")).unwrap_or_default();
    format!(
        "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; \
         img-src 'self' data: blob:; connect-src 'self'{sockets}; base-uri 'self'; form-action 'self'; \
         frame-ancestors 'none'"
    )
}

fn escape(text: &str) -> String {
    let entities = [('&', "&amp;"), ('<', "&lt;"), ('>', "&gt;"), ('"', "&quot;"), ('\'', "&#39;")];
    entities.iter().fold(text.to_owned(), |text, (special, entity)| text.replace(*special, entity))
}

pub async fn asset(State(hub): State<Arc<Hub>>, Path(name): Path<String>, headers: HeaderMap) -> Response {
    let Some(media_type) = media_type(&name) else { return not_found().await };
    if name == NO_CLIENT_STYLE.0 {
        return ([(header::CONTENT_TYPE, media_type)], NO_CLIENT_STYLE.1).into_response();
    }
    for encoding in Encoding::accepted(&headers) {
        let Some((length, body)) = hub.web.asset(&format!("{name}{}", encoding.suffix)).await else {
            continue;
        };
        let fixed = [
            (header::CONTENT_TYPE, media_type),
            (header::CACHE_CONTROL, CACHE_FOR_GOOD),
            (header::VARY, "accept-encoding"),
        ];
        let mut response = (fixed, [(header::CONTENT_LENGTH, length)], body).into_response();
        if let Some(coding) = encoding.coding {
            response.headers_mut().insert(header::CONTENT_ENCODING, HeaderValue::from_static(coding));
        }
        return response;
    }
    not_found().await
}

/// `None` for a name that no asset has, which includes all that could lead out of the folder.
fn media_type(name: &str) -> Option<&'static str> {
    let plain = name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"._-".contains(&byte));
    let (_, extension) = name.rsplit_once('.').filter(|_| plain && !name.starts_with('.'))?;
    match extension {
        "js" => Some("text/javascript; charset=utf-8"),
        "wasm" => Some("application/wasm"),
        "css" => Some("text/css; charset=utf-8"),
        "svg" => Some("image/svg+xml"),
        "png" => Some("image/png"),
        _ => None,
    }
}
