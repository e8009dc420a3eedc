//! What a node asks the others about people: who is waiting at a table, and that they act on an erasure now.

use std::{collections::HashMap, time::Duration};

use flipshift_engine::record::PlayerId;
use flipshift_host::rooms::SharedTable;
use flipshift_protocol::Problem;
use futures_util::future::{join, join_all};
use tokio::time::timeout;

use super::{
    Cluster,
    link::{Call, Link, Reply},
};
use crate::store::Node;

/// A list of friends is asked for again every few seconds, so it does not wait long for a node that has frozen.
const TIME_TO_ASK: Duration = Duration::from_secs(2);

/// A node that misses this call reads the notices by itself.
const TIME_TO_CATCH_UP: Duration = Duration::from_secs(8);

impl Cluster {
    /// A node runs a room only while someone is connected to it, so there is rarely another node to ask.
    pub(super) async fn waiting_anywhere(
        &self,
        mut tables: Vec<SharedTable>,
    ) -> Result<Vec<PlayerId>, Problem> {
        let mut elsewhere = HashMap::new();
        let codes = Vec::from_iter(tables.iter().map(|it| it.room));
        for (node, room) in self.directory.other_holders(&codes).await? {
            let (_, its_tables) = elsewhere.entry(node.id.clone()).or_insert((node, Vec::new()));
            its_tables.extend(tables.extract_if(.., |it| it.room == room));
        }
        // Without a lease, what this node remembers of its rooms may be out of date.
        tables.retain(|_| self.has_lease());
        let asked =
            elsewhere.into_values().map(|(node, tables)| self.ask(node, Call::Waiting(tables), TIME_TO_ASK));
        let (mut waiting, replies) = join(self.host.rooms.waiting(tables), join_all(asked)).await;
        for reply in replies {
            if let Some(Reply::Waiting(there)) = reply {
                waiting.extend(there);
            }
        }
        Ok(waiting)
    }

    pub(super) async fn catch_up_peers(&self) {
        let others = self.directory.others().await.unwrap_or_default();
        join_all(others.into_iter().map(|(node, _)| self.ask(node, Call::CatchUp, TIME_TO_CATCH_UP))).await;
    }

    async fn ask(&self, node: Node, call: Call, within: Duration) -> Option<Reply> {
        let ask = async { Link::open(&node).await?.ask(&call).await?.1.ok() };
        timeout(within, self.watch(&node).run_until_cancelled_owned(ask)).await.ok()??
    }
}
