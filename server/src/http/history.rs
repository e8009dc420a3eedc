//! `GET /api/games/{id}`: the record of a finished game.

use std::sync::Arc;

use axum::{
    extract::{Path, State},
    http::StatusCode,
    response::Response,
};
use flipshift_protocol::{ErrorCode, Problem};

use super::{
    AppState,
    auth::Anyone,
    error::{HttpError, json},
};

pub async fn record(
    State(app): State<Arc<AppState>>,
    Anyone(requester): Anyone,
    Path(id): Path<String>,
) -> Result<Response, HttpError> {
    let id = id.parse().map_err(|_| Problem::NoSuchGame)?;
    match app.host.history.record(requester, id, usize::MAX).await {
        Ok(record) => Ok(json(StatusCode::OK, record)),
        // The status 413 would say that the request is too large, and not the answer.
        Err(problem) if problem.code() == ErrorCode::TooLarge => {
            Err(HttpError(StatusCode::UNPROCESSABLE_ENTITY, problem))
        }
        Err(problem) => Err(problem.into()),
    }
}
