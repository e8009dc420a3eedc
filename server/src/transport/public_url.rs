//! The address that friends should use.

use std::{
    env,
    net::SocketAddr,
    path::Path,
    sync::{
        Mutex,
        atomic::{AtomicU32, Ordering},
    },
    time::{Duration, Instant},
};

use flipshift_host::lock;
use flipshift_protocol::ServerUrl;

use super::interfaces::addresses_on_networks;

/// A laptop changes networks while it hosts, so what was found is trusted only this long.
const REFRESH_AFTER: Duration = Duration::from_secs(5);

pub struct PublicUrl {
    known: Mutex<Known>,
    changes: AtomicU32,
}

#[derive(Default)]
struct Known {
    /// The address that was configured, or that sharing has opened.
    outside: Option<ServerUrl>,
    widest_listener: Option<SocketAddr>,
    found: Option<(Instant, Vec<ServerUrl>)>,
}

impl PublicUrl {
    pub fn new(outside: Option<ServerUrl>) -> Self {
        Self { known: Mutex::new(Known { outside, ..Known::default() }), changes: AtomicU32::new(0) }
    }

    pub fn add_listener(&self, address: SocketAddr) {
        let width = |address: SocketAddr| (address.ip().is_unspecified(), !address.ip().is_loopback());
        let mut known = lock(&self.known);
        if known.widest_listener.is_none_or(|widest| width(address) > width(widest)) {
            (known.widest_listener, known.found) = (Some(address), None);
        }
    }

    pub fn port(&self) -> Option<u16> {
        lock(&self.known).widest_listener.map(|listener| listener.port())
    }

    pub fn set_outside(&self, outside: Option<ServerUrl>) {
        let mut known = lock(&self.known);
        if known.outside != outside {
            known.outside = outside;
            self.changes.fetch_add(1, Ordering::Relaxed);
        }
    }

    /// Counts the changes of the outside address, so that a connection can tell when it is behind.
    pub fn changes(&self) -> u32 {
        self.changes.load(Ordering::Relaxed)
    }

    pub fn get(&self) -> Option<ServerUrl> {
        let mut known = lock(&self.known);
        known.outside.clone().or_else(|| known.local().first().cloned())
    }

    /// Gives the listener's own addresses, the likeliest first.
    pub fn local(&self) -> Vec<ServerUrl> {
        lock(&self.known).local().to_vec()
    }
}

impl Known {
    fn local(&mut self) -> &[ServerUrl] {
        let Some(listener) = self.widest_listener else { return &[] };
        self.found.take_if(|(at, _)| at.elapsed() > REFRESH_AFTER);
        &self.found.get_or_insert_with(|| (Instant::now(), find(listener))).1
    }
}

fn find(listener: SocketAddr) -> Vec<ServerUrl> {
    // A container's interfaces say nothing about how it is reached from outside.
    if listener.ip().is_unspecified() && in_container() {
        return Vec::new();
    }
    addresses_on_networks(listener).into_iter().map(ServerUrl::from).collect()
}

fn in_container() -> bool {
    ["/.dockerenv", "/run/.containerenv"].iter().any(|marker| Path::new(marker).exists())
        || env::var_os("KUBERNETES_SERVICE_HOST").is_some()
}
