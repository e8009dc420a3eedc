//! Runs the SQL that both stores share.

use std::time::Duration;

use futures_util::FutureExt;
use tokio::time::timeout;
use tokio_postgres::{
    Client, Error, IsolationLevel,
    types::{ToSql, Type},
};

use super::connections::{Connections, Parameter};
use crate::store::{
    Pending, StoreError,
    dump::Cell,
    lanes::Lanes,
    statements::{Lane, Row, Statements, Transaction},
};

/// Enough for a deck's 200 pictures, at two round trips each.
const TIME_TO_TRANSACT: Duration = Duration::from_secs(30);

/// No move waits for the locks of such a transaction, and a node that freezes in one soon loses them.
const BEGIN: &str = "
    SET LOCAL idle_in_transaction_session_timeout = '3s';
    SELECT set_config('synchronous_commit', 'on', true) WHERE current_setting('synchronous_commit') = 'off';";

impl Statements for Lanes<Connections> {
    fn query_on(&self, lane: Lane, sql: &'static str, values: Vec<Cell>) -> Pending<'_, Vec<Row>> {
        run(self.get(lane), sql, values).boxed()
    }

    fn execute(&self, sql: &'static str, values: Vec<Cell>) -> Pending<'_, ()> {
        run(&self.records, sql, values).map(|done| done.map(drop)).boxed()
    }

    fn transact(&self, transaction: Transaction) -> Pending<'_, bool> {
        let commit = async move {
            let mut client = self.records.get().await?;
            let answer = timeout(TIME_TO_TRANSACT, transact(&mut client, transaction)).await;
            self.records.settle(client, answer.ok(), TIME_TO_TRANSACT)
        };
        commit.boxed()
    }
}

async fn transact(
    client: &mut Client,
    Transaction { owner, condition, changes }: Transaction,
) -> Result<bool, Error> {
    // Each statement must see what was committed while this waited for its turn.
    let db = client.build_transaction().isolation_level(IsolationLevel::ReadCommitted).start().await?;
    db.batch_execute(BEGIN).await?;
    db.query_typed("SELECT pg_advisory_xact_lock($1)", &[(&(owner.0 as i64), Type::INT8)]).await?;
    if let Some((sql, values)) = &condition
        && db.query_typed(sql, &typed(values)).await?.is_empty()
    {
        return Ok(false);
    }
    for (sql, values) in &changes {
        db.query_typed(sql, &typed(values)).await?;
    }
    db.commit().await.map(|()| true)
}

fn typed(values: &[Cell]) -> Vec<(&(dyn ToSql + Sync), Type)> {
    values.iter().map(Cell::typed).collect()
}

async fn run(db: &Connections, sql: &str, values: Vec<Cell>) -> Result<Vec<Row>, StoreError> {
    let values: Vec<&dyn Parameter> = values.iter().map(|value| value as _).collect();
    let cells = |row: &tokio_postgres::Row| {
        let cell = |column: usize| match *row.columns()[column].type_() {
            Type::BYTEA => row.try_get(column).map(Cell::Bytes),
            Type::TEXT => row.try_get(column).map(Cell::Text),
            _ => row.try_get(column).map(Cell::Number),
        };
        Ok(Row((0..row.len()).map(cell).collect::<Result<_, _>>()?))
    };
    db.query(sql, &values).await?.iter().map(cells).collect()
}

impl Parameter for Cell {
    fn typed(&self) -> (&(dyn ToSql + Sync), Type) {
        match self {
            Self::Bytes(bytes) => (bytes, Type::BYTEA),
            Self::Number(number) => (number, Type::INT8),
            Self::Text(text) => (text, Type::TEXT),
        }
    }
}
