//! Lets friends on other networks in: through a relay, or through a port of the router.

mod check;
mod detail;
mod key;
mod mapping;
mod relay;
mod relay_output;
mod router;
mod state;
mod tunnel;

use std::{
    sync::{Arc, Mutex},
    time::Duration,
};

use flipshift_host::lock;
use flipshift_protocol::Problem;
use tokio::{
    sync::{self, watch},
    time::{Instant, sleep},
};
use tokio_util::sync::CancellationToken;

pub use state::{ShareMethod, ShareState};

use self::state::Reporter;
use crate::http::AppState;

pub struct ShareController {
    app: Arc<AppState>,
    state: watch::Sender<ShareState>,
    /// Stops the sharing that was last asked for.
    stop: Mutex<CancellationToken>,
    /// It is held until one way of sharing has cleaned up, because the next may want the same key or port.
    turn: Arc<sync::Mutex<()>>,
}

impl ShareController {
    pub fn new(app: Arc<AppState>) -> Self {
        Self { app, state: watch::Sender::new(ShareState::Off), stop: Mutex::default(), turn: Arc::default() }
    }

    pub fn watch(&self) -> watch::Receiver<ShareState> {
        self.state.subscribe()
    }

    pub fn choose(&self, wanted: Option<ShareMethod>) {
        let mut stop = lock(&self.stop);
        if matches!(*self.state.borrow(), ShareState::Opening(method) | ShareState::Open(method, _) if Some(method) == wanted)
        {
            return;
        }
        stop.cancel();
        *stop = self.app.runtime.stopping.child_token();
        let reporter = Reporter { app: Arc::clone(&self.app), state: self.state.clone(), stop: stop.clone() };
        reporter.tell(wanted.map_or(ShareState::Off, ShareState::Opening));
        if let Some(method) = wanted {
            self.app.runtime.tasks.spawn(keep_open(method, reporter, Arc::clone(&self.turn)));
        }
    }
}

async fn keep_open(method: ShareMethod, reporter: Reporter, turn: Arc<sync::Mutex<()>>) {
    let _turn = turn.lock().await;
    let Reporter { app, stop, .. } = &reporter;
    let mut failing_since = Instant::now();
    while !stop.is_cancelled() {
        let opened = |url| reporter.tell(ShareState::Open(method, url));
        let ended = match method {
            ShareMethod::Relay => relay::share(app, stop, opened).await,
            ShareMethod::Router => router::share(app, stop, opened).await,
        };
        let Err(problem) = ended else { return };
        if is_final(&problem) {
            return reporter.tell(ShareState::Failed(method, problem));
        }
        if matches!(*reporter.state.borrow(), ShareState::Open(..)) {
            failing_since = Instant::now();
        }
        reporter.tell(ShareState::Retrying(method, problem));
        stop.run_until_cancelled(sleep(pause_after(failing_since.elapsed()))).await;
    }
}

/// Whether it would be wrong to try again unasked.
fn is_final(problem: &Problem) -> bool {
    use Problem::{RelayKeyFile, RelayLoginRefused, RelayUnknownKey, RelayWrongKey};
    matches!(
        problem,
        RelayKeyFile { .. } | RelayWrongKey { .. } | RelayUnknownKey { .. } | RelayLoginRefused { .. }
    )
}

/// The pause is short while players are likely to be waiting, and grows to spare a relay that stays down.
fn pause_after(failing_for: Duration) -> Duration {
    (failing_for / 20).clamp(Duration::from_secs(1), Duration::from_secs(30))
}
