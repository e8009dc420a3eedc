//! One try at reading and changing rows. It never waits: it notes the rows that it lacks, and is run again with them.

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::Bound,
};

use bytes::Bytes;
use flipshift_host::store::{Result, StoreError};
use serde::{Serialize, de::DeserializeOwned};

use super::backend::{Changes, Snapshot};

/// What has been read of one revision.
#[derive(Default)]
pub struct Fetched {
    pub revision: u64,
    asked: BTreeSet<String>,
    pub rows: BTreeMap<String, Bytes>,
}

impl Fetched {
    /// Forgets what it had of another revision.
    pub fn add(&mut self, asked: Vec<String>, snapshot: Snapshot) {
        if snapshot.revision != self.revision {
            *self = Self { revision: snapshot.revision, ..Self::default() };
        }
        self.asked.extend(asked);
        self.rows.extend(snapshot.rows);
    }

    pub fn covers(&self, key: &str) -> bool {
        self.asked.contains(key) || key.match_indices('/').any(|(end, _)| self.asked.contains(&key[..=end]))
    }
}

pub struct Transaction<'a> {
    fetched: &'a Fetched,
    unsaved: &'a Changes,
    pub(super) missing: BTreeSet<String>,
    pub(super) changes: Changes,
    /// It builds on a change that is only in memory, so it cannot be stored without that.
    pub(super) uses_unsaved: bool,
}

impl<'a> Transaction<'a> {
    pub(super) fn new(fetched: &'a Fetched, unsaved: &'a Changes) -> Self {
        Self { fetched, unsaved, missing: BTreeSet::new(), changes: Changes::new(), uses_unsaved: false }
    }

    /// Gives the row of a key, or all rows that begin with a key that ends in a slash.
    pub fn rows(&mut self, key: &str) -> Vec<(String, Bytes)> {
        if !self.fetched.covers(key) {
            self.missing.insert(key.into());
        }
        let mut rows: Changes = under(&self.fetched.rows, key).map(|(key, row)| (key, Some(row))).collect();
        self.uses_unsaved |= under(self.unsaved, key).next().is_some();
        rows.extend(under(self.unsaved, key).chain(under(&self.changes, key)));
        rows.into_iter().filter_map(|(key, row)| Some((key, row?))).collect()
    }

    pub fn get(&mut self, key: &str) -> Option<Bytes> {
        self.rows(key).pop().map(|(_, row)| row)
    }

    pub fn parse<T: DeserializeOwned>(&mut self, key: &str) -> Result<Option<T>> {
        self.get(key).map(|json| serde_json::from_slice(&json).map_err(|_| StoreError::Damaged)).transpose()
    }

    /// Ends this try early if it lacks a row. Whatever such a try gives is dropped.
    pub fn require_rows(&self) -> Result<()> {
        if self.missing.is_empty() { Ok(()) } else { Err(StoreError::Conflict) }
    }

    pub fn put(&mut self, key: String, row: impl Into<Bytes>) {
        self.set(key, Some(row.into()));
    }

    pub fn put_json(&mut self, key: String, row: &impl Serialize) {
        self.put(key, serde_json::to_vec(row).expect("its keys are strings"));
    }

    pub fn remove(&mut self, key: &str) {
        if key.ends_with('/') {
            self.rows(key).into_iter().for_each(|(key, _)| self.set(key, None));
        } else {
            self.set(key.into(), None);
        }
    }

    fn set(&mut self, key: String, row: Option<Bytes>) {
        self.uses_unsaved |= self.unsaved.contains_key(&key);
        self.changes.insert(key, row);
    }
}

fn under<T: Clone>(rows: &BTreeMap<String, T>, key: &str) -> impl Iterator<Item = (String, T)> {
    let matches = move |it: &str| it == key || key.ends_with('/') && it.starts_with(key);
    let from_key = rows.range::<str, _>((Bound::Included(key), Bound::Unbounded));
    from_key.take_while(move |(it, _)| matches(it)).map(|(key, row)| (key.clone(), row.clone()))
}
