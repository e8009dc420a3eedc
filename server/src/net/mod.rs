//! HTTP routes, WebSockets, and the limits on both.

mod address;
mod archive;
mod caller;
mod challenges;
mod decks;
mod door;
mod download;
mod failure;
mod gate;
mod heartbeat;
mod interfaces;
mod key;
mod listener;
mod pace;
mod peer;
mod public_url;
mod relayed;
mod routes;
mod session;
mod socket;
mod spreadsheet;
mod stream;
mod web;

use std::sync::{
    Arc, Once,
    atomic::{AtomicBool, AtomicU64, Ordering},
};

use flipshift_engine::room::{Chance, ConnectionId};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

pub use door::{DOOR_PATH, Door};
pub use interfaces::address_on_network;
pub use listener::{Entrance, bind};
pub use routes::metrics_router;
#[cfg(feature = "testing")]
pub use session::Session;
pub use socket::Conversation;

use self::{archive::Archive, decks::Workshop, door::Outsider, gate::Gate, public_url::PublicUrl, web::Web};
use crate::limits::Address;
use crate::{
    cluster::Cluster,
    config::Config,
    hosting::{Matchmaker, Metrics, Rooms, secret},
    limits::FairQueue,
    store::{Directory, Store},
};

/// How many reads for history, decks and pictures are put to the store at a time.
const READS_AT_ONCE: usize = 4;

/// What all the connections of one server share.
pub struct Hub {
    pub config: Config,
    pub store: Arc<dyn Store>,
    pub rooms: Arc<Rooms>,
    pub cluster: Option<Arc<Cluster>>,
    pub public_url: PublicUrl,
    pub web: Web,
    pub stopping: CancellationToken,
    pub tasks: TaskTracker,
    /// Holds a token for each open WebSocket.
    pub sockets: TaskTracker,
    /// Lifts [`Config::invited_only`] for those who connect from this computer's networks.
    pub network_may_create: AtomicBool,
    /// Where the server is for the invited only, all but this computer come by one of these, or by sharing.
    network_door: Arc<Door>,
    forwarded_door: Arc<Door>,
    /// For reads that a client can ask for again and again, and that no move waits for.
    reads: FairQueue,
    chance: Arc<dyn Chance>,
    gate: Arc<Gate>,
    matchmaker: Option<Matchmaker>,
    archive: Archive,
    workshop: Workshop,
    untrusted_proxy_noted: Once,
    connections_made: AtomicU64,
}

impl Hub {
    pub fn new(
        config: Config,
        store: Arc<dyn Store>,
        directory: Option<Directory>,
        chance: Arc<dyn Chance>,
    ) -> Self {
        let (tasks, stopping) = (TaskTracker::new(), CancellationToken::new());
        let rooms = Arc::new(Rooms::new(&config, Arc::clone(&store), Arc::clone(&chance), tasks.clone()));
        let matchmaker = config.lobby.then(|| Matchmaker::new(Arc::clone(&rooms)));
        let cluster =
            |it| Arc::new(Cluster::new(it, secret(&*chance), Arc::clone(&rooms), matchmaker.clone()));
        Self {
            cluster: directory.map(cluster),
            matchmaker,
            archive: Archive::new(Arc::clone(&store), &config.limits),
            workshop: Workshop::new(&config.limits),
            rooms,
            public_url: PublicUrl::new(config.public_url.clone()),
            web: Web::new(config.web_dir.clone()),
            gate: Arc::new(Gate::new(config.limits.clone())),
            sockets: TaskTracker::new(),
            network_may_create: AtomicBool::new(false),
            network_door: Door::new(&stopping),
            forwarded_door: Door::new(&stopping),
            reads: FairQueue::new(READS_AT_ONCE),
            stopping,
            untrusted_proxy_noted: Once::new(),
            connections_made: AtomicU64::new(0),
            config,
            store,
            tasks,
            chance,
        }
    }

    /// Whether someone can only use what they have a link to.
    fn is_invited_only(&self, outsider: Option<&Outsider>) -> bool {
        let is_allowed = |outsider: &Outsider| {
            Arc::ptr_eq(&outsider.door, &self.network_door) && self.network_may_create.load(Ordering::Relaxed)
        };
        self.config.invited_only && outsider.is_some_and(|outsider| !is_allowed(outsider))
    }

    /// Whether connections or rooms are so nearly used up that the idle should make way.
    fn is_nearly_full(&self) -> bool {
        let nearly = |used: usize, total: usize| used >= total - total / 8;
        nearly(self.gate.connections(), self.gate.all_places)
            || nearly(self.rooms.places.held(), self.config.limits.rooms)
    }

    fn metrics(&self) -> &Metrics {
        &self.rooms.venue.metrics
    }

    fn next_connection_id(&self) -> ConnectionId {
        ConnectionId(self.connections_made.fetch_add(1, Ordering::Relaxed))
    }
}
