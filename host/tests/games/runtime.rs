//! A runtime on one thread, whose clock jumps to the next timer whenever nothing else can run.

use std::{
    mem,
    pin::pin,
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering},
    },
    task::{Context, Poll, Wake, Waker},
    time::Duration,
};

use flipshift_engine::room::Moment;
use flipshift_host::{Runtime, lock};
use futures_util::{
    FutureExt, StreamExt,
    future::{BoxFuture, lazy},
    stream::FuturesUnordered,
};
use tokio::sync::oneshot;

/// A host always has a timer running, so a test that is stuck shows as one that takes this long.
const TIME_LIMIT: Duration = Duration::from_secs(60 * 60);

#[derive(Default)]
pub struct VirtualRuntime {
    now: Mutex<Moment>,
    timers: Mutex<Vec<(Moment, oneshot::Sender<()>)>>,
    spawned: Mutex<Vec<BoxFuture<'static, ()>>>,
    woken: AtomicBool,
}

impl VirtualRuntime {
    /// Runs `main` and the tasks. When `main` ends, every task is dropped where it stands, as in a crash.
    pub fn run<T>(self: &Arc<Self>, main: impl Future<Output = T>) -> T {
        let (mut main, mut tasks, waker) =
            (pin!(main), FuturesUnordered::new(), Waker::from(Arc::clone(self)));
        let cx = &mut Context::from_waker(&waker);
        loop {
            let polled = main.poll_unpin(cx);
            tasks.extend(mem::take(&mut *lock(&self.spawned)));
            if let Poll::Ready(result) = polled {
                return result;
            }
            while let Poll::Ready(Some(())) = tasks.poll_next_unpin(cx) {}
            if !self.woken.swap(false, Ordering::Relaxed) && lock(&self.spawned).is_empty() {
                self.fire_next_timer();
            }
        }
    }

    fn fire_next_timer(&self) {
        let (mut timers, mut now) = (lock(&self.timers), lock(&self.now));
        let next = (0..timers.len()).min_by_key(|&index| timers[index].0).expect("a host has a timer");
        let (at, timer) = timers.remove(next);
        *now = at.max(*now);
        assert!(*now < Moment::START + TIME_LIMIT, "the test is stuck");
        timer.send(()).ok();
    }
}

impl Wake for VirtualRuntime {
    fn wake(self: Arc<Self>) {
        self.woken.store(true, Ordering::Relaxed);
    }
}

impl Runtime for VirtualRuntime {
    fn now(&self) -> Moment {
        *lock(&self.now)
    }

    fn sleep_until(&self, moment: Moment) -> BoxFuture<'static, ()> {
        let (timer, fired) = oneshot::channel();
        lock(&self.timers).push((moment, timer));
        fired.map(drop).boxed()
    }

    fn spawn(&self, task: BoxFuture<'static, ()>) {
        lock(&self.spawned).push(task);
    }

    fn spawn_blocking(&self, job: Box<dyn FnOnce() + Send>) {
        self.spawn(lazy(|_| job()).boxed());
    }
}
