//! A store in memory that has just the rows which one call needs.

use std::collections::HashSet;

use flipshift_host::store::{MemoryStore, Result, key};
use futures_util::FutureExt;

use super::keys;
use crate::storage::Transaction;

pub struct View<'a, 'b> {
    pub rows: &'a mut Transaction<'b>,
    memory: MemoryStore,
    loaded: HashSet<String>,
    damage: Result<()>,
}

/// Gives the answer of a store in memory, which never waits.
pub fn ready<T>(answer: impl Future<Output = T>) -> T {
    answer.now_or_never().expect("a store in memory answers at once")
}

impl<'a, 'b> View<'a, 'b> {
    pub fn new(rows: &'a mut Transaction<'b>, now: i64) -> Self {
        let memory = MemoryStore::new(move || now);
        let mut view = Self { rows, memory, loaded: HashSet::new(), damage: Ok(()) };
        view.load(key::PEOPLE);
        view
    }

    /// Follows a key of the index. A list leaves a damaged row out, so that one such row costs only itself.
    pub fn load(&mut self, wanted: &str) -> &mut Self {
        for (key, row) in self.rows.rows(wanted) {
            if key.starts_with(key::INDEX) {
                let damage = self.damage.clone();
                self.load(&String::from_utf8_lossy(&row));
                if wanted.ends_with('/') {
                    self.damage = damage;
                }
            } else if self.loaded.insert(key.clone())
                && let Err(damaged) = self.memory.load_row(&key, &row)
                && key == wanted
            {
                self.damage = Err(damaged);
            }
        }
        self
    }

    pub fn load_all(&mut self, keys: impl IntoIterator<Item = impl AsRef<str>>) -> &mut Self {
        keys.into_iter().fold(self, |view, key| view.load(key.as_ref()))
    }

    /// All but the actions of games and the bytes of pictures and clips.
    pub fn load_everything(&mut self) -> &mut Self {
        self.load_all([key::ROOMS, key::GAMES, key::HISTORIES, key::DECKS, key::CHALLENGES])
    }

    /// Gives the store to read from.
    pub fn memory(&self) -> Result<&MemoryStore> {
        self.rows.require_rows().and(self.damage.clone()).map(|()| &self.memory)
    }

    /// Writes the rows that `change` changes.
    pub fn change<T>(&mut self, change: impl FnOnce(&MemoryStore) -> Result<T>) -> Result<T> {
        let mut before = self.memory()?.rows();
        let answer = change(&self.memory)?;
        for (key, row) in self.memory.rows() {
            if before.remove(&key).as_ref() != Some(&row) {
                self.loaded.insert(key.clone());
                self.rows.put(key, row);
            }
        }
        for key in before.into_keys() {
            keys::belonging_to(&key).iter().chain([&key]).for_each(|key| self.rows.remove(key));
        }
        Ok(answer)
    }
}
