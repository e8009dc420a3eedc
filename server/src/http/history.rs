//! `GET /api/games/{id}`: the record of a finished game.

use axum::{
    extract::{Path, State},
    http::StatusCode,
};
use flipshift_protocol::{ErrorCode, Problem};

use super::{Answer, App, HttpError, auth::Anyone, error::json};

pub async fn record(State(app): App, Anyone(requester): Anyone, Path(id): Path<String>) -> Answer {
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
