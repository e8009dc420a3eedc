//! Lets friends on other networks in: through a relay, or through a port of the router.

mod check;
mod key;
mod mapping;
mod printed;
mod relay;
mod router;
mod state;
mod trouble;
mod tunnel;

use std::{
    sync::{Arc, Mutex},
    time::Duration,
};

use tokio::{
    sync::{self, watch},
    time::{Instant, sleep},
};
use tokio_util::sync::CancellationToken;

pub use state::{Sharing, Way};
pub use trouble::ShareError;

use self::state::Reporter;
use crate::{lock, net::Hub};

pub struct Sharer {
    hub: Arc<Hub>,
    state: watch::Sender<Sharing>,
    /// Ends what was last asked for.
    stop: Mutex<CancellationToken>,
    /// Held until a way has cleared up, because the next may want the same key or port.
    turn: Arc<sync::Mutex<()>>,
}

impl Sharer {
    pub fn new(hub: Arc<Hub>) -> Self {
        Self { hub, state: watch::Sender::new(Sharing::Off), stop: Mutex::default(), turn: Arc::default() }
    }

    pub fn watch(&self) -> watch::Receiver<Sharing> {
        self.state.subscribe()
    }

    pub fn choose(&self, wanted: Option<Way>) {
        let mut stop = lock(&self.stop);
        if matches!(*self.state.borrow(), Sharing::Opening(way) | Sharing::Open(way, _) if Some(way) == wanted)
        {
            return;
        }
        stop.cancel();
        *stop = self.hub.stopping.child_token();
        let reporter = Reporter { hub: Arc::clone(&self.hub), state: self.state.clone(), stop: stop.clone() };
        reporter.tell(wanted.map_or(Sharing::Off, Sharing::Opening));
        if let Some(way) = wanted {
            self.hub.tasks.spawn(keep_open(way, reporter, Arc::clone(&self.turn)));
        }
    }
}

async fn keep_open(way: Way, reporter: Reporter, turn: Arc<sync::Mutex<()>>) {
    let _turn = turn.lock().await;
    let Reporter { hub, stop, .. } = &reporter;
    let mut failing_since = Instant::now();
    while !stop.is_cancelled() {
        let opened = |url| reporter.tell(Sharing::Open(way, url));
        let ended = match way {
            Way::Relay => relay::share(hub, stop, opened).await,
            Way::Router => router::share(hub, stop, opened).await,
        };
        let Err(trouble) = ended else { return };
        if trouble.is_final() {
            return reporter.tell(Sharing::Failed(way, ShareError(trouble)));
        }
        if matches!(*reporter.state.borrow(), Sharing::Open(..)) {
            failing_since = Instant::now();
        }
        reporter.tell(Sharing::Retrying(way, ShareError(trouble)));
        stop.run_until_cancelled(sleep(pause_after(failing_since.elapsed()))).await;
    }
}

/// Short while players are likely to be waiting, and then kind to a relay that is down for long.
fn pause_after(failing_for: Duration) -> Duration {
    (failing_for / 20).clamp(Duration::from_secs(1), Duration::from_secs(30))
}
