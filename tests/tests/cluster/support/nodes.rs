//! A cluster for one test.

use tokio::task::spawn_blocking;

use super::{database_proxy::DatabaseProxy, *};

pub struct Node {
    pub address: SocketAddr,
    process: Option<ServerProcess>,
    pub proxy: DatabaseProxy,
    flags: &'static [&'static str],
}

impl Node {
    /// It waits off the test's thread, because that runs the proxy.
    pub async fn start(&mut self) {
        let mut command = command(&Postgres::url_at(self.proxy.address));
        command.args(["--listen", &self.address.to_string()]).args(self.flags);
        self.process = Some(spawn_blocking(move || ServerProcess::spawn(&mut command)).await.unwrap());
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
        eventually("a node's health changes", async || self.get("/healthz").await.status == status).await;
    }
}

impl Endpoint for Node {
    fn address(&self) -> SocketAddr {
        self.address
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
            let proxy = DatabaseProxy::to(postgres.address).await;
            nodes.push(Node { address: own_address(), process: None, proxy, flags });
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

    /// A node reads the others after each renewal, so this waits for two more renewals of each.
    pub async fn until_the_nodes_have_met(&self) {
        for _ in 0..2 {
            let latest = self.postgres.sql("SELECT max(lease_until) FROM nodes");
            let renewed = format!("SELECT bool_and(lease_until > '{latest}') FROM nodes");
            eventually("every node renews", async || self.postgres.sql(&renewed) == "t").await;
        }
    }

    /// Waits until the node's lease has ended, and another has taken one of its rooms if it had any.
    pub async fn until_rooms_leave(&self, node: usize) {
        let address = self.nodes[node].address;
        let of_node =
            format!("SELECT count(*) FROM rooms JOIN nodes ON id = node WHERE address = '{address}'");
        let before = self.postgres.sql(&of_node);
        self.until_leases_are(N - 1).await;
        eventually("a room moves", async || before == "0" || self.postgres.sql(&of_node) != before).await;
    }

    /// Starts a game that the first node runs. The one who is to move is connected to node `seats[0]`, and
    /// the other to `seats[1]`.
    pub async fn game(&self, seats: [usize; 2]) -> [Client; 2] {
        let first = mover_first(self.nodes[0].game(memory(4)).await);
        let mover = first[0].again(self.nodes[seats[0]].address).await;
        [mover, first[1].again(self.nodes[seats[1]].address).await]
    }
}
