//! The files in a data folder, and whether they belong together.

use std::{
    fs::{self, File, OpenOptions, TryLockError},
    io::{self, Read},
    path::Path,
};

use tracing::warn;

use super::error::DatabaseError;

pub const DATABASE_FILE: &str = "flipshift.db";
pub const LOG_FILE: &str = "flipshift.db-wal";
const LOG_INDEX_FILE: &str = "flipshift.db-shm";
pub const LOCK_FILE: &str = "flipshift.lock";

/// Keeps other servers out. The system lets go of it if the process is killed.
pub struct FolderLock(File);

impl FolderLock {
    pub fn take(folder: &Path) -> Result<Self, DatabaseError> {
        let unusable = |cause| DatabaseError::io(folder, cause);
        fs::create_dir_all(folder).map_err(unusable)?;
        // The file is not emptied, because on Windows another server's lock also guards the content.
        let file = File::options().write(true).create(true).truncate(false).open(folder.join(LOCK_FILE));
        let file = file.map_err(unusable)?;
        match file.try_lock() {
            Ok(()) => Ok(Self(file)),
            Err(TryLockError::WouldBlock) => Err(DatabaseError::InUse(folder.into())),
            Err(TryLockError::Error(cause)) => Err(unusable(cause)),
        }
    }
}

impl Drop for FolderLock {
    /// Closing the file is not enough: a child process that is being started still shares its lock.
    fn drop(&mut self) {
        self.0.unlock().ok();
    }
}

/// A database holds the seeds of running games, so only its owner may read it.
pub fn create_private(path: &Path) -> io::Result<File> {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create_new(true).open(path)
}

fn size(folder: &Path, name: &str) -> Option<u64> {
    fs::metadata(folder.join(name)).ok().map(|file| file.len())
}

/// Refuses a log that has no database beside it, which SQLite would delete before starting afresh.
pub fn refuse_a_log_alone(folder: &Path) -> Result<(), DatabaseError> {
    match (size(folder, DATABASE_FILE), size(folder, LOG_FILE)) {
        (None | Some(0), Some(_)) => Err(DatabaseError::LogAlone(folder.join(DATABASE_FILE))),
        _ => Ok(()),
    }
}

/// This needs the folder's lock, because closing the database's file would drop the locks of a server in this process.
pub fn check_before_start(folder: &Path, _: &FolderLock) -> Result<(), DatabaseError> {
    /// The byte at this place in the header is 1 in a backup, and 2 in a database that has a log.
    const WRITE_VERSION: usize = 18;

    refuse_a_log_alone(folder)?;
    let (path, mut header) = (folder.join(DATABASE_FILE), [0; WRITE_VERSION + 1]);
    // SQLite has better words for a file that cannot be read.
    File::open(&path).and_then(|mut file| file.read_exact(&mut header)).ok();
    match size(folder, LOG_FILE) {
        // SQLite would lay the old database's pages over the backup's.
        Some(1..) if header[WRITE_VERSION] == 1 => return Err(DatabaseError::LogOfAnother(path)),
        None if size(folder, LOG_INDEX_FILE).is_some() => {
            warn!(
                "the last server did not stop cleanly and {LOG_FILE} is gone, so the latest moves may be lost"
            );
        }
        _ => {}
    }
    Ok(())
}
