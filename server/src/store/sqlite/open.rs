//! Opens the database, or refuses it and leaves it as it was.

use std::{
    fs::{self, File, OpenOptions, TryLockError},
    io,
    path::{Path, PathBuf},
};

use rusqlite::{Connection, ErrorCode, OpenFlags, config::DbConfig};

use super::{journal::Journal, schema};

pub const DATABASE_FILE: &str = "flipshift.db";
const LOCK_FILE: &str = "flipshift.lock";

/// A database up to this size is checked page by page at start. A larger one would slow the start,
/// so it is checked at both ends of each table.
const CHECKED_IN_FULL_UP_TO: u64 = 4 << 20;

/// Why a database cannot be opened or copied.
#[derive(Debug, thiserror::Error)]
pub enum DatabaseError {
    #[error("another Flipshift server is using {0}; stop it, or choose another data folder")]
    InUse(PathBuf),
    #[error(
        "{path} was written by a newer Flipshift (format {version}; this one reads up to {}); upgrade to open it",
        schema::VERSION
    )]
    Newer { path: PathBuf, version: usize },
    #[error("{path} is damaged ({cause}) and was left untouched; restore a backup, or move it away")]
    Damaged { path: PathBuf, cause: String },
    #[error(
        "{0} is not a Flipshift database and was left untouched; move it away, or choose another data folder"
    )]
    Foreign(PathBuf),
    #[error("there is no database at {0}")]
    Missing(PathBuf),
    #[error("{0} already exists; a backup never overwrites a file")]
    Exists(PathBuf),
    #[error("cannot use {path}: {cause}")]
    Unusable { path: PathBuf, cause: String },
}

impl DatabaseError {
    pub(super) fn io(path: &Path, cause: io::Error) -> Self {
        Self::Unusable { path: path.into(), cause: cause.to_string() }
    }

    pub(super) fn sqlite(path: &Path, cause: &rusqlite::Error) -> Self {
        let (path, code, cause) = (path.into(), cause.sqlite_error_code(), cause.to_string());
        match code {
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => Self::Damaged { path, cause },
            _ => Self::Unusable { path, cause },
        }
    }
}

pub struct Opened {
    pub writing: Connection,
    pub reading: Connection,
    pub journal: Journal,
    /// Keeps other servers out while it is open. The system lets go of it if we are killed.
    pub claim: File,
}

pub fn open(folder: &Path) -> Result<Opened, DatabaseError> {
    let claim = claim(folder)?;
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
    let reading = Connection::open_with_flags(&path, OpenFlags::SQLITE_OPEN_READ_ONLY).map_err(failed)?;
    // The first read opens the log, and later there may be no file descriptor left for that.
    let journal = Journal::read(&reading).map_err(failed)?;
    Ok(Opened { writing, reading, journal, claim })
}

fn claim(folder: &Path) -> Result<File, DatabaseError> {
    let unusable = |cause| DatabaseError::io(folder, cause);
    fs::create_dir_all(folder).map_err(unusable)?;
    let file = File::create(folder.join(LOCK_FILE)).map_err(unusable)?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(DatabaseError::InUse(folder.into())),
        Err(TryLockError::Error(cause)) => Err(unusable(cause)),
    }
}

/// A database holds the seeds of running games, so only its owner may read it.
pub fn create_private(path: &Path) -> io::Result<File> {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create_new(true).open(path)
}

/// Connects without writing, also while a server has the database.
pub fn inspect_existing(folder: &Path) -> Result<Connection, DatabaseError> {
    let path = folder.join(DATABASE_FILE);
    if path.exists() { Ok(inspect(&path)?.0) } else { Err(DatabaseError::Missing(path)) }
}

/// Connects without writing, and gives the format's version if this build can use the database.
fn inspect(path: &Path) -> Result<(Connection, usize), DatabaseError> {
    let failed = |cause| DatabaseError::sqlite(path, &cause);
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    let db = Connection::open_with_flags(path, flags).map_err(failed)?;
    db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true).map_err(failed)?;
    let header = "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
                  FROM pragma_application_id, pragma_user_version";
    let (application, version, objects): (i32, usize, usize) =
        db.query_row(header, [], |row| row.try_into()).map_err(failed)?;
    let blank = (application, version, objects) == (0, 0, 0);
    if !blank && application != schema::APPLICATION_ID {
        return Err(DatabaseError::Foreign(path.into()));
    }
    if version > schema::VERSION {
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
        // The table itself, and both ends of its key, which always starts with the first column.
        for order in ["", "ORDER BY 1", "ORDER BY 1 DESC"] {
            db.prepare(&format!("SELECT * FROM \"{table}\" {order} LIMIT 1"))?.exists([])?;
        }
    }
    Ok(())
}
