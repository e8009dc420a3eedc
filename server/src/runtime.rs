//! What the host is given to run on: tokio's clock and tasks, and the operating system's randomness.

use flipshift_engine::room::{Entropy, Moment};
use flipshift_host::Runtime;
use futures_util::future::BoxFuture;
use tokio::{
    task::spawn_blocking,
    time::{Instant, sleep_until},
};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

pub struct TokioRuntime {
    pub tasks: TaskTracker,
    pub stopping: CancellationToken,
    started: Instant,
}

impl TokioRuntime {
    pub fn start() -> Self {
        Self { tasks: TaskTracker::new(), stopping: CancellationToken::new(), started: Instant::now() }
    }

    /// Runs a task until it ends or the server stops.
    pub fn spawn_until_stopped(&self, task: impl Future<Output: Send> + Send + 'static) {
        self.tasks.spawn(self.stopping.clone().run_until_cancelled_owned(task));
    }
}

impl Runtime for TokioRuntime {
    fn now(&self) -> Moment {
        Moment::START + self.started.elapsed()
    }

    fn sleep_until(&self, moment: Moment) -> BoxFuture<'static, ()> {
        Box::pin(sleep_until(self.started + (moment - Moment::START)))
    }

    fn spawn(&self, task: BoxFuture<'static, ()>) {
        self.tasks.spawn(task);
    }

    fn spawn_cancellable(&self, task: BoxFuture<'static, ()>) {
        self.spawn_until_stopped(task);
    }

    fn spawn_blocking(&self, job: Box<dyn FnOnce() + Send>) {
        spawn_blocking(job);
    }
}

pub struct OsEntropy;

impl Entropy for OsEntropy {
    fn fill(&self, bytes: &mut [u8]) {
        getrandom::fill(bytes).expect("the operating system has a source of randomness");
    }
}
