//! The routes under `/api/me`, and `/api/recover`.

use std::sync::Arc;

use axum::{
    Extension, Router,
    body::{Body, to_bytes},
    extract::{Path, State},
    http::{HeaderMap, StatusCode},
    response::IntoResponse,
    routing::{delete, get, post},
};
use flipshift_host::rooms::RoomRouter;
use flipshift_protocol::{ErrorCode, Problem};
use futures_util::stream;
use tokio::sync::oneshot;

use super::{
    Answer, App, AppState,
    auth::SignedIn,
    error::{HttpError, private, to_json},
    peer::Peer,
};

/// This is far more than a key and a device's name take.
const MAX_RECOVERY_BYTES: usize = 4096;

pub fn routes() -> Router<Arc<AppState>> {
    Router::new()
        .route("/api/me", get(export).delete(erase))
        .route("/api/me/devices", get(devices))
        .route("/api/me/devices/{id}", delete(revoke))
        .route("/api/me/recovery", post(make_key))
        .route("/api/recover", post(recover))
}

/// The next piece is read only when the client has taken the last. A failure cuts the body short, which shows.
async fn export(State(app): App, SignedIn(caller): SignedIn) -> Answer {
    let pieces = stream::try_unfold(app.host.players.export(caller).await?, async |mut export| {
        Ok::<_, Problem>(export.next_piece().await?.map(|piece| (piece, export)))
    });
    Ok(private(Body::from_stream(pieces)))
}

/// The erasure goes on if the client hangs up.
async fn erase(State(app): App, SignedIn(caller): SignedIn) -> Answer {
    let ((sender, erased), runtime) = (oneshot::channel(), Arc::clone(&app.runtime));
    runtime.spawn_until_stopped(async move {
        let router = app.cluster.as_deref().map(|cluster| cluster as &dyn RoomRouter);
        sender.send(app.host.erase_player(caller, router).await).ok();
    });
    erased.await.unwrap_or(Err(Problem::Storage))?;
    Ok(StatusCode::NO_CONTENT.into_response())
}

async fn devices(State(app): App, SignedIn(caller): SignedIn) -> Answer {
    Ok(private(to_json(&app.host.players.devices(caller).await?)))
}

async fn revoke(State(app): App, SignedIn(caller): SignedIn, Path(id): Path<String>) -> Answer {
    app.host.players.revoke(caller, &id).await?;
    Ok(StatusCode::NO_CONTENT.into_response())
}

async fn make_key(State(app): App, SignedIn(caller): SignedIn) -> Answer {
    Ok(private(to_json(&app.host.players.make_recovery_key(caller).await?)))
}

async fn recover(
    State(app): App,
    Extension(peer): Extension<Arc<Peer>>,
    headers: HeaderMap,
    body: Body,
) -> Answer {
    // The parser's own message is dropped, because it could quote the key.
    let request =
        to_bytes(body, MAX_RECOVERY_BYTES).await.ok().and_then(|json| serde_json::from_slice(&json).ok());
    let request = request.ok_or_else(|| {
        let why = format!(
            "The body must be a JSON object of up to {MAX_RECOVERY_BYTES} bytes, with the text `key`."
        );
        HttpError(StatusCode::BAD_REQUEST, Problem::bad_request(ErrorCode::BadMessage, why))
    })?;
    Ok(private(to_json(&app.host.players.recover(peer.address(&headers, &app), request).await?)))
}
