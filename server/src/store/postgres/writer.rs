//! The task that writes. Whatever queues up during one statement goes into the next.

use std::sync::Arc;

use flipshift_engine::record::{Append, GameRecord, PlayerId, Report, RoomWrite, credits};
use flipshift_protocol::RoomCode;
use serde::Serialize;
use serde_json::{Value, json};
use tokio::sync::{mpsc::UnboundedReceiver, oneshot};
use tracing::warn;

use super::{connections::Connections, expiry::follow_clock};
use crate::store::{StoreError, TokenHash, calendar::Calendar, trouble::Trouble};

/// Keeps a statement well within its time, however long the queue is.
const MOST_CHANGES_AT_ONCE: usize = 1000;

/// Two nodes that end games of one player at the same moment conflict, and then one gets through.
const TRIES_ALONE: usize = 3;

/// Tells one node's time of running a room from all others.
pub type Epoch = i64;

/// An element of the argument of `apply_changes`.
#[derive(Serialize)]
pub struct Change(Value);

pub struct Job {
    pub change: Change,
    pub reply: oneshot::Sender<Result<Epoch, StoreError>>,
}

impl Change {
    pub fn player(id: PlayerId, token: TokenHash) -> Self {
        Self(json!({"kind": "player", "id": id, "token_hash": hex::encode(token.0)}))
    }

    /// With no `epoch`, the write must be the first of a new room.
    pub fn room(RoomWrite { code, room, game, actions, report }: RoomWrite, epoch: Option<Epoch>) -> Self {
        let action = |it: &Append| json!([it.game, it.index, it.timed.at_ms, text(&it.timed.action)]);
        Self(json!({
            "kind": "room",
            "code": code,
            "epoch": epoch,
            "record": room.as_ref().map(text),
            "game_id": room.as_ref().and_then(|room| room.game),
            "deck": room.as_ref().and_then(|room| room.chosen_deck()),
            "started": room.map(|room| u8::from(room.round > 0)),
            "game": game.as_deref().map(game_row),
            "actions": actions.iter().map(action).collect::<Value>(),
            "report": report.as_deref().map(report_row),
        }))
    }

    pub fn touch(codes: &[RoomCode]) -> Self {
        Self(json!({"kind": "touch", "codes": codes}))
    }

    pub fn release(code: RoomCode, epoch: Epoch) -> Self {
        Self(json!({"kind": "release", "code": code, "epoch": epoch}))
    }
}

fn game_row(game: &GameRecord) -> Value {
    json!({
        "id": game.id,
        "rules_version": game.rules_version,
        "settings": text(&game.terms()),
        "players": text(&game.players),
        "first_mover": game.first_mover,
        "seed": hex::encode(game.seed.expose()),
        "result": game.result.as_ref().map(text),
        "deck": game.settings.deck(),
        "challenge": game.challenge,
        "credits": credits(game),
    })
}

fn report_row(Report { challenge, player, progress }: &Report) -> Value {
    json!({"challenge": challenge, "player": player, "stage": progress.stage as u8, "progress": text(progress)})
}

fn text(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("records have only string keys")
}

pub struct Writer {
    pub db: Connections,
    pub node: String,
    pub calendar: Arc<Calendar>,
    pub trouble: Trouble,
}

impl Writer {
    /// Works until its queue closes.
    pub async fn run(self, mut queue: UnboundedReceiver<Job>) {
        let mut jobs = Vec::new();
        while queue.recv_many(&mut jobs, MOST_CHANGES_AT_ONCE).await > 0 {
            let together = self.commit(&jobs).await;
            for (place, job) in jobs.drain(..).enumerate() {
                let outcome = match &together {
                    Ok(epochs) => Ok(epochs[place]),
                    Err(StoreError::Conflict | StoreError::DeckChanged) => self.commit_alone(&job).await,
                    Err(cause) => Err(cause.clone()),
                };
                job.reply.send(outcome.and_then(|epoch| epoch.ok_or(StoreError::Elsewhere))).ok();
            }
        }
    }

    async fn commit_alone(&self, job: &Job) -> Result<Option<Epoch>, StoreError> {
        for _ in 0..TRIES_ALONE {
            match self.commit(std::slice::from_ref(job)).await {
                Err(StoreError::Conflict) => {}
                done => return Ok(done?[0]),
            }
        }
        Err(StoreError::Conflict)
    }

    /// Gives what `apply_changes` says of each job.
    async fn commit(&self, jobs: &[Job]) -> Result<Vec<Option<Epoch>>, StoreError> {
        let changes = text(&jobs.iter().map(|job| &job.change).collect::<Vec<_>>());
        let make = "SELECT apply_changes($1, $2::jsonb), now_ms()";
        let rows = self.db.query(make, &[&self.node, &changes]).await;
        self.trouble.note(&rows);
        let rows = rows?;
        // With each write, because a node that starts next takes the latest visit for the right time.
        if let Some(row) = rows.first()
            && let Err(cause) = follow_clock(&self.db, &self.calendar, row.try_get(1)?).await
        {
            warn!(%cause, "the rooms could not follow a leap of the database's clock");
        }
        rows.iter().map(|row| Ok(row.try_get(0)?)).collect()
    }
}
