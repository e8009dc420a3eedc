//! The routes under `/api/games`: the record of a finished game, and the games that devices hand over.

use std::{sync::Arc, time::Duration};

use axum::{
    body::{Body, BodyDataStream},
    extract::{Path, State},
    http::StatusCode,
};
use flipshift_engine::record::{DeviceGame, GameReceipt};
use flipshift_host::{history::Accepted, limits::Share, players::Caller};
use flipshift_protocol::{ErrorCode, Problem};
use futures_util::StreamExt;
use tokio::{sync::oneshot, time::timeout};

use super::{
    Answer, App, AppState, HttpError,
    auth::{Anyone, SignedIn},
    error::json,
};

/// A client that is still sending sees a refusal only if the rest of its request is read.
const TIME_TO_DRAIN: Duration = Duration::from_secs(10);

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

/// The game is stored even if the client hangs up, so that no half of it is left.
pub async fn hand_over(State(app): App, SignedIn(caller): SignedIn, body: Body) -> Answer {
    let (mut body, runtime) = (body.into_data_stream(), Arc::clone(&app.runtime));
    let (game, memory) = match receive(&app, caller, &mut body).await {
        Ok(received) => received,
        Err(problem) => {
            let drain = async move { while let Some(Ok(_)) = body.next().await {} };
            runtime.spawn_until_stopped(timeout(TIME_TO_DRAIN, drain));
            return Err(refusal(problem));
        }
    };
    let (sender, answer) = oneshot::channel();
    runtime.spawn_until_stopped(async move {
        sender.send(app.host.handover.accept(caller, game).await).ok();
        drop(memory);
    });
    let Accepted { id, is_new } = answer.await.unwrap_or(Err(Problem::Storage)).map_err(refusal)?;
    let receipt = serde_json::to_vec(&GameReceipt { id }).expect("its keys are strings");
    Ok(json(if is_new { StatusCode::CREATED } else { StatusCode::OK }, receipt))
}

/// Gives the body, and its share of the memory for uploads.
async fn receive(app: &AppState, by: Caller, body: &mut BodyDataStream) -> Result<(Vec<u8>, Share), Problem> {
    app.host.handover.admit(by)?;
    let take =
        |bytes| app.uploads.0.take(by.requester(), bytes).map_err(|it| it.problem(Problem::RecordsBusy));
    let (mut game, mut memory) = (Vec::new(), take(0)?);
    while let Some(chunk) = body.next().await {
        let chunk = chunk.map_err(|_| Problem::UploadTooSlow)?;
        if game.len() + chunk.len() > DeviceGame::MAX_BYTES {
            return Err(Problem::GameTooLarge { most: DeviceGame::MAX_BYTES >> 20 });
        }
        memory.join(take(chunk.len())?);
        game.extend_from_slice(&chunk);
    }
    Ok((game, memory))
}

fn refusal(problem: Problem) -> HttpError {
    match problem.code() {
        ErrorCode::BadMessage => HttpError(StatusCode::BAD_REQUEST, problem),
        ErrorCode::BadName | ErrorCode::BadSettings | ErrorCode::BadRecord => {
            HttpError(StatusCode::UNPROCESSABLE_ENTITY, problem)
        }
        _ => problem.into(),
    }
}
