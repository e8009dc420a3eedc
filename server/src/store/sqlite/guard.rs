//! Notices when a file is taken from under a running server. SQLite would go on writing to it, and
//! confirm moves that no later start could find.

use std::{
    fs::{self, Metadata},
    mem,
    path::{Path, PathBuf},
    time::Duration,
};

use rusqlite::Connection;
use tracing::warn;

use super::{
    backup,
    columns::now,
    files::{Claim, DATABASE_FILE, LOCK_FILE, LOG_FILE},
};
use crate::store::StoreError;

pub struct Guard {
    folder: PathBuf,
    claim: Claim,
    seen: Sighting,
    /// Once set, nothing more is written until a restart.
    loss: Option<Loss>,
    was_visited: bool,
}

#[derive(Clone, Copy)]
struct Sighting {
    database: Option<Seen>,
    log: Option<Seen>,
    lock: Option<Seen>,
    /// Changes when another program writes through SQLite, which may rightly shorten the files.
    data_version: Option<i64>,
}

#[derive(Clone, Copy)]
struct Seen {
    identity: (u64, u64),
    size: u64,
}

enum Loss {
    /// The open files still hold every move, and these are not yet safe elsewhere.
    Unsaved(&'static str),
    Settled(String),
}

impl Guard {
    /// `folder` is absolute.
    pub fn new(folder: PathBuf, claim: Claim, db: &Connection) -> Self {
        Self { seen: Sighting::of(&folder, db), folder, claim, loss: None, was_visited: false }
    }

    /// Succeeds if what `db` has committed is in the files that the next start will open.
    pub fn check(&mut self, db: &Connection) -> Result<(), StoreError> {
        if self.loss.is_none() {
            self.loss = self.look(db);
        }
        let said = match &self.loss {
            None => return Ok(()),
            Some(Loss::Settled(said)) => said.clone(),
            Some(Loss::Unsaved(name)) => match self.save(db) {
                Ok(way_out) => {
                    let said = format!("{name} was deleted or replaced under the running server; {way_out}");
                    warn!("{said}");
                    self.loss = Some(Loss::Settled(said.clone()));
                    said
                }
                Err(cause) => format!(
                    "{name} was deleted or replaced under the running server, which still tries to save \
                     what it held ({cause})"
                ),
            },
        };
        Err(StoreError::Failed(said))
    }

    /// Whether closing may fold the log into the database, and delete it.
    pub fn is_intact(&self) -> bool {
        self.loss.is_none()
    }

    /// Whether another program has written to the database since this was last asked.
    pub fn was_visited(&mut self) -> bool {
        mem::take(&mut self.was_visited)
    }

    /// Folds the log into the database and empties it, unless that would mean waiting for a reader.
    pub fn empty_log(&mut self, db: &Connection) -> rusqlite::Result<bool> {
        if self.check(db).is_err() {
            return Ok(false);
        }
        let patience_ms: u64 = db.pragma_query_value(None, "busy_timeout", |row| row.get(0))?;
        db.busy_timeout(Duration::ZERO)?;
        let was_busy = db.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get::<_, bool>(0));
        self.seen.log.iter_mut().for_each(|log| log.size = 0);
        db.busy_timeout(Duration::from_millis(patience_ms))?;
        Ok(!was_busy?)
    }

    fn look(&mut self, db: &Connection) -> Option<Loss> {
        let (before, now) = (self.seen, Sighting::of(&self.folder, db));
        let files = [(DATABASE_FILE, before.database, now.database), (LOG_FILE, before.log, now.log)];
        if let Some((name, ..)) = files.iter().find(|(_, before, now)| !is_same(*before, *now)) {
            return Some(Loss::Unsaved(name));
        }
        let size = |file: &Option<Seen>| file.map(|file| file.size);
        let unexplained = now.data_version.is_none() || now.data_version == before.data_version;
        if let Some((name, ..)) =
            files.iter().find(|(_, before, now)| unexplained && size(now) < size(before))
        {
            let said =
                format!("{name} was cut short under the running server; stop it, and restore a backup");
            return Some(Loss::Settled(said));
        }
        self.was_visited |= !unexplained;
        self.seen = now;
        if !is_same(before.lock, now.lock) {
            match Claim::take(&self.folder) {
                Ok(claim) => (self.claim, self.seen.lock) = (claim, see(&self.folder, LOCK_FILE)),
                Err(cause) => return Some(Loss::Settled(format!("{LOCK_FILE} was deleted, and {cause}"))),
            }
            warn!("{LOCK_FILE} was deleted, and has been made again");
        }
        None
    }

    /// Gives what the operator should do.
    fn save(&self, db: &Connection) -> Result<String, Box<dyn std::error::Error>> {
        // This also empties the log, so that no other database is ever opened with it.
        let fold = || match db.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0)) {
            Ok(false) => Ok(()),
            Ok(true) => Err("another program is reading the database".to_owned()),
            Err(cause) => Err(cause.to_string()),
        };
        if is_same(self.seen.database, see(&self.folder, DATABASE_FILE)) {
            fold()?;
            return Ok(format!("every move is now in {DATABASE_FILE}, so restart the server"));
        }
        let name = format!("rescued-{}.db", now() / 1000);
        fold()?;
        fs::create_dir_all(&self.folder)?;
        backup::copy(db, &self.folder.join(DATABASE_FILE), &self.folder.join(&name))?;
        Ok(format!(
            "every move is now in {name} in the data folder, so stop the server and restore that backup"
        ))
    }
}

impl Sighting {
    fn of(folder: &Path, db: &Connection) -> Self {
        let [database, log, lock] = [DATABASE_FILE, LOG_FILE, LOCK_FILE].map(|name| see(folder, name));
        let version = db.prepare_cached("PRAGMA data_version");
        let data_version = version.and_then(|mut query| query.query_row([], |row| row.get(0))).ok();
        Self { database, log, lock, data_version }
    }
}

/// Without opening it, because closing a file drops every lock that this process has on it.
fn see(folder: &Path, name: &str) -> Option<Seen> {
    fs::metadata(folder.join(name)).ok().map(|file| Seen { identity: identity(&file), size: file.len() })
}

fn is_same(before: Option<Seen>, now: Option<Seen>) -> bool {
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
