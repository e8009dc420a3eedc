//! Whether a store's writes are failing.

use std::sync::{Arc, Mutex};

use flipshift_host::{lock, store::StoreError};
use tracing::{error, info};

#[derive(Clone, Default)]
pub struct WriteHealth(Arc<Mutex<Option<StoreError>>>);

impl WriteHealth {
    pub fn failure(&self) -> Option<StoreError> {
        lock(&self.0).clone()
    }

    /// Records how a write went, and logs when writes start to fail and when they recover.
    pub fn note<T>(&self, written: &Result<T, StoreError>) {
        let mut failure = lock(&self.0);
        match written {
            Ok(_) if failure.take().is_some() => info!("the database takes writes again"),
            Err(cause @ StoreError::Failed(_)) if failure.replace(cause.clone()).is_none() => {
                error!(%cause, "the database refuses writes; games are paused until it takes them again");
            }
            _ => {}
        }
    }
}
