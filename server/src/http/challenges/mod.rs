//! A challenge's results as a file, for its owner.

mod csv_file;
mod workbook;

use std::sync::Arc;

use axum::{
    Router,
    extract::{Path, RawQuery, State},
    http::{HeaderName, StatusCode, header},
    response::IntoResponse,
    routing::get,
};
use flipshift_host::challenges::ChallengeSnapshot;
use flipshift_protocol::{ErrorCode, Problem, WorkbookQuery};
use tokio::task::spawn_blocking;
use tracing::error;

use super::{Answer, App, AppState, auth::SignedIn, error::HttpError};

pub fn routes() -> Router<Arc<AppState>> {
    Router::new()
        .route("/api/challenges/{code}/results.csv", get(results_as_csv))
        .route("/api/challenges/{code}/results.xlsx", get(results_as_workbook))
}

async fn results_as_csv(State(app): App, SignedIn(caller): SignedIn, Path(code): Path<String>) -> Answer {
    let snapshot = app.host.challenges.results(&code, caller).await?;
    let csv = csv_file::results(snapshot.standings.counted());
    let headers = as_file(&snapshot, "csv", "text/csv; charset=utf-8");
    Ok((headers, app.downloads.lend(caller.requester(), csv)?).into_response())
}

async fn results_as_workbook(
    State(app): App,
    SignedIn(caller): SignedIn,
    Path(code): Path<String>,
    RawQuery(query): RawQuery,
) -> Answer {
    let query = WorkbookQuery::parse(&query.unwrap_or_default()).map_err(|why| {
        HttpError(StatusCode::BAD_REQUEST, Problem::bad_request(ErrorCode::BadMessage, why.to_string()))
    })?;
    let snapshot = app.host.challenges.results(&code, caller).await?;
    let headers = as_file(&snapshot, "xlsx", workbook::MEDIA_TYPE);
    let made = spawn_blocking(move || workbook::results(&snapshot, &query)).await;
    let file = made.map_err(unwritten)?.map_err(unwritten)?;
    Ok((headers, app.downloads.lend(caller.requester(), file)?).into_response())
}

fn as_file(snapshot: &ChallengeSnapshot, ending: &str, media_type: &str) -> [(HeaderName, String); 2] {
    let disposition = format!("attachment; filename=\"results-{}.{ending}\"", snapshot.state.record.code);
    [(header::CONTENT_TYPE, media_type.to_owned()), (header::CONTENT_DISPOSITION, disposition)]
}

fn unwritten(cause: impl std::error::Error) -> Problem {
    error!(%cause, "a workbook could not be made");
    let why = "The server could not make the workbook. Its log has the cause.";
    Problem::bad_request(ErrorCode::Unavailable, why)
}
