//! Work that is too long for the async threads.

use std::{num::NonZero, sync::Arc, thread::available_parallelism};

use tokio::task::{JoinError, spawn_blocking};

use crate::{
    limits::{FairQueue, Requester, Turn},
    store::{Pending, StoreError, USUAL_ACTIONS},
};

/// Runs jobs on half of the cores at most, for one requester after another.
#[derive(Clone)]
pub struct Workers(FairQueue);

/// A worker who is free. What a job needs is loaded only now, so that waiting takes no memory.
pub struct Worker(Arc<Turn>);

/// Workers for playing stored games again, apart by length, so that a usual game waits for no long one.
pub struct Lanes {
    usual: Workers,
    long: Workers,
}

impl Workers {
    pub fn new() -> Self {
        let cores = available_parallelism().map_or(1, NonZero::get);
        Self(FairQueue::new((cores / 2).max(1)))
    }

    pub fn one() -> Self {
        Self(FairQueue::new(1))
    }

    pub async fn next_for(&self, requester: impl Into<Requester>) -> Worker {
        Worker(Arc::new(self.0.turn(requester.into()).await))
    }

    /// Fails if the job panics.
    pub async fn run_for<T: Send + 'static>(
        self,
        requester: Requester,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, JoinError> {
        self.next_for(requester).await.run(job).await
    }
}

impl Worker {
    /// Fails if the job panics.
    pub async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, JoinError> {
        // The job holds the turn, because it runs on if its caller stops waiting.
        let turn = Arc::clone(&self.0);
        spawn_blocking(move || {
            let _turn = turn;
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
    pub async fn load_for<'a, T>(
        &self,
        requester: Requester,
        most_actions: u64,
        load: impl Fn(u64) -> Pending<'a, T>,
    ) -> Result<(Worker, T), StoreError> {
        let worker = self.usual.next_for(requester).await;
        match load(USUAL_ACTIONS).await {
            Err(StoreError::TooLong) => drop(worker),
            loaded => return Ok((worker, loaded?)),
        }
        let worker = self.long.next_for(requester).await;
        Ok((worker, load(most_actions).await?))
    }
}
