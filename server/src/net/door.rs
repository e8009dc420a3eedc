//! A way in from other computers, and the guests who have come by it.

use std::{
    collections::BTreeMap,
    net::{IpAddr, Ipv4Addr},
    sync::{Arc, Mutex},
};

use flipshift_engine::room::ConnectionId;
use tokio::time::timeout;
use tokio_util::{
    sync::CancellationToken,
    task::{TaskTracker, task_tracker::TaskTrackerToken},
};

use super::{Hub, stream::LINGER};
use crate::{
    hosting::{OsChance, secret},
    lock,
};

/// Answers with the [`Door::name`] of the door that the request came through.
pub const DOOR_PATH: &str = "/api/door";

/// What all the guests of a tunnel count against. No connection can come from it.
pub const TUNNEL: IpAddr = IpAddr::V4(Ipv4Addr::UNSPECIFIED);

pub struct Door {
    /// Random, so that fetching it through an address shows that the address leads here.
    pub name: String,
    closing: CancellationToken,
    guests: TaskTracker,
    /// A tunnel's connections that are in no room, the oldest first.
    lingering: Mutex<BTreeMap<ConnectionId, CancellationToken>>,
}

impl Door {
    /// It also closes with `closing`.
    pub fn new(closing: &CancellationToken) -> Arc<Self> {
        let (name, closing) = (secret(&OsChance), closing.child_token());
        Arc::new(Self { name, closing, guests: TaskTracker::new(), lingering: Mutex::default() })
    }

    /// Sends its guests away, and gives their close frames a moment to go out.
    pub async fn close(&self) {
        self.closing.cancel();
        self.guests.close();
        timeout(LINGER, self.guests.wait()).await.ok();
    }

    pub(super) fn admit(self: &Arc<Self>, hub: &Hub, from: IpAddr) -> Arc<Outsider> {
        let outsider = Outsider {
            door: Arc::clone(self),
            is_tunnelled: from == TUNNEL,
            leaving: self.closing.child_token(),
            id: hub.next_connection_id(),
            _counted: self.guests.token(),
        };
        outsider.set_in_room(false);
        // A refusal could hit a player on the way back to a seat, so the oldest idler makes way instead.
        let mut lingering = lock(&self.lingering);
        while lingering.len() > hub.gate.most_idle_in_tunnel()
            && let Some((_, oldest)) = lingering.pop_first()
        {
            oldest.cancel();
        }
        Arc::new(outsider)
    }
}

/// One connection through a door.
pub struct Outsider {
    pub door: Arc<Door>,
    pub is_tunnelled: bool,
    pub leaving: CancellationToken,
    id: ConnectionId,
    _counted: TaskTrackerToken,
}

impl Outsider {
    pub fn set_in_room(&self, in_room: bool) {
        let mut lingering = lock(&self.door.lingering);
        if in_room {
            lingering.remove(&self.id);
        } else if self.is_tunnelled {
            lingering.entry(self.id).or_insert_with(|| self.leaving.clone());
        }
    }
}

impl Drop for Outsider {
    fn drop(&mut self) {
        lock(&self.door.lingering).remove(&self.id);
    }
}
