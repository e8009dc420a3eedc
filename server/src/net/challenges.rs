//! Finding a challenge by its code, within the limit on guessing, and a challenge's results as a file.

use std::sync::Arc;

use axum::{
    extract::{Path, State},
    http::header,
    response::{IntoResponse, Response},
};
use flipshift_engine::record::PlayerId;
use flipshift_protocol::Refusal;

use super::{Address, Hub, caller::Caller, failure::Failure, gate::Quota, spreadsheet};
use crate::hosting::{Board, Refused};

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

pub async fn results(
    State(hub): State<Arc<Hub>>,
    caller: Caller,
    Path(code): Path<String>,
) -> Result<Response, Failure> {
    let board = hub.own_challenge(&code, caller.player, caller.address).await?;
    hub.gate.spend(caller.address, Quota::Record)?;
    let csv = spreadsheet::results(board.tally().await.map_err(Refusal::from)?.standings.counted());
    let headers = [
        (header::CONTENT_TYPE, "text/csv; charset=utf-8".to_owned()),
        (header::CONTENT_DISPOSITION, format!("attachment; filename=\"results-{}.csv\"", board.record.code)),
    ];
    Ok((headers, hub.workshop.outgoing.lend(csv)?).into_response())
}
