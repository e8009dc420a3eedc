//! Serves the browser client, or without one, a page that says how to join.

mod bundle;
mod link_repair;
mod profile_cookie;

use std::{str::FromStr, sync::Arc};

use axum::{
    Router,
    extract::{Path, State, rejection::PathRejection},
    http::{HeaderMap, HeaderValue, StatusCode, Uri, header, uri::Authority},
    response::{Html, IntoResponse, Redirect, Response},
    routing::{any, get},
};
use flipshift_protocol::{DeckLink, GameId, RoomCode};

pub use bundle::WebBundle;

use super::{App, AppState};
use crate::config::Site;

const NO_CLIENT_PAGE: &str = include_str!("no_client.html");
const NOT_FOUND_PAGE: &str = include_str!("not_found.html");

/// The name under which the pages above find their style sheet. A bundle's names all hold a hash.
const NO_CLIENT_STYLE: (&str, &str) = ("no-client.css", include_str!("no_client.css"));

/// A service worker can serve only what lies beside or below it, so this one asset is served at the root.
const SERVICE_WORKER: &str = "service-worker.js";

/// An asset's name holds the hash of its content, so it never changes.
const CACHE_FOREVER: &str = "public, max-age=31536000, immutable";

/// Assets are compressed ahead of time. This has each `Content-Encoding` with its files' suffix, the smallest first.
const ENCODINGS: [(Option<&str>, &str); 3] = [(Some("br"), ".br"), (Some("gzip"), ".gz"), (None, "")];

/// What a page was opened for: the class of its section in `no_client.html`, and an invitation's room.
struct Topic(&'static str, Option<RoomCode>);

const HOME: Topic = Topic("home", None);

pub fn routes() -> Router<Arc<AppState>> {
    Router::new()
        .route("/", get(home))
        .merge(link::<RoomCode>('r', |code| code.map_or(HOME, |_| Topic("invitation", code))))
        .merge(link::<GameId>('g', |_| Topic("replay", None)))
        .merge(link::<DeckLink>('d', |_| Topic("deck", None)))
        .merge(link::<RoomCode>('c', |_| Topic("challenge", None)))
        .merge(link::<RoomCode>('h', |_| Topic("homework", None)))
        .route(profile_cookie::PATH, get(profile_cookie::get).put(profile_cookie::set))
        .route(&format!("/{SERVICE_WORKER}"), get(service_worker))
        .route("/assets/{name}", get(asset))
        .route("/{*path}", any(fallback))
}

async fn home(State(app): App, headers: HeaderMap) -> Response {
    page(&app, &headers, "./", HOME).await
}

/// Serves a link to a room, a game, a deck, a challenge or homework, whose name is a `T`. It redirects a damaged link that
/// it can repair. Any other gets the page, which does not tell what exists, and explains a mistake best.
fn link<T: FromStr + Send + 'static>(folder: char, topic: fn(Option<T>) -> Topic) -> Router<Arc<AppState>> {
    let serve = move |State(app): App, Path(name): Path<String>, uri: Uri, headers: HeaderMap| async move {
        let target = link_repair::redirect_target(uri.path(), &format!("/{folder}/{name}"));
        match (name.parse::<T>().ok(), target) {
            (None, Some(target)) => Redirect::temporary(&target).into_response(),
            (name, _) => page(&app, &headers, "../", topic(name)).await,
        }
    };
    Router::new().route(&format!("/{folder}/{{name}}"), get(serve))
}

/// Serves every path that no other route has.
async fn fallback(
    State(app): App,
    path: Result<Path<String>, PathRejection>,
    uri: Uri,
    headers: HeaderMap,
) -> Response {
    if let Some(target) = path.ok().and_then(|Path(path)| link_repair::redirect_target(uri.path(), &path)) {
        return Redirect::temporary(&target).into_response();
    }
    let html = NOT_FOUND_PAGE.replace("%ROOT%", &link_repair::root_from(uri.path()));
    let policy = [(header::CONTENT_SECURITY_POLICY, content_security_policy(&app, &headers))];
    (StatusCode::NOT_FOUND, policy, Html(html)).into_response()
}

/// `root` is the relative path from the page to the server's base.
async fn page(app: &AppState, headers: &HeaderMap, root: &str, topic: Topic) -> Response {
    let public_url = app.public_url.get();
    let template = app.web.index().await.unwrap_or_else(|| no_client_page(topic, public_url.is_some()));
    let public_url = public_url.map_or(root.trim_end_matches('/').into(), |url| escape(url.as_str()));
    let html = template.replace("%ROOT%", root).replace("%PUBLIC_URL%", &public_url);
    ([(header::CONTENT_SECURITY_POLICY, content_security_policy(app, headers))], Html(html)).into_response()
}

