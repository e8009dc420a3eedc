//! Transactions on rows that several tabs share.
//!
//! No tab keeps a row between transactions. Each reads the few that it needs, and commits only if no other has
//! committed since, or else is run again. What the backend will not take stays in memory.

mod backend;
mod transaction;

use std::{collections::BTreeSet, sync::Arc};

pub use backend::{Backend, BackendFailed, Changes, Snapshot};
use bytes::Bytes;
use flipshift_host::store::{Result, StoreError, key};
use flipshift_page_messages::{FORMAT, StorageState, StorageTrouble};
use tokio::sync::{Mutex, watch};
pub use transaction::Transaction;

use self::transaction::Fetched;

const FORMAT_KEY: &str = "format";

/// The actions of games, which are kept apart from their records.
pub const ACTIONS: &str = "actions/";

pub struct Storage {
    backend: Arc<dyn Backend>,
    /// A tab's transactions take turns by this lock.
    memory: Mutex<Memory>,
    state: watch::Sender<StorageState>,
}

#[derive(Default)]
struct Memory {
    has_read: bool,
    /// Why this tab does without the backend altogether.
    unusable: Option<StorageTrouble>,
    unsaved: Changes,
    /// What the backend had for each unsaved row. If another tab changes one, none of them can be saved any more.
    earlier: Changes,
}

impl Storage {
    pub fn new(backend: Arc<dyn Backend>) -> Self {
        Self { backend, memory: Mutex::default(), state: watch::Sender::default() }
    }

    pub fn state(&self) -> watch::Receiver<StorageState> {
        self.state.subscribe()
    }

    /// Runs `job` as often as it takes, so it must change nothing but its rows.
    pub async fn transact<T: Send>(
        &self,
        mut job: impl FnMut(&mut Transaction) -> Result<T> + Send,
    ) -> Result<T> {
        let (mut memory, mut fetched) = (self.memory.lock().await, Fetched::default());
        loop {
            let mut transaction = Transaction::new(&fetched, &memory.unsaved);
            let result = job(&mut transaction);
            let Transaction { missing, changes, uses_unsaved, .. } = transaction;
            if !missing.is_empty() || !fetched.covers(FORMAT_KEY) {
                self.fetch(&mut memory, &mut fetched, missing).await?;
                continue;
            }
            let value = result?;
            if changes.is_empty() || self.keep(&mut memory, fetched.revision, changes, uses_unsaved).await {
                return Ok(value);
            }
            fetched = Fetched::default();
        }
    }

    /// Tries again to store what is only in memory.
    pub async fn flush(&self) {
        let (memory, mut fetched) = (&mut *self.memory.lock().await, Fetched::default());
        if memory.unusable.is_some() || memory.unsaved.is_empty() {
            return;
        }
        let keys = memory.unsaved.keys().cloned().collect();
        if self.fetch(memory, &mut fetched, keys).await.is_ok()
            && memory
                .unsaved
                .keys()
                .all(|key| memory.earlier.get(key) == Some(&fetched.rows.get(key).cloned()))
            && let Ok(true) = self.commit(fetched.revision, memory.unsaved.clone()).await
        {
            (memory.unsaved, memory.earlier) = Default::default();
            self.tell(memory);
        }
    }

    async fn fetch(&self, memory: &mut Memory, fetched: &mut Fetched, keys: BTreeSet<String>) -> Result<()> {
        let keys: Vec<String> = keys.into_iter().chain([FORMAT_KEY.into()]).collect();
        let read = match memory.unusable {
            Some(_) => Ok(Snapshot::default()),
            None => self.read(keys.clone()).await,
        };
        let snapshot = match read {
            Ok(snapshot) => snapshot,
            Err(trouble) if memory.has_read => return Err(StoreError::Failed(format!("{trouble:?}"))),
            Err(trouble) => {
                memory.unusable = Some(trouble);
                self.tell(memory);
                Snapshot::default()
            }
        };
        memory.has_read = true;
        fetched.add(keys, snapshot);
        Ok(())
    }

    async fn read(&self, keys: Vec<String>) -> Result<Snapshot, StorageTrouble> {
        let snapshot = self.backend.read(keys).await.map_err(|BackendFailed| StorageTrouble::Forbidden)?;
        let is_newer = snapshot.rows.iter().any(|(key, row)| key == FORMAT_KEY && *row != FORMAT.to_string());
        if is_newer { Err(StorageTrouble::Newer) } else { Ok(snapshot) }
    }

    async fn commit(&self, revision: u64, mut changes: Changes) -> Result<bool, BackendFailed> {
        changes.insert(FORMAT_KEY.into(), Some(Bytes::from(FORMAT.to_string())));
        self.backend.commit(revision, changes).await
    }

    /// Stores the changes, or else keeps them in memory. Says no if another tab has committed first.
    async fn keep(&self, memory: &mut Memory, revision: u64, changes: Changes, uses_unsaved: bool) -> bool {
        if memory.unusable.is_none() {
            if !uses_unsaved && let Ok(is_first) = self.commit(revision, changes.clone()).await {
                return is_first;
            }
            let is_new = |key: &&String| !memory.unsaved.contains_key(*key);
            let (keys, mut now) =
                (BTreeSet::from_iter(changes.keys().filter(is_new).cloned()), Fetched::default());
            if self.fetch(memory, &mut now, keys.clone()).await.is_ok() {
                if now.revision != revision {
                    return false;
                }
                memory.earlier.extend(keys.into_iter().map(|key| (key.clone(), now.rows.remove(&key))));
            }
        }
        memory.unsaved.extend(changes);
        self.tell(memory);
        true
    }

    fn tell(&self, Memory { unusable, unsaved, .. }: &Memory) {
        let count = |tables: &[&str]| {
            let kept = unsaved.iter().filter(|(_, row)| row.is_some());
            let rests = kept.filter_map(|(key, _)| tables.iter().find_map(|table| key.strip_prefix(table)));
            BTreeSet::from_iter(rests.filter_map(|rest| rest.split('/').next())).len()
        };
        let new = StorageState {
            trouble: unusable.or((!unsaved.is_empty()).then_some(StorageTrouble::Full)),
            unsaved_games: count(&[key::GAMES, ACTIONS]),
            unsaved_decks: count(&[key::DECKS]),
        };
        self.state.send_if_modified(|state| std::mem::replace(state, new) != new);
    }
}
