//! Runs the SQL that both stores share.

use futures_util::FutureExt;
use tokio_postgres::types::{ToSql, Type};

use super::connections::{Connections, Parameter};
use crate::store::{
    Pending, StoreError,
    dump::Cell,
    lanes::Lanes,
    statements::{Row, Statements},
};

impl Statements for Lanes<Connections> {
    fn query(&self, sql: &'static str, values: Vec<Cell>) -> Pending<'_, Vec<Row>> {
        run(&self.history, sql, values).boxed()
    }

    fn execute(&self, sql: &'static str, values: Vec<Cell>) -> Pending<'_, ()> {
        run(&self.records, sql, values).map(|done| done.map(drop)).boxed()
    }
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
