//! Several servers as one. PostgreSQL says which node runs a room, and any other relays to it.

mod lease;
mod link;
mod lobby;
mod players;
mod relay;

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, OnceLock},
    time::Duration,
};

use flipshift_engine::{record::PlayerId, room::Command};
use flipshift_host::{
    Host, lock,
    rooms::{Connection, RoomHandle, RoomRouter, SharedTable},
};
use flipshift_protocol::{Problem, Pulse, RoomCode};
use futures_util::future::BoxFuture;
use tokio::time::{Instant, sleep, timeout_at};
use tokio_util::sync::CancellationToken;

pub use link::{Answer, Call, PATH, PROOF_HEADER, Reply, Role, proof};

use self::link::Link;
use crate::store::{Directory, Node};

/// A node whose machine vanishes closes no socket, so its players have to ask. With the 10 s that
/// they wait for an answer, this has them at another node within 15 s.
pub const CLIENTS_PING_AFTER_MS: u32 = 3000;
/// This gives the same 13 s with a third of the pings.
pub const CLIENTS_PULSE: Pulse = Pulse { after_ms: 9000, within_ms: 4000 };

/// How long a player is kept waiting for a room between two nodes. It outlasts a dead node's
/// lease, and ends within the 10 s that a client gives its server.
const WAIT_FOR_ROOM: Duration = Duration::from_secs(8);

/// The pause between two looks for such a room doubles from the first of these to the second.
const RETRY_AFTER: [Duration; 2] = [Duration::from_millis(50), Duration::from_millis(800)];

pub struct Cluster {
    directory: Directory,
    host: Arc<Host>,
    pub key: String,
    /// This is set once the server listens.
    me: OnceLock<Node>,
    /// This goes by the node's own clock, and so is a little before the database would say so.
    lease_ends: Mutex<Instant>,
    /// The other nodes by id, each with a signal for the end of its lease.
    peers: Mutex<HashMap<String, (Node, CancellationToken)>>,
}

impl Cluster {
    pub fn new(directory: Directory, key: String, host: Arc<Host>) -> Self {
        let lease_ends = Mutex::new(Instant::now());
        Self { directory, host, key, me: OnceLock::new(), lease_ends, peers: Mutex::default() }
    }

    async fn enter_anywhere(
        &self,
        code: RoomCode,
        connection: &Connection,
        command: Command,
    ) -> Result<RoomHandle, Problem> {
        let (give_up_at, [mut pause, longest_pause]) = (Instant::now() + WAIT_FOR_ROOM, RETRY_AFTER);
        loop {
            let entered = match self.directory.other_holder(code).await? {
                Some(node) => {
                    self.relay_to(node, &Call::Enter(code, command.clone()), connection, give_up_at).await
                }
                None => self.enter_here(code, connection, command.clone()).await,
            };
            match entered {
                Err(Problem::RoomMoving) if Instant::now() + pause < give_up_at => sleep(pause).await,
                done => return done,
            }
            pause = longest_pause.min(2 * pause);
        }
    }

    /// Refuses while this node has no lease, since what it remembers of a room may then be out of date.
    pub async fn enter_here(
        &self,
        code: RoomCode,
        connection: &Connection,
        command: Command,
    ) -> Result<RoomHandle, Problem> {
        if !self.has_lease() {
            return Err(Problem::RoomMoving);
        }
        self.host.rooms.enter(code, connection, command).await
    }

    /// Makes `call` on a new link to `node`. If it is granted, that link relays all that follows.
    async fn relay_to(
        &self,
        node: Node,
        call: &Call,
        Connection { id, outbox }: &Connection,
        give_up_at: Instant,
    ) -> Result<RoomHandle, Problem> {
        let node_gone = self.watch(&node);
        let open = async {
            let mut link = Link::open(&node).await?;
            let (frames, answer) = link.ask(call).await?;
            Some((link, frames, answer))
        };
        let opened = timeout_at(give_up_at, node_gone.run_until_cancelled(open)).await;
        let (link, frames, answer) = opened.ok().flatten().flatten().ok_or(Problem::RoomMoving)?;
        let Reply::Room(code) = answer? else { return Err(Problem::RoomMoving) };
        let (mailbox, inbox) = flipshift_host::rooms::mailbox();
        frames.into_iter().for_each(|frame| outbox.push(frame));
        self.host.services.runtime.spawn(Box::pin(relay::run(link, inbox, outbox.clone(), node_gone)));
        Ok(RoomHandle { code, connection: *id, mailbox })
    }

    /// Gives a signal for the end of the node's lease.
    fn watch(&self, node: &Node) -> CancellationToken {
        let new = || (node.clone(), CancellationToken::new());
        lock(&self.peers).entry(node.id.clone()).or_insert_with(new).1.child_token()
    }
}

impl RoomRouter for Cluster {
    fn enter<'a>(
        &'a self,
        code: RoomCode,
        connection: &'a Connection,
        command: Command,
    ) -> BoxFuture<'a, Result<RoomHandle, Problem>> {
        Box::pin(self.enter_anywhere(code, connection, command))
    }

    fn waiting(&self, tables: Vec<SharedTable>) -> BoxFuture<'_, Result<Vec<PlayerId>, Problem>> {
        Box::pin(self.waiting_anywhere(tables))
    }

    fn catch_up_others(&self) -> BoxFuture<'_, ()> {
        Box::pin(self.catch_up_peers())
    }
}
