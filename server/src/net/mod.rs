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
    Arc,
    atomic::{AtomicU64, Ordering},
};

use flipshift_engine::room::{Chance, ConnectionId};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

pub use address::Address;
pub use door::{DOOR_PATH, Door};
pub use interfaces::address_on_network;
pub use listener::{Entrance, bind};
pub use routes::metrics_router;
#[cfg(feature = "testing")]
pub use session::Session;
pub use socket::Conversation;

use self::{archive::Archive, decks::Workshop, gate::Gate, public_url::PublicUrl, web::Web};
use crate::{
    cluster::Cluster,
    config::Config,
    hosting::{Matchmaker, Metrics, Rooms, secret},
    store::{Directory, Store},
};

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
    chance: Arc<dyn Chance>,
    gate: Arc<Gate>,
    matchmaker: Option<Matchmaker>,
    archive: Archive,
    workshop: Workshop,
    connections_made: AtomicU64,
}

impl Hub {
    pub fn new(
        config: Config,
        store: Arc<dyn Store>,
        directory: Option<Directory>,
        chance: Arc<dyn Chance>,
    ) -> Self {
        let tasks = TaskTracker::new();
        let rooms = Arc::new(Rooms::new(&config, Arc::clone(&store), Arc::clone(&chance), tasks.clone()));
        let matchmaker = config.lobby.then(|| Matchmaker::new(Arc::clone(&rooms)));
        let cluster =
            |it| Arc::new(Cluster::new(it, secret(&*chance), Arc::clone(&rooms), matchmaker.clone()));
        Self {
            cluster: directory.map(cluster),
            matchmaker,
            archive: Archive::new(Arc::clone(&store)),
            workshop: Workshop::new(),
            rooms,
            public_url: PublicUrl::new(config.public_url.clone()),
            web: Web::new(config.web_dir.clone()),
            gate: Arc::new(Gate::new(config.limits.clone())),
            sockets: TaskTracker::new(),
            stopping: CancellationToken::new(),
            connections_made: AtomicU64::new(0),
            config,
            store,
            tasks,
            chance,
        }
    }

    fn metrics(&self) -> &Metrics {
        &self.rooms.venue.metrics
    }

    fn next_connection_id(&self) -> ConnectionId {
        ConnectionId(self.connections_made.fetch_add(1, Ordering::Relaxed))
    }
}
