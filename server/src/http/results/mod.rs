//! Results as files, for whoever set them: one challenge's, or all of them on one sheet.

mod csv_file;
mod sheet_workbook;
mod workbook;

use std::sync::Arc;

use axum::{
    Router,
    extract::{Path, RawQuery, State},
    http::header,
    response::IntoResponse,
    routing::get,
};
use flipshift_host::players::Caller;
use flipshift_protocol::{ErrorCode, Problem, WorkbookQuery};
use rust_xlsxwriter::XlsxError;
use tokio::task::spawn_blocking;
use tracing::error;

use super::{
    Answer, App, AppState,
    auth::SignedIn,
    error::{private, to_json},
};

const CSV: &str = "text/csv; charset=utf-8";

pub fn routes() -> Router<Arc<AppState>> {
    Router::new()
        .route("/api/challenges/{code}/results.csv", get(challenge_as_csv))
        .route("/api/challenges/{code}/results.xlsx", get(challenge_as_workbook))
        .route("/api/me/results", get(sheet))
        .route("/api/me/results.csv", get(sheet_as_csv))
        .route("/api/me/results.xlsx", get(sheet_as_workbook))
}

async fn challenge_as_csv(State(app): App, SignedIn(caller): SignedIn, Path(code): Path<String>) -> Answer {
    let snapshot = app.host.challenges.results(&code, caller).await?;
    let name = format!("results-{}.csv", snapshot.state.record.code);
    as_file(&app, caller, (&name, CSV), move || Ok(csv_file::results(snapshot.standings.counted()))).await
}

async fn challenge_as_workbook(
    State(app): App,
    SignedIn(caller): SignedIn,
    Path(code): Path<String>,
    RawQuery(query): RawQuery,
) -> Answer {
    let query = WorkbookQuery::parse(&query.unwrap_or_default())?;
    let snapshot = app.host.challenges.results(&code, caller).await?;
    let name = format!("results-{}.xlsx", snapshot.state.record.code);
    as_file(&app, caller, (&name, workbook::MEDIA_TYPE), move || workbook::results(&snapshot, &query)).await
}

async fn sheet(State(app): App, SignedIn(caller): SignedIn) -> Answer {
    let sheet = app.host.practice.sheet(caller).await?;
    let json = spawn_blocking(move || to_json(&sheet)).await.map_err(unwritten)?;
    Ok(private(app.downloads.lend(caller.requester(), json)?))
}

async fn sheet_as_csv(State(app): App, SignedIn(caller): SignedIn) -> Answer {
    let sheet = app.host.practice.sheet(caller).await?;
    as_file(&app, caller, ("results.csv", CSV), move || Ok(csv_file::sheet(&sheet))).await
}

async fn sheet_as_workbook(State(app): App, SignedIn(caller): SignedIn, RawQuery(query): RawQuery) -> Answer {
    let query = WorkbookQuery::parse(&query.unwrap_or_default())?;
    let sheet = app.host.practice.sheet(caller).await?;
    as_file(&app, caller, ("results.xlsx", workbook::MEDIA_TYPE), move || {
        sheet_workbook::write(&sheet, &query)
    })
    .await
}

/// Writes a file where that delays no task, and sends it under its name and media type.
async fn as_file(
    app: &AppState,
    caller: Caller,
    (name, media_type): (&str, &str),
    write: impl FnOnce() -> Result<Vec<u8>, XlsxError> + Send + 'static,
) -> Answer {
    let file = spawn_blocking(write).await.map_err(unwritten)?.map_err(unwritten)?;
    let headers = [
        (header::CONTENT_TYPE, media_type.to_owned()),
        (header::CONTENT_DISPOSITION, format!("attachment; filename=\"{name}\"")),
    ];
    Ok((headers, app.downloads.lend(caller.requester(), file)?).into_response())
}

fn unwritten(cause: impl std::error::Error) -> Problem {
    error!(%cause, "a file of results could not be made");
    let why = "The server could not make the file. Its log has the cause.";
    Problem::bad_request(ErrorCode::Unavailable, why)
}
