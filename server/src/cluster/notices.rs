//! What each node posts with its lease: its share of the lobby and of quick match.

use std::sync::Arc;

use flipshift_protocol::{ListedRoom, Settings};
use serde::{Deserialize, Serialize};
use tokio::time::Instant;

use super::{Call, Cluster, WAIT_FOR_ROOM};
use crate::{hosting::Loan, store::Node};

/// Every node reads them each second. These are the first hundred pages.
const MOST_ROOMS_POSTED: usize = 600;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Notices {
    rooms: Vec<ListedRoom>,
    /// The games for which someone here waits for an opponent.
    wanted: Vec<Settings>,
}

impl Cluster {
    pub(super) fn notices(&self) -> String {
        let rooms =
            self.rooms.venue.lobby.as_ref().map(|lobby| lobby.own(MOST_ROOMS_POSTED)).unwrap_or_default();
        let wanted = self.matchmaker.as_ref().map(|matchmaker| matchmaker.wanted()).unwrap_or_default();
        serde_json::to_string(&Notices { rooms, wanted }).expect("notices have only string keys")
    }

    pub(super) fn read_notices(self: &Arc<Self>, others: Vec<(Node, String)>) {
        let read = |(node, json): (Node, String)| (node, serde_json::from_str(&json).unwrap_or_default());
        let others: Vec<(Node, Notices)> = others.into_iter().map(read).collect();
        let (Some(lobby), Some(matchmaker)) = (&self.rooms.venue.lobby, &self.matchmaker) else { return };
        let mut listed = Vec::new();
        for (node, Notices { rooms, wanted }) in others {
            listed.extend(rooms);
            // In one direction only, or two players could pass each other on the way.
            if node.id < self.directory.id {
                for loan in wanted.iter().filter_map(|settings| matchmaker.lend(settings)) {
                    self.rooms.tasks.spawn(Arc::clone(self).introduce(loan, node.clone()));
                }
            }
        }
        lobby.set_others(listed);
    }

    async fn introduce(self: Arc<Self>, loan: Loan, node: Node) {
        let (guest, give_up_at) = (loan.guest(), Instant::now() + WAIT_FOR_ROOM);
        let call = Call::Match(guest.player.clone(), loan.settings().clone());
        let visit = self.visit(node, &call, guest.connection, &guest.outbox, give_up_at).await;
        loan.settle(visit.ok());
    }
}
