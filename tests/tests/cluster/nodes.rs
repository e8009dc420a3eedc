//! A cluster for one test.

use std::net::SocketAddr;

use flipshift_tests::{Client, Postgres, ServerProcess, eventually, get, own_address};
use futures_util::future::join_all;
use serde_json::json;
use tempfile::TempDir;
use tokio::task::spawn_blocking;

use crate::cable::Cable;

pub struct Node {
    pub address: SocketAddr,
    pub process: Option<ServerProcess>,
    pub cable: Cable,
    flags: &'static [&'static str],
}

impl Node {
    /// Off the test's thread, which carries the cable.
    pub async fn start(&mut self) {
        let (listen, url, flags) =
            (self.address.to_string(), Postgres::url_at(self.cable.address), self.flags);
        let start = move || {
            let data = TempDir::new().unwrap();
            ServerProcess::start(data.path(), &[&["--listen", &listen, "--database", &url], flags].concat())
        };
        self.process = Some(spawn_blocking(start).await.unwrap());
    }

    pub fn signal(&self, name: &str) {
        self.process.as_ref().unwrap().signal(name);
    }

    pub fn kill(&mut self) {
        self.process = None;
    }

    pub async fn terminate(&mut self) {
        let process = self.process.take().unwrap();
        assert!(spawn_blocking(|| process.stop_with("TERM")).await.unwrap().success());
    }

    pub async fn until_health_is(&self, status: u16) {
        eventually("a node's health changes", async || {
            get(self.address, "/healthz", &[]).await.status == status
        })
        .await;
    }
}

pub struct Cluster<const N: usize> {
    pub nodes: [Node; N],
    pub postgres: Postgres,
}

impl<const N: usize> Cluster<N> {
    /// The nodes start at the same moment, on an empty database.
    pub async fn start(flags: &'static [&'static str]) -> Self {
        let (postgres, mut nodes) = (Postgres::start(), Vec::new());
        for _ in 0..N {
            nodes.push(Node {
                address: own_address(),
                process: None,
                cable: Cable::to(postgres.address).await,
                flags,
            });
        }
        join_all(nodes.iter_mut().map(Node::start)).await;
        Self { nodes: nodes.try_into().ok().unwrap(), postgres }
    }

    pub fn addresses(&self) -> [SocketAddr; N] {
        self.nodes.each_ref().map(|node| node.address)
    }

    pub async fn until_leases_are(&self, count: usize) {
        let leases = || self.postgres.sql("SELECT count(*) FROM nodes WHERE lease_until > now()");
        eventually("the leases change", async || leases() == count.to_string()).await;
    }

    /// Each reads the others after a renewal, so all have once each has renewed twice more.
    pub async fn until_the_nodes_have_met(&self) {
        for _ in 0..2 {
            let latest = self.postgres.sql("SELECT max(lease_until) FROM nodes");
            let renewed = format!("SELECT bool_and(lease_until > '{latest}') FROM nodes");
            eventually("every node renews", async || self.postgres.sql(&renewed) == "t").await;
        }
    }

    /// Until the node's lease has ended, and another has taken one of its rooms if it had any.
    pub async fn until_rooms_leave(&self, node: usize) {
        let of_node = format!(
            "SELECT count(*) FROM rooms JOIN nodes ON id = node WHERE address = '{}'",
            self.nodes[node].address
        );
        let before = self.postgres.sql(&of_node);
        self.until_leases_are(N - 1).await;
        eventually("a room moves", async || before == "0" || self.postgres.sql(&of_node) != before).await;
    }

    /// A game that the first node runs. The one who is to move is connected to node `seats[0]`, and
    /// the other to `seats[1]`.
    pub async fn game(&self, seats: [usize; 2]) -> [Client; 2] {
        let game = json!({"mode": "memory", "pairs": 4, "reveal_ms": 0});
        let mut first = Client::pair(self.nodes[0].address, game).await;
        first.sort_by_key(|player| player.view().turn != player.view().you);
        let mover = first[0].again(self.nodes[seats[0]].address).await;
        [mover, first[1].again(self.nodes[seats[1]].address).await]
    }
}
