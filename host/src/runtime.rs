//! The clock and the ways to spawn that a host is given.

use std::time::Duration;

use flipshift_engine::room::Moment;
use futures_util::future::BoxFuture;
use tokio::sync::oneshot;

/// Everything is `Send`, so that a server can use every core. A runtime on one thread meets that by answering
/// through channels.
pub trait Runtime: Send + Sync {
    fn now(&self) -> Moment;

    fn sleep_until(&self, moment: Moment) -> BoxFuture<'static, ()>;

    /// Runs a task that ends by itself once its connections have closed. A shutdown should wait for it.
    fn spawn(&self, task: BoxFuture<'static, ()>);

    /// Runs a task that a shutdown may drop at any point.
    fn spawn_cancellable(&self, task: BoxFuture<'static, ()>) {
        self.spawn(task);
    }

    /// Runs a long computation, such as a bot's search, where it delays no task.
    fn spawn_blocking(&self, job: Box<dyn FnOnce() + Send>);
}

#[derive(Debug, thiserror::Error)]
#[error("a job panicked, or was dropped by a shutdown")]
pub struct JobFailed;

impl dyn Runtime {
    pub fn sleep(&self, duration: Duration) -> BoxFuture<'static, ()> {
        self.sleep_until(self.now() + duration)
    }

    /// Gives the result of a long computation.
    pub async fn compute<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, JobFailed> {
        let (sender, result) = oneshot::channel();
        self.spawn_blocking(Box::new(move || drop(sender.send(job()))));
        result.await.map_err(|_| JobFailed)
    }
}
