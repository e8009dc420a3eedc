//! Work that is too long for the async threads.

use std::{num::NonZero, sync::Arc, thread::available_parallelism};

use tokio::{
    sync::Semaphore,
    task::{JoinError, spawn_blocking},
};

/// Runs jobs in the order that they came, on half of the cores at most.
#[derive(Clone)]
pub struct Workers(Arc<Semaphore>);

impl Workers {
    pub fn new() -> Self {
        let cores = available_parallelism().map_or(1, NonZero::get);
        Self(Arc::new(Semaphore::new((cores / 2).max(1))))
    }

    /// Fails if the job panics.
    pub async fn run<T: Send + 'static>(
        self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, JoinError> {
        // The job holds the permit, because it runs on if its caller stops waiting.
        let permit = self.0.acquire_owned().await;
        spawn_blocking(move || {
            let _permit = permit;
            job()
        })
        .await
    }
}
