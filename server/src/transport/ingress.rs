//! A way in from other computers, such as a tunnel or a router's port, and the guests who have come by it.

use std::{
    collections::BTreeMap,
    net::{IpAddr, Ipv4Addr},
    sync::{
        Arc, Mutex,
        atomic::{AtomicU64, Ordering},
    },
};

use flipshift_host::{lock, players::secret};
use tokio::time::timeout;
use tokio_util::{
    sync::CancellationToken,
    task::{TaskTracker, task_tracker::TaskTrackerToken},
};

use super::stream::LINGER;
use crate::{limits::Limiter, runtime::OsEntropy};

/// Answers with the [`ShareIngress::name`] of the ingress that the request came through.
pub const INGRESS_PATH: &str = "/api/door";

/// All the guests of a tunnel count against this address. No connection can come from it.
pub const TUNNEL: IpAddr = IpAddr::V4(Ipv4Addr::UNSPECIFIED);

pub struct ShareIngress {
    /// It is random, so fetching it through an address shows that the address leads here.
    pub name: String,
    closing: CancellationToken,
    guests: TaskTracker,
    guests_admitted: AtomicU64,
    /// A tunnel's connections that are in no room, the oldest first.
    idle: Mutex<BTreeMap<u64, CancellationToken>>,
}

impl ShareIngress {
    /// The ingress also closes when `closing` is cancelled.
    pub fn new(closing: &CancellationToken) -> Arc<Self> {
        let (guests, guests_admitted, idle) = Default::default();
        let (name, closing) = (secret(&OsEntropy), closing.child_token());
        Arc::new(Self { name, closing, guests, guests_admitted, idle })
    }

    /// Disconnects its guests, and gives their close frames a moment to go out.
    pub async fn close(&self) {
        self.closing.cancel();
        self.guests.close();
        timeout(LINGER, self.guests.wait()).await.ok();
    }

    pub fn admit(self: &Arc<Self>, from: IpAddr, limiter: &Limiter) -> Arc<RemoteGuest> {
        let guest = RemoteGuest {
            ingress: Arc::clone(self),
            is_tunnelled: from == TUNNEL,
            disconnect: self.closing.child_token(),
            number: self.guests_admitted.fetch_add(1, Ordering::Relaxed),
            _counted: self.guests.token(),
        };
        guest.set_in_room(false);
        // A refusal could hit a player on the way back to a seat, so the oldest idle connection is closed instead.
        let mut idle = lock(&self.idle);
        while idle.len() > limiter.max_idle_in_tunnel()
            && let Some((_, oldest)) = idle.pop_first()
        {
            oldest.cancel();
        }
        Arc::new(guest)
    }
}

/// One connection through an ingress.
pub struct RemoteGuest {
    pub ingress: Arc<ShareIngress>,
    pub is_tunnelled: bool,
    pub disconnect: CancellationToken,
    number: u64,
    _counted: TaskTrackerToken,
}

impl RemoteGuest {
    pub fn set_in_room(&self, in_room: bool) {
        let mut idle = lock(&self.ingress.idle);
        if in_room {
            idle.remove(&self.number);
        } else if self.is_tunnelled {
            idle.entry(self.number).or_insert_with(|| self.disconnect.clone());
        }
    }
}

impl Drop for RemoteGuest {
    fn drop(&mut self) {
        lock(&self.ingress.idle).remove(&self.number);
    }
}
