//! Lets friends on other networks in: through a relay, or through a port of the router.

mod check;
mod detail;
mod key;
mod mapping;
mod relay;
mod relay_output;
mod router;
mod tunnel;

use std::{
    sync::{Arc, Mutex},
    time::Duration,
};

use flipshift_host::lock;
use flipshift_protocol::{Problem, Reach, ServerUrl};
use tokio::{
    sync::{self, watch},
    time::{Instant, sleep},
};
use tokio_util::sync::CancellationToken;

use crate::http::AppState;

/// A way for friends on other networks to reach a server.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShareMethod {
    /// A tunnel to [`Config::relay`](crate::Config::relay).
    Relay,
    /// A port that the router opens, by PCP, NAT-PMP or UPnP.
    Router,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ShareState {
    Off,
    Opening(ShareMethod),
    /// Friends can use this address.
    Open(ShareMethod, ServerUrl),
    /// Friends cannot get in just now, and the server goes on trying.
    Retrying(ShareMethod, Problem),
    /// The server has given up, until it is asked again.
    Failed(ShareMethod, Problem),
}

pub struct ShareController {
    app: Arc<AppState>,
    pub state: watch::Sender<ShareState>,
    /// Stops the sharing that was last asked for.
    stop: Mutex<CancellationToken>,
    /// It is held until one way of sharing has cleaned up, because the next may want the same key or port.
    turn: Arc<sync::Mutex<()>>,
}

impl ShareController {
    pub fn new(app: Arc<AppState>) -> Self {
        Self { app, state: watch::Sender::new(ShareState::Off), stop: Mutex::default(), turn: Arc::default() }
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

/// Reports the state of sharing to the server and to whoever hosts.
struct Reporter {
    app: Arc<AppState>,
    state: watch::Sender<ShareState>,
    /// Once it is cancelled, this reporter is out of date and says nothing.
    stop: CancellationToken,
}

impl Reporter {
    fn tell(&self, news: ShareState) {
        self.state.send_if_modified(|state| {
            if self.stop.is_cancelled() || *state == news {
                return false;
            }
            self.app.public_url.set_outside(match &news {
                ShareState::Off => self.app.config.public_url.clone(),
                ShareState::Open(_, url) => Some(url.clone()),
                // An address on this network does not depend on the way out.
                _ => self.app.config.public_url.clone().filter(|url| url.reach() == Reach::ThisNetwork),
            });
            *state = news;
            true
        });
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
