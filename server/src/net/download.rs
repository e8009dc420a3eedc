//! `GET /api/games/{id}`.

use std::sync::Arc;

use axum::{
    body::Bytes,
    extract::{Path, State},
    http::StatusCode,
    response::Response,
};
use flipshift_protocol::{ErrorCode, Refusal};

use super::{
    Hub,
    archive::Unread,
    failure::{Failure, json},
    gate::Quota,
};
use crate::limits::Requester;

pub async fn record(
    State(hub): State<Arc<Hub>>,
    requester: Requester,
    Path(id): Path<String>,
) -> Result<Response, Failure> {
    match find(&hub, requester, &id).await {
        Ok(record) => Ok(json(StatusCode::OK, record)),
        // It is the answer that is too large, and not the request.
        Err(refusal) if refusal.code == ErrorCode::TooLarge => {
            Err(Failure(StatusCode::UNPROCESSABLE_ENTITY, refusal))
        }
        Err(refusal) => Err(refusal.into()),
    }
}

async fn find(hub: &Hub, requester: Requester, id: &str) -> Result<Bytes, Refusal> {
    let id = id.parse().map_err(|_| Unread::NoSuchGame)?;
    if let Some(address) = requester.address() {
        hub.gate.spend(address, Quota::Record)?;
    }
    Ok(hub.archive.json_for(requester, id, usize::MAX).await?)
}
