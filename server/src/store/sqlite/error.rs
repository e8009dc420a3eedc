//! Why a database cannot be opened or copied.

use std::{
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
};

use rusqlite::ErrorCode;

use crate::store::migrations::FORMAT;

/// A test write has this many bytes, which is more than SQLite needs to start.
const BYTES_TRIED: usize = 256 << 10;

#[derive(Debug, thiserror::Error)]
pub enum DatabaseError {
    #[error("another Flipshift server is using {0}; stop it, or choose another data folder")]
    InUse(PathBuf),
    #[error(
        "{path} was written by a newer Flipshift (format {version}; this one reads up to {FORMAT}); upgrade to open it"
    )]
    Newer { path: PathBuf, version: u64 },
    #[error("{path} is damaged ({cause}) and was left untouched; restore a backup, or move it away")]
    Damaged { path: PathBuf, cause: String },
    #[error(
        "{0} is not a Flipshift database and was left untouched; move it away, or choose another data folder"
    )]
    Foreign(PathBuf),
    #[error(
        "{0} is missing or empty beside its -wal file, and both were left untouched; put the database back, or move the -wal file away to start afresh"
    )]
    LogAlone(PathBuf),
    #[error(
        "{0} is a backup, beside the -wal file of another database, and both were left untouched; move the -wal and -shm files away"
    )]
    LogOfAnother(PathBuf),
    #[error("there is no space left to write {path} ({cause}); free some on its disk")]
    NoSpace { path: PathBuf, cause: String },
    #[error("there is no database at {0}")]
    Missing(PathBuf),
    #[error("{0} already exists; a backup never overwrites a file")]
    Exists(PathBuf),
    #[error("cannot use {path}: {cause}")]
    Unusable { path: PathBuf, cause: String },
}

impl DatabaseError {
    pub(super) fn io(path: &Path, cause: io::Error) -> Self {
        let (path, kind, cause) = (path.into(), cause.kind(), cause.to_string());
        match kind {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => {
                Self::NoSpace { path, cause }
            }
            _ => Self::Unusable { path, cause },
        }
    }

    pub(super) fn sqlite(path: &Path, cause: &rusqlite::Error) -> Self {
        let (code, cause) = (cause.sqlite_error_code(), cause.to_string());
        match code {
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => {
                Self::Damaged { path: path.into(), cause }
            }
            Some(ErrorCode::DiskFull) => Self::NoSpace { path: path.into(), cause },
            // SQLite does not pass on what the system said, so the system is asked again.
            Some(ErrorCode::SystemIoFailure | ErrorCode::CannotOpen | ErrorCode::ReadOnly)
                if let Err(refusal) = try_writing_beside(path) =>
            {
                Self::io(path, refusal)
            }
            _ => Self::Unusable { path: path.into(), cause },
        }
    }
}

fn try_writing_beside(path: &Path) -> io::Result<()> {
    let mut file = tempfile::tempfile_in(std::path::absolute(path)?.with_file_name(""))?;
    file.write_all(&vec![1; BYTES_TRIED])?;
    file.sync_all()
}
