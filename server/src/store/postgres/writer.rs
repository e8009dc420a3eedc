//! The task that writes. Whatever queues up during one statement goes into the next.

use std::{sync::Arc, time::Duration};

use flipshift_engine::record::Append;
use flipshift_host::store::{Result, StoreError};
use serde_json::{Value, json};
use tokio::sync::{mpsc::UnboundedReceiver, oneshot};
use tracing::warn;

use super::{
    connections::ConnectionPool,
    statements::{encode, run_all},
};
use crate::store::{
    database::{RoomCommit, sql},
    expiry_clock::ExpiryClock,
    values::to_json,
    write_health::WriteHealth,
};

/// This keeps a statement well within its time, however long the queue is.
const MAX_CHANGES_AT_ONCE: usize = 1000;

/// Two nodes that end games of one player at the same moment conflict, and then one gets through.
const TRIES_ALONE: usize = 3;

/// Following a jump of the clock rewrites every room in one statement.
const TIME_TO_FOLLOW_JUMP: Duration = Duration::from_secs(120);

/// A number that a room gets anew each time that a node takes it. A write under an older one is refused.
pub type Epoch = i64;

pub struct Job {
    /// This is an element of the argument of the function `apply_changes`.
    pub change: Value,
    pub reply: oneshot::Sender<Result<Epoch>>,
}

/// With no `epoch`, the write must be the first of a new room.
pub fn room_change(commit: &RoomCommit, epoch: Option<Epoch>) -> Value {
    let action = |it: &Append| json!([it.game, it.index, it.timed.at_ms, to_json(&it.timed.action)]);
    json!({
            "kind": "room",
            "code": commit.code,
            "epoch": epoch,
            "may_create": commit.may_create,
            "statements": encode(&commit.statements),
            "actions": commit.actions.iter().map(action).collect::<Value>(),
    })
}

pub struct Writer {
    pub db: ConnectionPool,
    pub node: String,
    pub clock: Arc<ExpiryClock>,
    pub health: WriteHealth,
}

impl Writer {
    /// Works until its queue closes. If one job is refused, each is tried alone, so that it spoils no other.
    pub async fn run(self, mut queue: UnboundedReceiver<Job>) {
        let mut jobs = Vec::new();
        while queue.recv_many(&mut jobs, MAX_CHANGES_AT_ONCE).await > 0 {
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

    async fn commit_alone(&self, job: &Job) -> Result<Option<Epoch>> {
        for _ in 0..TRIES_ALONE {
            match self.commit(std::slice::from_ref(job)).await {
                Err(StoreError::Conflict) => {}
                done => return Ok(done?[0]),
            }
        }
        Err(StoreError::Conflict)
    }

    /// Gives what `apply_changes` says of each job.
    async fn commit(&self, jobs: &[Job]) -> Result<Vec<Option<Epoch>>> {
        let changes = to_json(&jobs.iter().map(|job| &job.change).collect::<Vec<_>>());
        let apply = "SELECT apply_changes($1, $2::jsonb), now_ms()";
        let rows = self.db.query(sql!(apply, self.node.as_str(), changes)).await;
        self.health.note(&rows);
        let rows = rows?;
        // This is done with each write, because a node that starts next takes the latest visit for the right time.
        if let Some(row) = rows.first()
            && let Err(cause) = follow_clock(&self.db, &self.clock, row.number(1)?).await
        {
            warn!(%cause, "the rooms could not follow a jump of the database's clock");
        }
        Ok(rows.iter().map(|row| row.number_or_null(0)).collect())
    }
}

/// Each node follows a jump of the database's clock for itself. Following it twice only makes rooms younger.
pub async fn follow_clock(db: &ConnectionPool, clock: &ExpiryClock, now: i64) -> Result<()> {
    if let Some(jump) = clock.jump_to(now) {
        run_all(db, TIME_TO_FOLLOW_JUMP, &jump.move_stamps()).await?;
        jump.log();
    }
    clock.trust(now);
    Ok(())
}
