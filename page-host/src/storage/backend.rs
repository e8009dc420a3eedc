//! What is needed of a store of keys and values, such as IndexedDB.

use std::collections::BTreeMap;

use async_trait::async_trait;
use bytes::Bytes;

/// The new value of each key. `None` deletes it.
pub type Changes = BTreeMap<String, Option<Bytes>>;

/// Rows as they were at one moment.
#[derive(Default)]
pub struct Snapshot {
    /// How many commits there had been.
    pub revision: u64,
    pub rows: Vec<(String, Bytes)>,
}

pub struct BackendFailed;

/// Several tabs share one, and have no lock.
#[async_trait]
pub trait Backend: Send + Sync {
    /// A key that ends in a slash stands for all that begin with it.
    async fn read(&self, keys: Vec<String>) -> Result<Snapshot, BackendFailed>;

    /// Makes all the changes, and answers once a power cut could not undo them. Makes none, and says no, if there
    /// has been a commit since `revision`.
    async fn commit(&self, revision: u64, changes: Changes) -> Result<bool, BackendFailed>;
}
