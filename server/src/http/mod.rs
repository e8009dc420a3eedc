//! Serves HTTP: the listener, the routes, and the state that they share.

mod auth;
mod client_socket;
mod decks;
mod error;
mod history;
mod listener;
mod min_rate;
mod node_socket;
mod peer;
mod players;
mod practice;
mod results;
mod routes;
mod web;

use std::{
    collections::HashSet,
    num::NonZero,
    sync::{
        Arc, Mutex, Once,
        atomic::{AtomicBool, Ordering},
    },
    thread::available_parallelism,
};

use axum::{extract::State, response::Response};
use flipshift_engine::{record::PlayerId, room::Entropy};
use flipshift_host::{DeckLimits, Host, HostConfig, Services, lock, players::secret, store::Store};

#[cfg(feature = "testing")]
pub use client_socket::new_session;
pub use listener::{Acceptor, bind};
pub use routes::metrics_router;

use self::{error::HttpError, web::WebBundle};
use crate::{
    cluster::Cluster,
    config::Config,
    limits::{Limiter, TransferBudget},
    metrics::Prometheus,
    runtime::TokioRuntime,
    store::Directory,
    transport::{PublicUrl, RemoteGuest, ShareIngress, Sockets},
};

/// A player may open a quarter of an address's connections, and never fewer than this.
const MIN_CONNECTIONS_PER_PLAYER: usize = 16;

/// This is for files that have arrived and cards that are not stored yet. A player's half fits the largest upload.
const UPLOAD_BUDGET_BYTES: usize = 200 << 20;
/// An address's part of this has room for the largest export beside one player's half.
const DOWNLOAD_BUDGET_BYTES: usize = 96 << 20;

type App = State<Arc<AppState>>;
type Answer = Result<Response, HttpError>;

/// What all the connections of one server share.
pub struct AppState {
    pub config: Config,
    pub host: Arc<Host>,
    pub runtime: Arc<TokioRuntime>,
    pub cluster: Option<Arc<Cluster>>,
    pub sockets: Arc<Sockets>,
    pub public_url: PublicUrl,
    pub web: WebBundle,
    /// Lifts [`Config::invited_only`] for those who connect from this computer's networks.
    pub network_may_create: AtomicBool,
    /// Where the server is for the invited only, guests on this computer's networks come by this.
    network_ingress: Arc<ShareIngress>,
    /// Where the server is for the invited only, guests behind a proxy on this computer come by this.
    forwarded_ingress: Arc<ShareIngress>,
    /// Where the server is for the invited only, those who have signed in from this computer since it started.
    residents: Mutex<HashSet<PlayerId>>,
    limiter: Arc<Limiter>,
    uploads: TransferBudget,
    downloads: TransferBudget,
    metrics: Arc<Prometheus>,
    untrusted_proxy_noted: Once,
}

impl AppState {
    pub fn new(
        config: Config,
        store: Arc<dyn Store>,
        directory: Option<Directory>,
        entropy: Arc<dyn Entropy>,
    ) -> Self {
        let (runtime, metrics) = (Arc::new(TokioRuntime::start()), Arc::new(Prometheus::new()));
        let limiter = Arc::new(Limiter::new(config.limits.clone(), Arc::clone(&runtime)));
        let host = Host::start(Services {
            config: host_config(&config),
            store,
            runtime: runtime.clone(),
            entropy,
            quotas: limiter.clone(),
            metrics: metrics.clone(),
        });
        let cluster = |directory| Cluster::new(directory, secret(&*host.services.entropy), Arc::clone(&host));
        Self {
            cluster: directory.map(cluster).map(Arc::new),
            sockets: Sockets::new(&config, &host, &limiter, &runtime.tasks),
            public_url: PublicUrl::new(config.public_url.clone()),
            web: WebBundle { folder: config.web_dir.clone() },
            network_may_create: AtomicBool::new(false),
            network_ingress: ShareIngress::new(&runtime.stopping),
            forwarded_ingress: ShareIngress::new(&runtime.stopping),
            residents: Mutex::default(),
            uploads: TransferBudget(host.services.budget(UPLOAD_BUDGET_BYTES)),
            downloads: TransferBudget(host.services.budget(DOWNLOAD_BUDGET_BYTES)),
            untrusted_proxy_noted: Once::new(),
            config,
            host,
            runtime,
            limiter,
            metrics,
        }
    }

    /// Whether someone may only use what they have a link to. Whoever asks from this computer is remembered, so that
    /// they are no guest on their other devices either.
    fn is_invited_only(&self, guest: Option<&RemoteGuest>, player: PlayerId) -> bool {
        if !self.config.invited_only {
            return false;
        }
        let Some(guest) = guest else {
            lock(&self.residents).insert(player);
            return false;
        };
        let is_network_allowed = Arc::ptr_eq(&guest.ingress, &self.network_ingress)
            && self.network_may_create.load(Ordering::Relaxed);
        !is_network_allowed && !lock(&self.residents).contains(&player)
    }
}

fn host_config(config @ Config { limits, .. }: &Config) -> HostConfig {
    HostConfig {
        policy: config.policy(),
        chat: config.chat,
        decks: config.decks,
        daily_names: config.lobby,
        create_key: config.create_key.clone(),
        messages_per_second: limits.messages_per_second,
        connections_per_player: (limits.connections_per_address as usize / 4).max(MIN_CONNECTIONS_PER_PLAYER),
        rooms: limits.rooms,
        send_queue_bytes: limits.send_queue_bytes,
        deck_limits: DeckLimits {
            decks_per_player: limits.decks_per_player,
            bytes: limits.deck_bytes,
            bytes_per_player: limits.deck_bytes_per_player,
            bytes_per_address: limits.deck_bytes_per_address,
        },
        workers: (available_parallelism().map_or(1, NonZero::get) / 2).max(1),
        sweep_every: config.timing.sweep_every,
    }
}
