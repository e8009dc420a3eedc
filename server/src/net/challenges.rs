//! Finding a challenge by its code, within the limit on guessing, and a challenge's results as a file.

mod workbook;

use std::sync::Arc;

use axum::{
    Router,
    extract::{Path, RawQuery, State},
    http::{HeaderName, StatusCode, header},
    response::{IntoResponse, Response},
    routing::get,
};
use flipshift_engine::record::PlayerId;
use flipshift_protocol::{ErrorCode, Refusal, WorkbookQuery};
use tokio::task::spawn_blocking;
use tracing::error;

use super::{Address, Hub, caller::Caller, failure::Failure, gate::Quota, spreadsheet};
use crate::hosting::{Board, Refused, Tally};

impl Hub {
    /// One address's guessing must not lock its other players out of a challenge that they are part of.
    pub(super) async fn challenge(
        &self,
        code: &str,
        player: PlayerId,
        from: Address,
    ) -> Result<Arc<Board>, Refusal> {
        let guessing = self.gate.is_spent(from, Quota::WrongCode);
        let find = async {
            let Ok(code) = code.parse() else { return Ok(None) };
            let Some(board) = self.rooms.venue.boards.open(code).await? else { return Ok(None) };
            let may_know = !guessing
                || board.owner == Some(player)
                || self.store.challenges()?.entry(code, player).await?.is_some();
            Ok::<_, Refused>(may_know.then_some(board))
        };
        match find.await? {
            Some(board) => Ok(board),
            None if guessing => Err(Quota::WrongCode.refusal()),
            None => self.gate.spend(from, Quota::WrongCode).and(Err(Refused::NoSuchChallenge.into())),
        }
    }

    pub(super) async fn own_challenge(
        &self,
        code: &str,
        player: PlayerId,
        from: Address,
    ) -> Result<Arc<Board>, Refusal> {
        let board = self.challenge(code, player, from).await?;
        if board.owner == Some(player) { Ok(board) } else { Err(Refused::NotOwner.into()) }
    }
}

pub fn routes() -> Router<Arc<Hub>> {
    Router::new()
        .route("/api/challenges/{code}/results.csv", get(results))
        .route("/api/challenges/{code}/results.xlsx", get(results_as_workbook))
}

pub async fn results(
    State(hub): State<Arc<Hub>>,
    caller: Caller,
    Path(code): Path<String>,
) -> Result<Response, Failure> {
    let tally = own_tally(&hub, &caller, &code).await?;
    let csv = spreadsheet::results(tally.standings.counted());
    Ok((as_file(&tally, "csv", "text/csv; charset=utf-8"), hub.workshop.outgoing.lend_to(&caller, csv)?)
        .into_response())
}

async fn results_as_workbook(
    State(hub): State<Arc<Hub>>,
    caller: Caller,
    Path(code): Path<String>,
    RawQuery(query): RawQuery,
) -> Result<Response, Failure> {
    let query = WorkbookQuery::parse(&query.unwrap_or_default()).map_err(|why| {
        Failure(StatusCode::BAD_REQUEST, Refusal::of_bad_request(ErrorCode::BadMessage, why.to_string()))
    })?;
    let tally = own_tally(&hub, &caller, &code).await?;
    let headers = as_file(&tally, "xlsx", workbook::MEDIA_TYPE);
    let made = spawn_blocking(move || workbook::results(&tally, &query)).await;
    let file = made.map_err(unwritten)?.map_err(unwritten)?;
    Ok((headers, hub.workshop.outgoing.lend_to(&caller, file)?).into_response())
}

async fn own_tally(hub: &Hub, caller: &Caller, code: &str) -> Result<Arc<Tally>, Refusal> {
    let board = hub.own_challenge(code, caller.player, caller.address).await?;
    hub.gate.spend(caller.address, Quota::Record)?;
    Ok(board.tally().await?)
}

fn as_file(tally: &Tally, ending: &str, media_type: &str) -> [(HeaderName, String); 2] {
    let name = format!("results-{}.{ending}", tally.contest.record.code);
    [
        (header::CONTENT_TYPE, media_type.to_owned()),
        (header::CONTENT_DISPOSITION, format!("attachment; filename=\"{name}\"")),
    ]
}

fn unwritten(cause: impl std::error::Error) -> Refusal {
    error!(%cause, "a workbook could not be made");
    Refusal::of_bad_request(
        ErrorCode::Unavailable,
        "The server could not make the workbook. Its log has the cause.",
    )
}