fn no_client_page(Topic(kind, room): Topic, knows_address: bool) -> String {
    let classes = if knows_address { kind.into() } else { format!("{kind} no-address") };
    NO_CLIENT_PAGE
        .replace("%CLASSES%", &classes)
        .replace("%CODE%", &room.map(String::from).unwrap_or_default())
}

fn content_security_policy(app: &AppState, headers: &HeaderMap) -> String {
    // Safari before 15.4 does not count a page's own WebSocket as 'self'.
    let plain = |host: &&str| host.bytes().all(|byte| byte.is_ascii_alphanumeric() || b".-:".contains(&byte));
    let host = headers.get(header::HOST).and_then(|host| Authority::try_from(host.as_bytes()).ok());
    let host = host.as_ref().map(Authority::as_str).filter(plain);
    let sockets = host.map(|host| format!(" ws://{host} wss://{host}")).unwrap_or_default();
    let sites: Vec<String> = app.config.frame_ancestors.iter().map(Site::to_string).collect();
    let ancestors = if sites.is_empty() { "'none'".into() } else { sites.join(" ") };
    format!(
        "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self' blob:; style-src 'self'; \
         img-src 'self' data: blob:; manifest-src 'self'; connect-src 'self'{sockets}; base-uri 'self'; form-action 'self'; \
         frame-ancestors {ancestors}"
    )
}

fn escape(text: &str) -> String {
    let entities = [('&', "&amp;"), ('<', "&lt;"), ('>', "&gt;"), ('"', "&quot;"), ('\'', "&#39;")];
    entities.iter().fold(text.to_owned(), |text, (special, entity)| text.replace(*special, entity))
}

/// Its name has no hash, so like the page it is never cached.
async fn service_worker(State(app): App) -> Response {
    let Some(((length, body), media_type)) =
        app.web.asset(SERVICE_WORKER).await.zip(media_type(SERVICE_WORKER))
    else {
        return no_such_file();
    };
    ([(header::CONTENT_TYPE, media_type)], [(header::CONTENT_LENGTH, length)], body).into_response()
}

async fn asset(State(app): App, Path(name): Path<String>, headers: HeaderMap) -> Response {
    let Some(media_type) = media_type(&name) else { return no_such_file() };
    if name == NO_CLIENT_STYLE.0 {
        return ([(header::CONTENT_TYPE, media_type)], NO_CLIENT_STYLE.1).into_response();
    }
    for (coding, suffix) in ENCODINGS.into_iter().filter(|(it, _)| it.is_none_or(|it| accepts(&headers, it)))
    {
        let Some((length, body)) = app.web.asset(&format!("{name}{suffix}")).await else { continue };
        let fixed = [
            (header::CONTENT_TYPE, media_type),
            (header::CACHE_CONTROL, CACHE_FOREVER),
            (header::VARY, "accept-encoding"),
        ];
        let mut response = (fixed, [(header::CONTENT_LENGTH, length)], body).into_response();
        if let Some(coding) = coding {
            response.headers_mut().insert(header::CONTENT_ENCODING, HeaderValue::from_static(coding));
        }
        return response;
    }
    no_such_file()
}

fn accepts(headers: &HeaderMap, coding: &str) -> bool {
    let lines = headers.get_all(header::ACCEPT_ENCODING).iter().filter_map(|line| line.to_str().ok());
    lines.flat_map(|line| line.split(',')).any(|offer| {
        let (name, weight) = offer.split_once(';').unwrap_or((offer, ""));
        let ruled_out = weight.trim().strip_prefix("q=").is_some_and(|weight| weight.parse() == Ok(0.0));
        name.trim().eq_ignore_ascii_case(coding) && !ruled_out
    })
}

fn no_such_file() -> Response {
    (StatusCode::NOT_FOUND, "This server has no such file. Reload the game's page.\n").into_response()
}

/// Gives `None` for a name that no asset has, which includes all that could lead out of the folder.
fn media_type(name: &str) -> Option<&'static str> {
    let plain = name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"._-".contains(&byte));
    let (_, extension) = name.rsplit_once('.').filter(|_| plain && !name.starts_with('.'))?;
    match extension {
        "js" => Some("text/javascript; charset=utf-8"),
        "wasm" => Some("application/wasm"),
        "css" => Some("text/css; charset=utf-8"),
        "svg" => Some("image/svg+xml"),
        "webmanifest" => Some("application/manifest+json"),
        "png" => Some("image/png"),
        "bin" => Some("application/octet-stream"),
        "ttf" => Some("font/ttf"),
        "ftl" | "txt" => Some("text/plain; charset=utf-8"),
        _ => None,
    }
}
