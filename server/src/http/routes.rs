//! Every path that the server answers.

use std::sync::Arc;

use axum::{
    Extension, Router,
    extract::State,
    http::{HeaderValue, StatusCode, header},
    middleware::{from_fn_with_state, map_response},
    response::{IntoResponse, Response},
    routing::{get, post},
};

use super::{
    App, AppState, client_socket, decks, history, min_rate, node_socket,
    peer::{self, Peer},
    players, practice, results, web,
};
use crate::{cluster, transport::INGRESS_PATH};

pub fn router(app: Arc<AppState>) -> Router {
    let transfers = Router::new()
        .merge(results::routes())
        .merge(practice::routes())
        .route("/api/games", post(history::hand_over))
        .route("/api/games/{id}", get(history::record))
        .merge(decks::routes())
        .merge(players::routes())
        .layer(from_fn_with_state(Arc::clone(&app), min_rate::enforce));
    Router::new()
        .route("/ws", get(client_socket::upgrade))
        .route(cluster::PATH, get(node_socket::upgrade))
        .route("/healthz", get(health))
        .route(INGRESS_PATH, get(ingress_name))
        .merge(transfers)
        .merge(web::routes())
        .layer(from_fn_with_state(Arc::clone(&app), peer::admit_forwarded))
        .layer(map_response(with_common_headers))
        .with_state(app)
}

/// This is served on a listener of its own, so that players cannot reach it.
pub fn metrics_router(app: Arc<AppState>) -> Router {
    Router::new().route("/metrics", get(metrics)).with_state(app)
}

async fn metrics(State(app): App) -> impl IntoResponse {
    let metrics = &app.metrics;
    metrics.rooms.set(app.host.rooms.awake_count() as i64);
    metrics.connections.set(app.limiter.connections() as i64);
    let media_type = "application/openmetrics-text; version=1.0.0; charset=utf-8";
    ([(header::CONTENT_TYPE, media_type)], metrics.to_text())
}

async fn health(State(app): App, Extension(peer): Extension<Arc<Peer>>) -> (StatusCode, String) {
    match app.host.services.store.write_failure() {
        None => (StatusCode::OK, "ok\n".into()),
        // The cause can name the folders of a home computer.
        Some(_) if peer.guest.is_some() => (StatusCode::SERVICE_UNAVAILABLE, "storage is failing\n".into()),
        Some(cause) => (StatusCode::SERVICE_UNAVAILABLE, format!("storage is failing: {cause}\n")),
    }
}

async fn ingress_name(Extension(peer): Extension<Arc<Peer>>) -> Result<String, StatusCode> {
    peer.guest.as_ref().map(|guest| guest.ingress.name.clone()).ok_or(StatusCode::NOT_FOUND)
}

async fn with_common_headers(mut response: Response) -> Response {
    let headers = response.headers_mut();
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    // An invitation's address is the key to its room, and a replay's to its record.
    headers.insert(header::REFERRER_POLICY, HeaderValue::from_static("no-referrer"));
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-cache"));
    response
}
