//! Every path that the server answers.

use std::sync::Arc;

use axum::{
    Extension, Router,
    extract::State,
    http::{HeaderValue, StatusCode, header},
    middleware::{from_fn_with_state, map_response},
    response::{IntoResponse, Response},
    routing::{any, get},
};

use super::{
    Hub, challenges, decks,
    door::DOOR_PATH,
    download, pace,
    peer::{self, Peer},
    relayed, session, web,
};
use crate::cluster;

pub fn router(hub: Arc<Hub>) -> Router {
    let transfers = Router::new()
        .merge(challenges::routes())
        .route("/api/games/{id}", get(download::record))
        .merge(decks::routes())
        .layer(from_fn_with_state(Arc::clone(&hub), pace::require_lowest_rate));
    Router::new()
        .route("/ws", get(session::upgrade))
        .route(cluster::PATH, get(relayed::upgrade))
        .route("/healthz", get(health))
        .route(DOOR_PATH, get(door_name))
        .route("/", get(web::home))
        .route("/r/{code}", get(web::invitation))
        .route("/g/{id}", get(web::replay))
        .route("/d/{link}", get(web::deck))
        .route("/c/{code}", get(web::challenge))
        .merge(transfers)
        .route(web::keepsake::PATH, get(web::keepsake::give_back).put(web::keepsake::keep))
        .route("/assets/{name}", get(web::asset))
        .route("/{*path}", any(web::elsewhere))
        .layer(from_fn_with_state(Arc::clone(&hub), peer::admit_forwarded))
        .layer(map_response(with_common_headers))
        .with_state(hub)
}

/// For a listener of its own, so that players cannot reach it.
pub fn metrics_router(hub: Arc<Hub>) -> Router {
    Router::new().route("/metrics", get(metrics)).with_state(hub)
}

async fn metrics(State(hub): State<Arc<Hub>>) -> impl IntoResponse {
    let metrics = hub.metrics();
    metrics.rooms.set(hub.rooms.awake().len() as i64);
    metrics.connections.set(hub.gate.connections() as i64);
    (
        [(header::CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")],
        metrics.to_text(),
    )
}

async fn health(State(hub): State<Arc<Hub>>, Extension(peer): Extension<Arc<Peer>>) -> (StatusCode, String) {
    match hub.store.trouble() {
        None => (StatusCode::OK, "ok\n".into()),
        // The cause can name the folders of a home computer.
        Some(_) if peer.outsider.is_some() => {
            (StatusCode::SERVICE_UNAVAILABLE, "storage is failing\n".into())
        }
        Some(cause) => (StatusCode::SERVICE_UNAVAILABLE, format!("storage is failing: {cause}\n")),
    }
}

async fn door_name(Extension(peer): Extension<Arc<Peer>>) -> Result<String, StatusCode> {
    peer.outsider.as_ref().map(|outsider| outsider.door.name.clone()).ok_or(StatusCode::NOT_FOUND)
}

async fn with_common_headers(mut response: Response) -> Response {
    let headers = response.headers_mut();
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    // An invitation's address is the key to its room, and a replay's to its record.
    headers.insert(header::REFERRER_POLICY, HeaderValue::from_static("no-referrer"));
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-cache"));
    response
}
