//! Opens the database, or refuses it and leaves it as it was.

use std::{fs, path::Path};

use rusqlite::{Connection, OpenFlags, config::DbConfig};

use super::{
    error::DatabaseError,
    files::{self, DATABASE_FILE, FolderLock, create_private},
    schema,
};
use crate::store::migrations::FORMAT;

/// A database up to this size is checked page by page at start. A larger one would slow the start,
/// so it is checked at both ends of each table.
const CHECKED_IN_FULL_UP_TO: u64 = 4 << 20;

/// A move touches only the last pages of a few tables, and the system's own cache holds the rest.
const PAGE_CACHE_KIB: i32 = 512;

/// Gives the one connection that writes. It must be closed before the folder's lock is released.
pub fn open(folder: &Path) -> Result<(FolderLock, Connection), DatabaseError> {
    let lock = FolderLock::take(folder)?;
    files::check_before_start(folder, &lock)?;
    let path = folder.join(DATABASE_FILE);
    let failed = |cause| DatabaseError::sqlite(&path, &cause);
    if !path.exists() {
        create_private(&path).map_err(|cause| DatabaseError::io(&path, cause))?;
    }
    let (mut writing, version) = inspect(&path)?;
    writing.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false).map_err(failed)?;
    // macOS needs `fullfsync` for a sync to reach the disk.
    let durable = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;";
    writing.execute_batch(durable).map_err(failed)?;
    schema::migrate(&mut writing, version).map_err(failed)?;
    warm_up(&writing).map_err(failed)?;
    Ok((lock, writing))
}

pub fn open_for_reading(path: &Path) -> rusqlite::Result<Connection> {
    let db = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    warm_up(&db).map(|()| db)
}

/// Makes room to keep every statement prepared, and opens the log, for which no file descriptor may be left later.
fn warm_up(db: &Connection) -> rusqlite::Result<()> {
    db.set_prepared_statement_cache_capacity(128);
    db.pragma_update(None, "cache_size", -PAGE_CACHE_KIB)?;
    db.prepare("SELECT 1 FROM players")?.exists([]).map(drop)
}

/// Connects without writing, also while a server has the database.
pub fn inspect_existing(folder: &Path) -> Result<Connection, DatabaseError> {
    files::refuse_a_log_alone(folder)?;
    let path = folder.join(DATABASE_FILE);
    if path.exists() { Ok(inspect(&path)?.0) } else { Err(DatabaseError::Missing(path)) }
}

/// Connects without writing, and gives the format's version if this build can use the database.
fn inspect(path: &Path) -> Result<(Connection, u64), DatabaseError> {
    let failed = |cause| DatabaseError::sqlite(path, &cause);
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    let db = Connection::open_with_flags(path, flags).map_err(failed)?;
    db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true).map_err(failed)?;
    db.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_FKEY, true).map_err(failed)?;
    let header = "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
                  FROM pragma_application_id, pragma_user_version";
    let (application, version, objects): (i32, u64, usize) =
        db.query_row(header, [], |row| row.try_into()).map_err(failed)?;
    let blank = (application, version, objects) == (0, 0, 0);
    if !blank && application != schema::APPLICATION_ID {
        return Err(DatabaseError::Foreign(path.into()));
    }
    if version > FORMAT {
        return Err(DatabaseError::Newer { path: path.into(), version });
    }
    let size = fs::metadata(path).map_err(|cause| DatabaseError::io(path, cause))?.len();
    if size <= CHECKED_IN_FULL_UP_TO {
        check_in_full(&db, path)?;
    } else {
        check_ends(&db).map_err(failed)?;
    }
    Ok((db, version))
}

pub fn check_in_full(db: &Connection, path: &Path) -> Result<(), DatabaseError> {
    let verdict: String = db
        .query_row("PRAGMA quick_check(1)", [], |row| row.get(0))
        .map_err(|cause| DatabaseError::sqlite(path, &cause))?;
    match verdict.lines().last() {
        Some("ok") | None => Ok(()),
        Some(cause) => Err(DatabaseError::Damaged { path: path.into(), cause: cause.into() }),
    }
}

fn check_ends(db: &Connection) -> rusqlite::Result<()> {
    let mut tables = db.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'")?;
    for table in tables.query_map([], |row| row.get::<_, String>(0))? {
        let table = table?;
        // This reads the table itself, and both ends of its key, which always starts with the first column.
        for order in ["", "ORDER BY 1", "ORDER BY 1 DESC"] {
            db.prepare(&format!("SELECT * FROM \"{table}\" {order} LIMIT 1"))?.exists([])?;
        }
    }
    Ok(())
}
