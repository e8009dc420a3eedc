//! Notices when a file is taken from under a running server. SQLite would go on writing to it, and
//! confirm moves that no later start could find.

use std::{
    fs::{self, Metadata},
    mem,
    path::{Path, PathBuf},
    time::{Duration, SystemTime},
};

use flipshift_host::store::StoreError;
use rusqlite::Connection;
use tracing::warn;

use super::{
    backup,
    files::{DATABASE_FILE, FolderLock, LOCK_FILE, LOG_FILE},
};

pub struct FileWatch {
    folder: PathBuf,
    folder_lock: FolderLock,
    seen: FolderState,
    /// Once set, nothing more is written until a restart.
    loss: Option<Loss>,
    outside_write: bool,
}

#[derive(Clone, Copy)]
struct FolderState {
    database: Option<FileState>,
    log: Option<FileState>,
    lock: Option<FileState>,
    /// Changes when another program writes through SQLite, which may rightly shorten the files.
    data_version: Option<i64>,
}

#[derive(Clone, Copy)]
struct FileState {
    identity: (u64, u64),
    size: u64,
}

enum Loss {
    /// The open files still hold every move, and these are not yet safe elsewhere.
    Unsaved(&'static str),
    /// Nothing more can be done. This is what the operator is told.
    Final(String),
}

impl FileWatch {
    /// `folder` must be an absolute path.
    pub fn new(folder: PathBuf, folder_lock: FolderLock, db: &Connection) -> Self {
        Self { seen: FolderState::of(&folder, db), folder, folder_lock, loss: None, outside_write: false }
    }

    /// Succeeds if what `db` has committed is in the files that the next start will open.
    pub fn check(&mut self, db: &Connection) -> Result<(), StoreError> {
        if self.loss.is_none() {
            self.loss = self.find_loss(db);
        }
        let message = match &self.loss {
            None => return Ok(()),
            Some(Loss::Final(message)) => message.clone(),
            Some(Loss::Unsaved(name)) => match self.rescue(db) {
                Ok(advice) => {
                    let message =
                        format!("{name} was deleted or replaced under the running server; {advice}");
                    warn!("{message}");
                    self.loss = Some(Loss::Final(message.clone()));
                    message
                }
                Err(cause) => format!(
                    "{name} was deleted or replaced under the running server, which still tries to save \
                     what it held ({cause})"
                ),
            },
        };
        Err(StoreError::Failed(message))
    }

    /// Says whether closing may checkpoint the log and delete it.
    pub fn is_intact(&self) -> bool {
        self.loss.is_none()
    }

    /// Says whether another program has written to the database since this was last asked.
    pub fn take_outside_write(&mut self) -> bool {
        mem::take(&mut self.outside_write)
    }

    /// Checkpoints the log and empties it, unless that would mean waiting for a reader.
    pub fn empty_log(&mut self, db: &Connection) -> rusqlite::Result<bool> {
        if self.check(db).is_err() {
            return Ok(false);
        }
        let timeout_ms: u64 = db.pragma_query_value(None, "busy_timeout", |row| row.get(0))?;
        db.busy_timeout(Duration::ZERO)?;
        let was_busy = db.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get::<_, bool>(0));
        self.seen.log.iter_mut().for_each(|log| log.size = 0);
        db.busy_timeout(Duration::from_millis(timeout_ms))?;
        Ok(!was_busy?)
    }

    fn find_loss(&mut self, db: &Connection) -> Option<Loss> {
        let (before, now) = (self.seen, FolderState::of(&self.folder, db));
        let files = [(DATABASE_FILE, before.database, now.database), (LOG_FILE, before.log, now.log)];
        if let Some((name, ..)) = files.iter().find(|(_, before, now)| !is_same(*before, *now)) {
            return Some(Loss::Unsaved(name));
        }
        let size = |file: &Option<FileState>| file.map(|file| file.size);
        let unexplained = now.data_version.is_none() || now.data_version == before.data_version;
        if let Some((name, ..)) =
            files.iter().find(|(_, before, now)| unexplained && size(now) < size(before))
        {
            let message =
                format!("{name} was cut short under the running server; stop it, and restore a backup");
            return Some(Loss::Final(message));
        }
        self.outside_write |= !unexplained;
        self.seen = now;
        if !is_same(before.lock, now.lock) {
            match FolderLock::take(&self.folder) {
                Ok(folder_lock) => {
                    (self.folder_lock, self.seen.lock) = (folder_lock, stat(&self.folder, LOCK_FILE))
                }
                Err(cause) => return Some(Loss::Final(format!("{LOCK_FILE} was deleted, and {cause}"))),
            }
            warn!("{LOCK_FILE} was deleted, and has been made again");
        }
        None
    }

    /// Saves every move from the open files, and says what the operator should do.
    fn rescue(&self, db: &Connection) -> Result<String, Box<dyn std::error::Error>> {
        // This also empties the log, so that no other database is ever opened with it.
        let checkpoint = || match db.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0)) {
            Ok(false) => Ok(()),
            Ok(true) => Err("another program is reading the database".to_owned()),
            Err(cause) => Err(cause.to_string()),
        };
        if is_same(self.seen.database, stat(&self.folder, DATABASE_FILE)) {
            checkpoint()?;
            return Ok(format!("every move is now in {DATABASE_FILE}, so restart the server"));
        }
        let name = format!("rescued-{}.db", SystemTime::UNIX_EPOCH.elapsed()?.as_secs());
        checkpoint()?;
        fs::create_dir_all(&self.folder)?;
        backup::copy(db, &self.folder.join(DATABASE_FILE), &self.folder.join(&name))?;
        Ok(format!(
            "every move is now in {name} in the data folder, so stop the server and restore that backup"
        ))
    }
}

impl FolderState {
    fn of(folder: &Path, db: &Connection) -> Self {
        let [database, log, lock] = [DATABASE_FILE, LOG_FILE, LOCK_FILE].map(|name| stat(folder, name));
        let version = db.prepare_cached("PRAGMA data_version");
        let data_version = version.and_then(|mut query| query.query_row([], |row| row.get(0))).ok();
        Self { database, log, lock, data_version }
    }
}

/// Does not open the file, because closing a file drops every lock that this process has on it.
fn stat(folder: &Path, name: &str) -> Option<FileState> {
    fs::metadata(folder.join(name)).ok().map(|file| FileState { identity: identity(&file), size: file.len() })
}

fn is_same(before: Option<FileState>, now: Option<FileState>) -> bool {
    before.map(|file| file.identity) == now.map(|file| file.identity)
}

#[cfg(unix)]
fn identity(file: &Metadata) -> (u64, u64) {
    use std::os::unix::fs::MetadataExt;

    (file.dev(), file.ino())
}

/// Windows lets nobody delete or replace a file that SQLite has open.
#[cfg(not(unix))]
fn identity(_: &Metadata) -> (u64, u64) {
    (0, 0)
}
