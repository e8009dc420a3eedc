//! `GET /api/games/{id}`.

use std::sync::Arc;

use axum::{
    Extension,
    body::Bytes,
    extract::{Path, State},
    http::{HeaderMap, StatusCode, header},
    response::{IntoResponse, Response},
};
use flipshift_protocol::{ErrorCode, Refusal, ServerMessage};

use super::{Address, Hub, archive::Unread, gate::Quota, peer::Peer};

pub async fn record(
    State(hub): State<Arc<Hub>>,
    Extension(peer): Extension<Arc<Peer>>,
    Path(id): Path<String>,
    headers: HeaderMap,
) -> Response {
    let address = peer.address(&headers, &hub);
    let (status, json) = match find(&hub, address, &id).await {
        Ok(json) => (StatusCode::OK, json),
        Err(refusal) => (status_of(refusal.code), ServerMessage::Error(refusal).to_json().into()),
    };
    (status, [(header::CONTENT_TYPE, "application/json")], json).into_response()
}

async fn find(hub: &Hub, asker: Address, id: &str) -> Result<Bytes, Refusal> {
    let id = id.parse().map_err(|_| Unread::NoSuchGame)?;
    hub.gate.spend(asker, Quota::Record)?;
    Ok(hub.archive.json(id, usize::MAX).await?)
}

fn status_of(code: ErrorCode) -> StatusCode {
    match code {
        ErrorCode::NoSuchGame => StatusCode::NOT_FOUND,
        ErrorCode::TooLarge => StatusCode::UNPROCESSABLE_ENTITY,
        ErrorCode::RateLimited => StatusCode::TOO_MANY_REQUESTS,
        _ => StatusCode::SERVICE_UNAVAILABLE,
    }
}
