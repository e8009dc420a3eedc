//! PostgreSQL's side of an export and an import.

use std::{iter::empty, pin::pin};

use futures_util::TryStreamExt;
use tokio_postgres::{
    IsolationLevel, Row,
    binary_copy::BinaryCopyInWriter,
    types::{ToSql, Type},
};

use super::{
    connections::{Database, Parameter},
    schema,
};
use crate::{
    config::DatabaseUrl,
    store::{
        FORMAT,
        dump::{CONVERT, Cell, Fallible, FileReader, FileWriter, Kind, NOT_EMPTY, OLD_DECKS, Table},
    },
};

pub async fn export(url: &DatabaseUrl, out: &mut FileWriter) -> Fallible<()> {
    let mut client = Database::for_reading(url)?.pool(1)?.get().await?;
    let db = client.build_transaction().isolation_level(IsolationLevel::RepeatableRead).start().await?;
    let format = schema::require_known(&db).await?;
    out.begin(format)?;
    for table in Table::of_format(format) {
        out.begin_table(table)?;
        let mut rows =
            pin!(db.query_typed_raw(&table.select_from(table.name), empty::<(i64, Type)>()).await?);
        while let Some(row) = rows.try_next().await? {
            let cells = (0..).zip(table.kinds).map(|(column, &kind)| cell(&row, column, kind));
            out.row(cells.collect::<Result<_, _>>()?)?;
        }
        out.end_table()?;
    }
    Ok(())
}

pub async fn import(url: &DatabaseUrl, file: &mut FileReader) -> Fallible<()> {
    let mut client = Database::for_writing(url)?.pool(1)?.get().await?;
    if let [node, ..] = &schema::migrate(&mut client).await?[..] {
        return Err(format!("a node of an earlier format is running at {node}; stop it first").into());
    }
    let db = client.transaction().await?;
    for table in Table::of_format(FORMAT) {
        if db.query_typed_opt(&format!("SELECT FROM {} LIMIT 1", table.name), &[]).await?.is_some() {
            return Err(NOT_EMPTY.into());
        }
    }
    if file.format < FORMAT {
        db.batch_execute(OLD_DECKS).await?;
    }
    for table in Table::of_format(file.format) {
        let sink = db.copy_in(&format!("COPY {} FROM STDIN BINARY", table.destination())).await?;
        let types: Vec<Type> = table.kinds.iter().copied().map(type_of).collect();
        let mut copy = pin!(BinaryCopyInWriter::new(sink, &types));
        file.begin_table(table)?;
        while let Some(cells) = file.row(table)? {
            copy.as_mut().write_raw(cells.iter().map(|cell| cell.typed().0 as &dyn ToSql)).await?;
        }
        copy.finish().await?;
    }
    file.end()?;
    if file.format < FORMAT {
        db.batch_execute(CONVERT).await?;
    }
    Ok(db.commit().await?)
}

fn cell(row: &Row, column: usize, kind: Kind) -> Result<Cell, tokio_postgres::Error> {
    match kind {
        Kind::Bytes => row.try_get(column).map(Cell::Bytes),
        Kind::Number => row.try_get(column).map(Cell::Number),
        Kind::Text => row.try_get(column).map(Cell::Text),
    }
}

fn type_of(kind: Kind) -> Type {
    match kind {
        Kind::Bytes => Type::BYTEA,
        Kind::Number => Type::INT8,
        Kind::Text => Type::TEXT,
    }
}
