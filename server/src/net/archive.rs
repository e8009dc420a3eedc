//! Hands out the records of finished games, over HTTP and over sockets.

use std::sync::Arc;

use axum::{
    Extension,
    extract::{Path, State},
    http::{HeaderMap, StatusCode, header},
    response::{IntoResponse, Response},
};
use flipshift_engine::record::publish;
use flipshift_protocol::{ErrorCode, GameId, Record, Refusal, ServerMessage};
use tracing::error;

use super::{Address, Hub, address::client_address, gate::Quota, peer::Peer};
use crate::hosting::Refused;

/// A record is made whole in memory, at up to a kilobyte a step. A 4×4 board locks long before this.
const MOST_STEPS: usize = 50_000;

pub async fn download(
    State(hub): State<Arc<Hub>>,
    Extension(peer): Extension<Arc<Peer>>,
    Path(id): Path<String>,
    headers: HeaderMap,
) -> Response {
    let address = client_address(peer.address.ip(), &headers, &hub.config.trusted_proxies);
    let to_json = |record| serde_json::to_string(&record).expect("records have only string keys");
    let found = match id.parse() {
        Ok(id) => fetch(&hub, address, id, to_json).await,
        Err(_) => Err(no_such_game()),
    };
    let (status, json) = match found {
        Ok(json) => (StatusCode::OK, json),
        Err(refusal) => (status_of(refusal.code), ServerMessage::Error(refusal).to_json()),
    };
    (status, [(header::CONTENT_TYPE, "application/json")], json).into_response()
}

/// Replays the game and has `to_json` write it out, both off the async threads.
pub async fn fetch(
    hub: &Hub,
    asker: Address,
    id: GameId,
    to_json: fn(Record) -> String,
) -> Result<String, Refusal> {
    hub.gate.spend(asker, Quota::Record)?;
    let finished =
        hub.store.finished_game(id, u64::MAX).await.map_err(Refused::from)?.ok_or_else(no_such_game)?;
    if finished.game.actions.len() > MOST_STEPS {
        let message = format!("This game has over {MOST_STEPS} steps, which is too many to replay.");
        return Err(Refusal::new(ErrorCode::TooLarge, message));
    }
    let published = hub.archivists.clone().run(move || publish(finished).map(to_json)).await;
    published.map_err(unreadable)?.map_err(unreadable)
}

/// Also for a game that is running, which must not be told from one that never was.
fn no_such_game() -> Refusal {
    Refusal::new(ErrorCode::NoSuchGame, "This server has no finished game with that id. Check the link.")
}

fn unreadable(cause: impl std::error::Error) -> Refusal {
    error!(%cause, "a stored game could not be replayed");
    Refusal::new(ErrorCode::Unavailable, "The server could not replay that game. Its log has the cause.")
}

fn status_of(code: ErrorCode) -> StatusCode {
    match code {
        ErrorCode::NoSuchGame => StatusCode::NOT_FOUND,
        ErrorCode::TooLarge => StatusCode::UNPROCESSABLE_ENTITY,
        ErrorCode::RateLimited => StatusCode::TOO_MANY_REQUESTS,
        _ => StatusCode::SERVICE_UNAVAILABLE,
    }
}
