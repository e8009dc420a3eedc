//! One lobby and one quick match across nodes. Each node announces its part with its lease.

use std::sync::Arc;

use flipshift_host::{lobby::RemoteOffer, rooms::Guest};
use flipshift_protocol::{ListedRoom, Settings};
use serde::{Deserialize, Serialize};
use tokio::time::Instant;

use super::{Call, Cluster, WAIT_FOR_ROOM};
use crate::store::Node;

/// Every node reads them each second, so only the first hundred pages are announced.
const MAX_ROOMS_ANNOUNCED: usize = 600;

#[derive(Default, Serialize, Deserialize)]
struct Announcement {
    rooms: Vec<ListedRoom>,
    /// The games for which someone here waits for an opponent.
    wanted: Vec<Settings>,
}

impl Cluster {
    pub(super) fn announcement(&self) -> String {
        let rooms = self.host.lobby.as_ref().map(|lobby| lobby.own(MAX_ROOMS_ANNOUNCED)).unwrap_or_default();
        let wanted = self.host.matchmaker.as_ref().map(|matchmaker| matchmaker.wanted()).unwrap_or_default();
        serde_json::to_string(&Announcement { rooms, wanted }).expect("announcements have only string keys")
    }

    pub(super) fn read_announcements(self: &Arc<Self>, others: Vec<(Node, String)>) {
        let read = |(node, json): (Node, String)| (node, serde_json::from_str(&json).unwrap_or_default());
        let others: Vec<(Node, Announcement)> = others.into_iter().map(read).collect();
        let (Some(lobby), Some(matchmaker)) = (&self.host.lobby, &self.host.matchmaker) else { return };
        let mut listed = Vec::new();
        for (node, Announcement { rooms, wanted }) in others {
            listed.extend(rooms);
            // Players are sent in one direction only, or two players could pass each other on the way.
            if node.id < self.directory.id {
                for offer in wanted.iter().filter_map(|settings| matchmaker.offer(settings)) {
                    let pair = Arc::clone(self).match_on(node.clone(), offer);
                    self.host.services.runtime.spawn(Box::pin(pair));
                }
            }
        }
        lobby.set_others(listed);
    }

    /// Takes a player who waits here to the opponent who waits on `node`.
    async fn match_on(self: Arc<Self>, node: Node, offer: RemoteOffer) {
        let (Guest { connection, player }, settings) = offer.wanted();
        let call = Call::Match(player.clone(), settings.clone());
        let room = self.relay_to(node, &call, connection, Instant::now() + WAIT_FOR_ROOM).await;
        offer.settle(room.ok());
    }
}
