//! JSON, or a refusal, as the answer to an HTTP request.

use axum::{
    body::{Body, Bytes},
    http::{HeaderValue, StatusCode, header},
    response::{IntoResponse, Response},
};
use flipshift_protocol::{ErrorCode, Problem, ServerMessage};
use serde::Serialize;

pub struct HttpError(pub StatusCode, pub Problem);

pub fn json(status: StatusCode, body: impl Into<Bytes>) -> Response {
    (status, [(header::CONTENT_TYPE, "application/json")], body.into()).into_response()
}

/// An answer about one player, which no cache may keep.
pub fn private(json: impl Into<Body>) -> Response {
    ([(header::CONTENT_TYPE, "application/json"), (header::CACHE_CONTROL, "no-store")], json.into())
        .into_response()
}

pub fn to_json(answer: &impl Serialize) -> String {
    serde_json::to_string(answer).expect("its keys are strings")
}

impl From<Problem> for HttpError {
    fn from(problem: Problem) -> Self {
        let status = match problem.code() {
            ErrorCode::BadMessage => StatusCode::BAD_REQUEST,
            ErrorCode::UnknownToken => StatusCode::UNAUTHORIZED,
            ErrorCode::KeyNeeded | ErrorCode::NotAllowed | ErrorCode::NotHost => StatusCode::FORBIDDEN,
            ErrorCode::NoSuchGame
            | ErrorCode::NoSuchDeck
            | ErrorCode::NoSuchChallenge
            | ErrorCode::NotFound => StatusCode::NOT_FOUND,
            ErrorCode::Conflict | ErrorCode::RoomFull => StatusCode::CONFLICT,
            ErrorCode::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            ErrorCode::BadDeck | ErrorCode::BadName | ErrorCode::BadSettings => {
                StatusCode::UNPROCESSABLE_ENTITY
            }
            ErrorCode::RateLimited => StatusCode::TOO_MANY_REQUESTS,
            _ => StatusCode::SERVICE_UNAVAILABLE,
        };
        Self(status, problem)
    }
}

impl IntoResponse for HttpError {
    fn into_response(self) -> Response {
        let mut response = json(self.0, ServerMessage::Error(self.1.into()).to_json());
        if self.0 == StatusCode::UNAUTHORIZED {
            response.headers_mut().insert(header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
        }
        response
    }
}
