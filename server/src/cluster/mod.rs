//! Several servers as one. PostgreSQL says which node runs a room, and any other relays to it.

mod lease;
mod link;
mod notices;
mod relay;

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, OnceLock},
    time::Duration,
};

use flipshift_engine::room::{Command, ConnectionId};
use flipshift_protocol::{Pulse, RoomCode};
use tokio::time::{Instant, sleep, timeout_at};
use tokio_util::sync::CancellationToken;

pub use link::{Answer, Call, PATH, PROOF_HEADER, Role, proof};

use self::link::Link;
use crate::{
    hosting::{Matchmaker, Outbox, Refused, Rooms, Visit},
    lock,
    store::{Directory, Node},
};

/// A node whose machine vanishes closes no socket, so its players have to ask. With the 10 s that
/// they wait for an answer, this has them at another node within 15 s.
pub const CLIENTS_PING_AFTER_MS: u32 = 3000;
/// The same 13 s with a third of the pings, for the clients that know it.
pub const CLIENTS_PULSE: Pulse = Pulse { after_ms: 9000, within_ms: 4000 };

/// How long a player is kept waiting for a room between two nodes. It outlasts a dead node's
/// lease, and ends within the 10 s that a client gives its server.
const WAIT_FOR_ROOM: Duration = Duration::from_secs(8);

/// The pause between two looks for such a room doubles from the first of these to the second.
const LOOK_AGAIN_AFTER: [Duration; 2] = [Duration::from_millis(50), Duration::from_millis(800)];

pub struct Cluster {
    directory: Directory,
    rooms: Arc<Rooms>,
    matchmaker: Option<Matchmaker>,
    key: String,
    /// Known once the server listens.
    me: OnceLock<Node>,
    /// By this node's clock, and so a little before the database would say so.
    lease_ends: Mutex<Instant>,
    /// The other nodes by id, each with a signal for the end of its lease.
    peers: Mutex<HashMap<String, (Node, CancellationToken)>>,
}

impl Cluster {
    pub fn new(directory: Directory, key: String, rooms: Arc<Rooms>, matchmaker: Option<Matchmaker>) -> Self {
        let lease_ends = Mutex::new(Instant::now());
        Self { directory, rooms, matchmaker, key, me: OnceLock::new(), lease_ends, peers: Mutex::default() }
    }

    pub fn key(&self) -> &str {
        &self.key
    }

    /// Like [`Rooms::enter`], wherever the room is.
    pub async fn enter(
        &self,
        code: RoomCode,
        connection: ConnectionId,
        outbox: &Outbox,
        command: Command,
    ) -> Result<Visit, Refused> {
        let (give_up_at, [mut pause, longest_pause]) = (Instant::now() + WAIT_FOR_ROOM, LOOK_AGAIN_AFTER);
        loop {
            let entered = match self.directory.other_holder(code).await? {
                Some(node) => {
                    self.visit(node, &Call::Enter(code, command.clone()), connection, outbox, give_up_at)
                        .await
                }
                None => self.enter_here(code, connection, outbox, command.clone()).await,
            };
            match entered {
                Err(Refused::Moving) if Instant::now() + pause < give_up_at => sleep(pause).await,
                done => return done,
            }
            pause = longest_pause.min(2 * pause);
        }
    }

    /// Without a lease, what this node remembers of a room may be out of date.
    pub async fn enter_here(
        &self,
        code: RoomCode,
        connection: ConnectionId,
        outbox: &Outbox,
        command: Command,
    ) -> Result<Visit, Refused> {
        if !self.has_lease() {
            return Err(Refused::Moving);
        }
        self.rooms.enter(code, connection, outbox, command).await
    }

    /// Makes `call` on a new link to `node`, and if it is granted, relays the rest of the visit.
    async fn visit(
        &self,
        node: Node,
        call: &Call,
        connection: ConnectionId,
        outbox: &Outbox,
        give_up_at: Instant,
    ) -> Result<Visit, Refused> {
        let gone = self.watch(&node);
        let open = async {
            let mut link = Link::open(&node).await?;
            let (news, answer) = link.ask(call).await?;
            Some((link, news, answer))
        };
        let opened = timeout_at(give_up_at, gone.run_until_cancelled(open)).await;
        let (link, news, answer) = opened.ok().flatten().flatten().ok_or(Refused::Moving)?;
        let (visit, letters) = Visit::by_relay(answer.map_err(Refused::from)?, connection);
        news.into_iter().for_each(|frame| outbox.push(frame));
        self.rooms.tasks.spawn(relay::run(link, letters, outbox.clone(), gone));
        Ok(visit)
    }

    /// Gives a signal for the end of the node's lease.
    fn watch(&self, node: &Node) -> CancellationToken {
        let new = || (node.clone(), CancellationToken::new());
        lock(&self.peers).entry(node.id.clone()).or_insert_with(new).1.child_token()
    }
}
