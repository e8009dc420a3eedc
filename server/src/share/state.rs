//! The state of sharing, which is reported to the server and to whoever hosts.

use std::sync::Arc;

use flipshift_protocol::{Problem, Reach, ServerUrl};
use tokio::sync::watch;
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

pub(super) struct Reporter {
    pub app: Arc<AppState>,
    pub state: watch::Sender<ShareState>,
    /// Once it is cancelled, this reporter is out of date and says nothing.
    pub stop: CancellationToken,
}

impl Reporter {
    pub fn tell(&self, news: ShareState) {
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
