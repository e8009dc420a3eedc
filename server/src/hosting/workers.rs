//! Work that is too long for the async threads.

use std::{num::NonZero, sync::Arc, thread::available_parallelism};

use tokio::{
    sync::{OwnedSemaphorePermit, Semaphore},
    task::{JoinError, spawn_blocking},
};

use crate::store::{Pending, StoreError, USUAL_ACTIONS};

/// Runs jobs in the order that they came, on half of the cores at most.
#[derive(Clone)]
pub struct Workers(Arc<Semaphore>);

/// A worker who is free. What a job needs is loaded only now, so that waiting takes no memory.
pub struct Worker(Arc<OwnedSemaphorePermit>);

/// Workers for playing stored games again, apart by length, so that a usual game waits for no long one.
pub struct Lanes {
    usual: Workers,
    long: Workers,
}

impl Workers {
    pub fn new() -> Self {
        let cores = available_parallelism().map_or(1, NonZero::get);
        Self(Arc::new(Semaphore::new((cores / 2).max(1))))
    }

    pub fn one() -> Self {
        Self(Arc::new(Semaphore::new(1)))
    }

    pub async fn next(&self) -> Worker {
        Worker(Arc::new(Arc::clone(&self.0).acquire_owned().await.expect("nothing closes the semaphore")))
    }

    /// Fails if the job panics.
    pub async fn run<T: Send + 'static>(
        self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, JoinError> {
        self.next().await.run(job).await
    }
}

impl Worker {
    /// Fails if the job panics.
    pub async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, JoinError> {
        // The job holds the permit, because it runs on if its caller stops waiting.
        let permit = Arc::clone(&self.0);
        spawn_blocking(move || {
            let _permit = permit;
            job()
        })
        .await
    }
}

impl Lanes {
    pub fn new() -> Self {
        Self { usual: Workers::new(), long: Workers::new() }
    }

    /// Loads a game of up to `most_actions` once a worker in its lane is free, and gives both.
    pub async fn load<'a, T>(
        &self,
        most_actions: u64,
        load: impl Fn(u64) -> Pending<'a, T>,
    ) -> Result<(Worker, T), StoreError> {
        let worker = self.usual.next().await;
        match load(USUAL_ACTIONS).await {
            Err(StoreError::TooLong) => drop(worker),
            loaded => return Ok((worker, loaded?)),
        }
        let worker = self.long.next().await;
        Ok((worker, load(most_actions).await?))
    }
}
