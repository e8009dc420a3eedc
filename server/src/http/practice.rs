//! The routes of practice, answers and homework.

use std::sync::Arc;

use axum::{
    Router,
    body::{Body, to_bytes},
    extract::{Path, RawQuery, State},
    http::StatusCode,
    response::IntoResponse,
    routing::{delete, get, post, put},
};
use flipshift_host::players::Caller;
use flipshift_protocol::{ErrorCode, HomeworkDate, Problem, PupilName};
use serde::{Serialize, de::DeserializeOwned};

use super::{
    Answer, App, AppState,
    auth::SignedIn,
    error::{private, to_json},
};

/// This is twice what the most answers of one request take.
const MAX_BODY_BYTES: usize = 128 << 10;

pub fn routes() -> Router<Arc<AppState>> {
    Router::new()
        .route("/api/practice", get(list))
        .route("/api/practice/{deck}", get(show))
        .route("/api/answers", get(logs))
        .route("/api/answers/{deck}", get(answers).post(add_answers))
        .route("/api/homework", post(set_homework))
        .route("/api/homework/{code}", get(homework).delete(delete_homework))
        .route("/api/homework/{code}/name", put(join))
        .route("/api/homework/{code}/until", put(move_date))
        .route("/api/homework/{code}/pupils/{number}", delete(remove_pupil))
}

async fn parse<T: DeserializeOwned>(body: Body) -> Result<T, Problem> {
    let too_large =
        |_| Problem::bad_request(ErrorCode::TooLarge, format!("The body may have {MAX_BODY_BYTES} bytes."));
    let json = to_bytes(body, MAX_BODY_BYTES).await.map_err(too_large)?;
    let unreadable =
        |cause| Problem::bad_request(ErrorCode::BadMessage, format!("The body could not be read: {cause}."));
    serde_json::from_slice(&json).map_err(unreadable)
}

fn reply(app: &AppState, caller: Caller, answer: &impl Serialize) -> Answer {
    Ok(private(app.downloads.lend(caller.requester(), to_json(answer))?))
}

async fn list(State(app): App, SignedIn(caller): SignedIn, RawQuery(query): RawQuery) -> Answer {
    reply(&app, caller, &app.host.practice.list(caller, &query.unwrap_or_default()).await?)
}

async fn show(
    State(app): App,
    SignedIn(caller): SignedIn,
    Path(deck): Path<String>,
    RawQuery(query): RawQuery,
) -> Answer {
    reply(&app, caller, &app.host.practice.show(caller, &deck, &query.unwrap_or_default()).await?)
}

async fn logs(State(app): App, SignedIn(caller): SignedIn) -> Answer {
    reply(&app, caller, &app.host.practice.logs(caller).await?)
}

async fn answers(State(app): App, SignedIn(caller): SignedIn, Path(deck): Path<String>) -> Answer {
    reply(&app, caller, &app.host.practice.answers(caller, &deck).await?)
}

async fn add_answers(
    State(app): App,
    SignedIn(caller): SignedIn,
    Path(deck): Path<String>,
    body: Body,
) -> Answer {
    app.host.practice.add_answers(caller, &deck, parse(body).await?).await?;
    Ok(StatusCode::NO_CONTENT.into_response())
}

async fn set_homework(State(app): App, SignedIn(caller): SignedIn, body: Body) -> Answer {
    let homework = app.host.practice.set_homework(caller, parse(body).await?).await?;
    Ok((StatusCode::CREATED, reply(&app, caller, &homework)?).into_response())
}

async fn homework(State(app): App, SignedIn(caller): SignedIn, Path(code): Path<String>) -> Answer {
    reply(&app, caller, &app.host.practice.homework(caller, &code).await?)
}

async fn delete_homework(State(app): App, SignedIn(caller): SignedIn, Path(code): Path<String>) -> Answer {
    app.host.practice.delete_homework(caller, &code).await?;
    Ok(StatusCode::NO_CONTENT.into_response())
}

async fn join(State(app): App, SignedIn(caller): SignedIn, Path(code): Path<String>, body: Body) -> Answer {
    let PupilName { name } = parse(body).await?;
    reply(&app, caller, &app.host.practice.join_homework(caller, &code, &name).await?)
}

async fn move_date(
    State(app): App,
    SignedIn(caller): SignedIn,
    Path(code): Path<String>,
    body: Body,
) -> Answer {
    let HomeworkDate { until } = parse(body).await?;
    reply(&app, caller, &app.host.practice.move_homework(caller, &code, until).await?)
}

async fn remove_pupil(
    State(app): App,
    SignedIn(caller): SignedIn,
    Path((code, number)): Path<(String, String)>,
) -> Answer {
    let bad = |_| Problem::bad_request(ErrorCode::BadMessage, "A pupil is named by their number.");
    app.host.practice.remove_pupil(caller, &code, number.parse().map_err(bad)?).await?;
    Ok(StatusCode::NO_CONTENT.into_response())
}
