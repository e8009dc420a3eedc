//! Whether a store's writes are failing.

use std::sync::{Arc, Mutex};

use tracing::{error, info};

use super::StoreError;
use crate::lock;

#[derive(Clone, Default)]
pub struct Trouble(Arc<Mutex<Option<StoreError>>>);

impl Trouble {
    pub fn get(&self) -> Option<StoreError> {
        lock(&self.0).clone()
    }

    /// Takes in how a write went, and logs when trouble starts and when it ends.
    pub fn note<T>(&self, written: &Result<T, StoreError>) {
        let mut trouble = lock(&self.0);
        match written {
            Ok(_) if trouble.take().is_some() => info!("the database takes writes again"),
            Err(cause @ StoreError::Failed(_)) if trouble.replace(cause.clone()).is_none() => {
                error!(%cause, "the database refuses writes; games are paused until it takes them again");
            }
            _ => {}
        }
    }
}
