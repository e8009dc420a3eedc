//! A consistent copy of the database, made while a server may be writing to it.

use std::{io, path::Path};

use rusqlite::{
    Connection,
    types::{ToSqlOutput, ValueRef},
};

use super::{
    error::DatabaseError,
    files::DATABASE_FILE,
    open::{check_in_full, inspect_existing},
};
use crate::store::new_file::NewFile;

/// Copies the database in `folder` to the new file `target`, and checks the copy. This blocks.
pub fn back_up(folder: &Path, target: &Path) -> Result<(), DatabaseError> {
    copy(&inspect_existing(folder)?, &folder.join(DATABASE_FILE), target)
}

/// `source` is what to call `db` if it turns out to be damaged.
pub fn copy(db: &Connection, source: &Path, target: &Path) -> Result<(), DatabaseError> {
    let failed = |cause| DatabaseError::sqlite(target, &cause);
    let unwritten = |cause: io::Error| match cause.kind() {
        io::ErrorKind::AlreadyExists => DatabaseError::Exists(target.into()),
        _ => DatabaseError::io(target, cause),
    };
    let file = NewFile::begin(target).map_err(unwritten)?;
    check_in_full(db, source)?;
    // It reads one moment and holds up no writer. Unlike a copy of the pages, it takes nothing along that
    // was deleted.
    let path = ToSqlOutput::Borrowed(ValueRef::Text(file.path().as_os_str().as_encoded_bytes()));
    db.execute("VACUUM INTO ?1", [path]).map_err(failed)?;
    let copy = Connection::open(file.path()).map_err(failed)?;
    // Without a log beside it, the copy is one file that also opens on read-only media.
    copy.pragma_update(None, "journal_mode", "DELETE").map_err(failed)?;
    check_in_full(&copy, source)?;
    drop(copy);
    file.finish().map_err(unwritten)
}
