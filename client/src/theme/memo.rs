//! A bounded cache for measurements that each frame would otherwise repeat.

use std::{collections::HashMap, hash::Hash, sync::Mutex};

use crate::platform::lock;

/// The cache is cleared beyond this size, which is far more than a screen needs.
const MAX_KEPT: usize = 8192;

pub struct Memo<K, V>(Mutex<Option<HashMap<K, V>>>);

impl<K: Eq + Hash, V: Clone> Memo<K, V> {
    pub const fn new() -> Self {
        Self(Mutex::new(None))
    }

    /// `find` must not use this same memo, or it deadlocks.
    pub fn get(&self, key: K, find: impl FnOnce() -> V) -> V {
        let mut known = lock(&self.0);
        known.take_if(|known| known.len() > MAX_KEPT);
        known.get_or_insert_default().entry(key).or_insert_with(find).clone()
    }
}
