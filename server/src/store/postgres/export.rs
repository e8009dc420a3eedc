//! PostgreSQL's side of an export and an import.

use std::{fs::File, iter::empty, pin::pin};

use futures_util::TryStreamExt;
use tokio_postgres::{
    IsolationLevel, Transaction,
    binary_copy::BinaryCopyInWriter,
    types::{ToSql, Type},
};

use super::{
    connections::{Connector, read_row, typed},
    schema,
    statements::as_one,
};
use crate::{
    config::DatabaseUrl,
    store::{
        database::Statement,
        export::{BulkTransaction, ColumnType, ExportReader, Fallible, Table, export_tables, import_tables},
        values::Row,
    },
};

pub async fn export(url: &DatabaseUrl, out: &File) -> Fallible<u64> {
    let mut client = Connector::for_reading(url)?.pool(1)?.get().await?;
    let db = client.build_transaction().isolation_level(IsolationLevel::RepeatableRead).start().await?;
    export_tables(&*db, schema::require_known(&db).await?, out).await
}

pub async fn import(url: &DatabaseUrl, file: &mut ExportReader) -> Fallible<()> {
    let mut client = Connector::for_writing(url)?.pool(1)?.get().await?;
    if let [node, ..] = &schema::migrate(&mut client).await?[..] {
        return Err(format!("a node of an earlier format is running at {node}; stop it first").into());
    }
    let db = client.transaction().await?;
    import_tables(&*db, file).await?;
    Ok(db.commit().await?)
}

impl BulkTransaction for Transaction<'_> {
    const ALL_ACTIONS: &'static str = "actions";

    async fn for_each_row(&self, query: &str, mut each: impl FnMut(Row) -> Fallible<()>) -> Fallible<()> {
        let mut rows = pin!(self.query_typed_raw(query, empty::<(i64, Type)>()).await?);
        while let Some(row) = rows.try_next().await? {
            each(read_row(&row)?)?;
        }
        Ok(())
    }

    async fn insert_rows(&self, table: &Table, rows: impl Iterator<Item = Fallible<Row>>) -> Fallible<()> {
        let sink = self.copy_in(&format!("COPY {} FROM STDIN BINARY", table.destination())).await?;
        let types = table.types.iter().map(|kind| match kind {
            ColumnType::Bytes => Type::BYTEA,
            ColumnType::Number => Type::INT8,
            ColumnType::Text => Type::TEXT,
        });
        let mut copy = pin!(BinaryCopyInWriter::new(sink, &types.collect::<Vec<_>>()));
        for row in rows {
            copy.as_mut().write_raw(typed(&row?.0).into_iter().map(|(value, _)| value as &dyn ToSql)).await?;
        }
        copy.finish().await?;
        Ok(())
    }

    async fn select(&self, query: Statement) -> Fallible<Vec<Row>> {
        let rows = self.query_typed(&query.sql, &typed(&query.values)).await?;
        Ok(rows.iter().map(read_row).collect::<Result<_, _>>()?)
    }

    async fn change(&self, changes: Vec<Statement>) -> Fallible<()> {
        self.select(as_one(&changes)).await.map(drop)
    }

    async fn run_script(&self, script: &str) -> Fallible<()> {
        Ok(self.batch_execute(script).await?)
    }
}
