//! Pools of workers, which bound how many long computations run at once and take requesters in turn.

use std::sync::Arc;

use super::{FairQueue, Requester, Turn};
use crate::{
    JobFailed, Runtime,
    store::{LONG_GAME_ACTIONS, Pending, StoreError},
};

#[derive(Clone)]
pub struct Workers {
    queue: FairQueue,
    runtime: Arc<dyn Runtime>,
}

/// A free worker. A job loads what it needs only once it has one, so that waiting takes no memory.
pub struct Worker {
    turn: Arc<Turn>,
    runtime: Arc<dyn Runtime>,
}

/// Workers that replay stored games. Long games have their own pool, so that they delay no usual one.
pub struct WorkerPools {
    pub usual: Workers,
    pub long: Workers,
}

impl Workers {
    pub fn new(count: usize, runtime: &Arc<dyn Runtime>) -> Self {
        Self { queue: FairQueue::new(count), runtime: Arc::clone(runtime) }
    }

    pub async fn next_for(&self, requester: Requester) -> Worker {
        Worker { turn: Arc::new(self.queue.turn(requester).await), runtime: Arc::clone(&self.runtime) }
    }
}

impl Worker {
    pub async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, JobFailed> {
        // The job holds the turn, because it runs on if its caller stops waiting.
        let turn = Arc::clone(&self.turn);
        let job = move || {
            let _turn = turn;
            job()
        };
        self.runtime.compute(job).await
    }
}

impl WorkerPools {
    /// Loads a game of up to `max_actions` once a worker in the right pool is free, and gives both.
    pub async fn load_for<'a, T>(
        &self,
        requester: Requester,
        max_actions: u64,
        load: impl Fn(u64) -> Pending<'a, T>,
    ) -> Result<(Worker, T), StoreError> {
        let worker = self.usual.next_for(requester).await;
        match load(LONG_GAME_ACTIONS).await {
            Err(StoreError::TooLong) => drop(worker),
            loaded => return Ok((worker, loaded?)),
        }
        let worker = self.long.next_for(requester).await;
        Ok((worker, load(max_actions).await?))
    }
}
