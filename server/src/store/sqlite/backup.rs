//! A consistent copy of the database, made while a server may be writing to it.

use std::{fs, io, path::Path};

use rusqlite::{Connection, backup::Backup, backup::StepResult};

use super::open::{DATABASE_FILE, DatabaseError, check_in_full, create_private, inspect_existing};

/// Copies the database in `folder` to the new file `target`, and checks the copy. This blocks.
pub fn back_up(folder: &Path, target: &Path) -> Result<(), DatabaseError> {
    let (db, source) = (inspect_existing(folder)?, folder.join(DATABASE_FILE));
    create_private(target).map_err(|cause| match cause.kind() {
        io::ErrorKind::AlreadyExists => DatabaseError::Exists(target.into()),
        _ => DatabaseError::io(target, cause),
    })?;
    let copied = copy(&db, target).and_then(|copy| check_in_full(&copy, &source));
    if copied.is_err() {
        fs::remove_file(target).ok();
    }
    copied
}

fn copy(db: &Connection, target: &Path) -> Result<Connection, DatabaseError> {
    /// One step is one read transaction, which sees one moment and holds up no writer.
    const EVERY_PAGE: i32 = -1;

    let failed = |cause| DatabaseError::sqlite(target, &cause);
    let mut copy = Connection::open(target).map_err(failed)?;
    let step = Backup::new(db, &mut copy).and_then(|backup| backup.step(EVERY_PAGE)).map_err(failed)?;
    if step != StepResult::Done {
        return Err(DatabaseError::io(target, io::Error::other("the database is locked; try again")));
    }
    // Without a log beside it, the copy is one file that also opens on read-only media.
    copy.pragma_update(None, "journal_mode", "DELETE").map_err(failed)?;
    Ok(copy)
}
