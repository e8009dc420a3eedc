//! `GET /api/games/{id}`.

use std::sync::Arc;

use axum::{
    Extension,
    body::Bytes,
    extract::{Path, State},
    http::{HeaderMap, StatusCode},
    response::Response,
};
use flipshift_protocol::{ErrorCode, Refusal};

use super::{
    Address, Hub,
    archive::Unread,
    failure::{Failure, json},
    gate::Quota,
    peer::Peer,
};

pub async fn record(
    State(hub): State<Arc<Hub>>,
    Extension(peer): Extension<Arc<Peer>>,
    Path(id): Path<String>,
    headers: HeaderMap,
) -> Result<Response, Failure> {
    match find(&hub, peer.address(&headers, &hub), &id).await {
        Ok(record) => Ok(json(StatusCode::OK, record)),
        // It is the answer that is too large, and not the request.
        Err(refusal) if refusal.code == ErrorCode::TooLarge => {
            Err(Failure(StatusCode::UNPROCESSABLE_ENTITY, refusal))
        }
        Err(refusal) => Err(refusal.into()),
    }
}

async fn find(hub: &Hub, asker: Address, id: &str) -> Result<Bytes, Refusal> {
    let id = id.parse().map_err(|_| Unread::NoSuchGame)?;
    hub.gate.spend(asker, Quota::Record)?;
    Ok(hub.archive.json(id, usize::MAX).await?)
}
