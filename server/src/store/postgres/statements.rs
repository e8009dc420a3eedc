//! Runs the shared SQL on PostgreSQL.

use std::time::Duration;

use async_trait::async_trait;
use flipshift_engine::record::PlayerId;
use flipshift_host::store::Result;
use flipshift_protocol::GameId;
use serde_json::{Value, json};
use tokio::time::timeout;
use tokio_postgres::{Client, IsolationLevel, error::SqlState, types::Type};

use super::connections::{ConnectionPool, DECK_CHANGED, typed};
use crate::store::{
    database::{Database, IfNoRow, ReadPool, ReadPools, Statement, sql},
    values::{Row, SqlValue},
};

/// This is enough for a deck's 400 pictures and clips, at two round trips each.
const TIME_TO_CHANGE_DECKS: Duration = Duration::from_secs(30);

/// A step of an erasure may have to wait for such a change.
const TIME_TO_ERASE: Duration = TIME_TO_CHANGE_DECKS;

/// No move waits for the locks of a change to decks, and a node that freezes in one soon loses them.
const BEGIN_DECK_CHANGE: &str = "
    SET LOCAL idle_in_transaction_session_timeout = '3s';
    SELECT set_config('synchronous_commit', 'on', true) WHERE current_setting('synchronous_commit') = 'off';";

#[async_trait]
impl Database for ReadPools<ConnectionPool> {
    async fn query_on(&self, pool: ReadPool, query: Statement) -> Result<Vec<Row>> {
        self.get(pool).query(query).await
    }

    async fn execute(&self, change: Statement) -> Result<Vec<Row>> {
        self.query_on(ReadPool::Records, change).await
    }

    async fn change_decks(&self, owner: PlayerId, changes: Vec<Statement>) -> Result<bool> {
        let pool = self.get(ReadPool::Records);
        let mut client = pool.get().await?;
        let answer = timeout(TIME_TO_CHANGE_DECKS, change_decks(&mut client, owner, changes)).await;
        pool.give_back(client, answer.ok(), TIME_TO_CHANGE_DECKS)
    }

    /// It is one statement, because moves may wait for its locks, and a node that freezes must hold none.
    async fn erase(&self, mut changes: Vec<Statement>, _: Vec<GameId>) -> Result<()> {
        let durably = "SELECT set_config('synchronous_commit', 'on', true) WHERE current_setting('synchronous_commit') = 'off'";
        changes.insert(0, sql!(durably));
        run_all(self.get(ReadPool::Records), TIME_TO_ERASE, &changes).await
    }
}

async fn change_decks(
    client: &mut Client,
    owner: PlayerId,
    changes: Vec<Statement>,
) -> Result<bool, tokio_postgres::Error> {
    // Each statement must see what was committed while this waited for its turn.
    let db = client.build_transaction().isolation_level(IsolationLevel::ReadCommitted).start().await?;
    db.batch_execute(BEGIN_DECK_CHANGE).await?;
    db.query_typed("SELECT pg_advisory_xact_lock($1)", &[(&(owner.0 as i64), Type::INT8)]).await?;
    for Statement { sql, values, if_no_row } in &changes {
        if db.execute_typed(sql, &typed(values)).await? == 0 && !matches!(if_no_row, IfNoRow::Continue) {
            return Ok(false);
        }
    }
    db.commit().await.map(|()| true)
}

/// Encodes statements for the function `run_statements`, which runs them all within one statement of the client's.
///
/// That function passes a statement its values as one JSON array, so each `$n` is rewritten to read its element of
/// that. No value ever becomes part of the SQL.
pub fn encode(statements: &[Statement]) -> Value {
    let encode = |Statement { sql, values, if_no_row }: &Statement| {
        let sql = values.iter().enumerate().rev().fold(sql.to_string(), |sql, (index, value)| {
            let element = match value {
                SqlValue::Bytes(_) => format!("decode(?->>{index}, 'hex')"),
                SqlValue::Number(_) => format!("(?->>{index})::bigint"),
                SqlValue::Text(_) => format!("(?->>{index})"),
            };
            sql.replace(&format!("${}", index + 1), &element)
        });
        let if_no_row = match if_no_row {
            IfNoRow::Continue => "continue",
            IfNoRow::Stop => "stop",
            IfNoRow::Conflict => SqlState::UNIQUE_VIOLATION.code(),
            IfNoRow::DeckChanged => DECK_CHANGED,
        };
        json!({"sql": sql.replace('?', "$1"), "values": values, "if_no_row": if_no_row})
    };
    statements.iter().map(encode).collect()
}

/// Commits statements together, apart from any room's writes.
pub async fn run_all(db: &ConnectionPool, timeout: Duration, statements: &[Statement]) -> Result<()> {
    db.query_within(timeout, as_one(statements)).await.map(drop)
}

pub fn as_one(statements: &[Statement]) -> Statement {
    sql!("SELECT FROM run_statements($1::jsonb)", encode(statements).to_string())
}
