//! The state of sharing, which is reported to the server and to whoever hosts.

use std::sync::Arc;

use flipshift_protocol::{Problem, Reach, ServerUrl};
use tokio::sync::watch;
use tokio_util::sync::CancellationToken;

use crate::net::Hub;

/// A way for friends on other networks to reach a server.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    /// A tunnel to [`Config::relay`](crate::Config::relay).
    Relay,
    /// A port that the router opens, by PCP, NAT-PMP or UPnP.
    Router,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Sharing {
    Off,
    Opening(Way),
    /// Friends can use this address.
    Open(Way, ServerUrl),
    /// Friends cannot get in just now, and the server goes on trying.
    Retrying(Way, Problem),
    /// The server has given up, until it is asked again.
    Failed(Way, Problem),
}

pub(super) struct Reporter {
    pub hub: Arc<Hub>,
    pub state: watch::Sender<Sharing>,
    /// Once it is cancelled, this reporter is out of date and says nothing.
    pub stop: CancellationToken,
}

impl Reporter {
    pub fn tell(&self, news: Sharing) {
        self.state.send_if_modified(|state| {
            if self.stop.is_cancelled() || *state == news {
                return false;
            }
            self.hub.public_url.set_outside(match &news {
                Sharing::Off => self.hub.config.public_url.clone(),
                Sharing::Open(_, url) => Some(url.clone()),
                // An address on this network does not depend on the way out.
                _ => self.hub.config.public_url.clone().filter(|url| url.reach() == Reach::ThisNetwork),
            });
            *state = news;
            true
        });
    }
}
