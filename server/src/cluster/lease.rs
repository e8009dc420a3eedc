//! Renews this node's lease, and acts when its own or another node's lease ends.

use std::{sync::Arc, time::Duration};

use flipshift_host::{lock, store::StoreError};
use futures_util::future::join_all;
use tokio::time::{Instant, sleep, timeout};
use tracing::{info, warn};

use super::{Cluster, link::Link};
use crate::store::Node;

/// The rooms of a node that has died wait this long, at most, for another.
const LEASE: Duration = Duration::from_secs(6);

/// This is also how far the lobby and quick match lag between nodes.
const RENEW_EVERY: Duration = Duration::from_secs(1);

impl Cluster {
    /// Takes the first lease. Gives `false` if this node has joined already.
    pub async fn join(self: &Arc<Self>, address: String) -> Result<bool, StoreError> {
        let node = Node { id: self.directory.id.clone(), address, key: self.key.clone() };
        let Ok(()) = self.me.set(node.clone()) else { return Ok(false) };
        self.renew().await?;
        info!(node = node.id, address = node.address, "joined the cluster");
        Ok(true)
    }

    pub async fn renew_regularly(self: Arc<Self>) {
        loop {
            sleep(RENEW_EVERY).await;
            if self.renew().await.is_err() && !self.has_lease() && self.is_cut_off().await {
                self.host.rooms.abandon_all();
            }
        }
    }

    /// Lets the other nodes take this one's rooms at once.
    pub async fn leave(&self) {
        if let Err(cause) = self.directory.release_lease().await {
            warn!(%cause, "the lease could not be given up, so this node's rooms wait for it to end");
        }
    }

    pub fn has_lease(&self) -> bool {
        Instant::now() < *lock(&self.lease_ends)
    }

    async fn renew(self: &Arc<Self>) -> Result<(), StoreError> {
        let (me, asked) = (self.me.get().expect("the node has joined"), Instant::now());
        let unbroken = self.directory.renew(me, &self.announcement(), LEASE).await?;
        // This comes before the lease counts again, so that no newcomer is shown a room that has moved on.
        if !unbroken || !self.has_lease() {
            self.host.rooms.reload_all();
        }
        *lock(&self.lease_ends) = asked + LEASE;

        // A node that is first seen while the query runs may be missing from its answer, and has not gone.
        let mut missing: Vec<String> = lock(&self.peers).keys().cloned().collect();
        let others = self.directory.others().await?;
        missing.retain(|id| others.iter().all(|(node, _)| node.id != *id));
        for (_, gone) in missing.iter().filter_map(|id| lock(&self.peers).remove(id)) {
            gone.cancel();
        }
        others.iter().for_each(|(node, _)| drop(self.watch(node)));
        self.read_announcements(others);
        Ok(())
    }

    /// Whether another node still has the database, and so can serve this one's players. If none
    /// has, they are better off waiting here.
    async fn is_cut_off(&self) -> bool {
        let peers: Vec<Node> = lock(&self.peers).values().map(|(node, _)| node.clone()).collect();
        let links = join_all(peers.iter().map(|node| timeout(RENEW_EVERY, Link::open(node)))).await;
        links.iter().any(|link| matches!(link, Ok(Some(_))))
    }
}
