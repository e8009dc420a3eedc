//! The server embedded in the window. It listens only on loopback until the player chooses to host.

use std::{
    net::{Ipv4Addr, SocketAddr},
    sync::{
        self, Arc, OnceLock,
        atomic::{AtomicBool, Ordering},
    },
};

use bevy::prelude::*;
use flipshift_protocol::ServerUrl;
use flipshift_server::{self as server, Config, Relay, Server, StartError};
use tokio::sync::{Mutex, OnceCell};

use super::{RUNTIME, flags::Flags, storage::Profile};
use crate::platform::{RelayInfo, ShareMethod, ShareStatus, Waker, lock};

/// How many ports to try when the wanted one is taken.
const SPARE_PORTS: u16 = 20;

#[derive(Resource, Clone)]
pub struct OwnServer(Arc<Inner>);

struct Inner {
    config: Config,
    /// The address at which a stand-alone server on this computer would listen.
    usual: SocketAddr,
    /// The port that this window tries first, before any spare one.
    first_port: u16,
    preferred_port: OnceLock<u16>,
    /// The server and its loopback address. It is started when first needed.
    running: OnceCell<(Server, ServerUrl)>,
    /// This lock is held while the server starts, opens to friends or stops.
    changing: Mutex<()>,
    public_port: OnceLock<u16>,
    /// The sharing method takes effect once the server is open to friends.
    wanted_method: sync::Mutex<Option<ShareMethod>>,
    network_may_create: AtomicBool,
    waker: Waker,
}

pub(super) fn install(app: &mut App, flags: &Flags, profile: &Profile) {
    let mut config = Config::new(profile.folder.join("server"));
    (config.public_url, config.web_dir) = (flags.public_url.clone(), flags.web_dir.clone());
    config.relay = Relay::new(flags.relay.clone(), flags.relay_key, flags.relay_port);
    config.invited_only = true;
    // The decks are on the player's own disk, so one player may use the whole allowance.
    let all = Some(config.limits.deck_bytes);
    (config.limits.deck_bytes_per_player, config.limits.deck_bytes_per_address) = (all, all);
    let usual = flags.listen;
    app.insert_resource(OwnServer(Arc::new(Inner {
        config,
        usual,
        first_port: if usual.port() == 0 { 0 } else { usual.port().saturating_add(profile.index) },
        preferred_port: OnceLock::new(),
        running: OnceCell::new(),
        changing: Mutex::new(()),
        public_port: OnceLock::new(),
        wanted_method: default(),
        network_may_create: default(),
        waker: app.world().resource::<Waker>().clone(),
    })));
}

impl OwnServer {
    /// Uses a remembered port, unless `--listen` now asks for another range.
    pub fn prefer_port(&self, port: u16) {
        let first = self.0.first_port;
        if first == 0 || (first..=first.saturating_add(SPARE_PORTS)).contains(&port) {
            _ = self.0.preferred_port.set(port);
        }
    }

    /// Whether something has needed the server since the launch.
    pub fn is_running(&self) -> bool {
        self.0.running.initialized()
    }

    /// The port on which the server is open to friends, once it is.
    pub fn port(&self) -> Option<u16> {
        self.0.public_port.get().copied()
    }

    /// The addresses of other servers on this computer: windows that last used `ports`, and a stand-alone one.
    pub fn neighbours(&self, ports: impl Iterator<Item = u16>) -> Vec<ServerUrl> {
        let others =
            ports.chain([self.0.usual.port()]).filter(|&port| port != 0 && Some(port) != self.port());
        others.map(|port| SocketAddr::from((Ipv4Addr::LOCALHOST, port)).into()).collect()
    }

    /// Whether the server's links open in a browser.
    pub fn serves_browsers(&self) -> bool {
        self.ask(Server::serves_browser_client).unwrap_or(false)
    }

    /// Counts the sockets that would close with this window, including its own.
    pub fn connections(&self) -> usize {
        self.port().and_then(|_| self.ask(Server::connections)).unwrap_or(0)
    }

    /// The address that the server would give to friends.
    pub fn public_url(&self) -> Option<ServerUrl> {
        self.ask(Server::public_url).flatten()
    }

    /// The server's addresses on this computer's networks, the likeliest first.
    pub fn local_urls(&self) -> Vec<ServerUrl> {
        self.ask(Server::local_urls).unwrap_or_default()
    }

    pub fn relay(&self) -> RelayInfo {
        RelayInfo { name: self.0.config.relay.name(), is_public: self.0.config.relay.is_public_service() }
    }

    /// Sets how friends on other networks get in while the server is open to friends. `None` stops sharing.
    pub fn share(&self, way: Option<ShareMethod>) {
        *lock(&self.0.wanted_method) = way;
        self.apply_wanted_method();
    }

    /// Sets whether others on this computer's networks may create rooms, decks and challenges.
    pub fn let_network_create(&self, allowed: bool) {
        self.0.network_may_create.store(allowed, Ordering::Relaxed);
        self.ask(|server| server.let_network_create(allowed));
    }

    pub fn sharing(&self) -> ShareStatus {
        let ours =
            |way| if way == server::ShareMethod::Router { ShareMethod::Router } else { ShareMethod::Relay };
        let down = |way, cause, retrying| ShareStatus::Down { way: ours(way), cause, retrying };
        match self.ask(|server| server.sharing().borrow().clone()) {
            Some(server::ShareState::Opening(_)) => ShareStatus::Opening,
            Some(server::ShareState::Open(way, url)) => ShareStatus::Open(ours(way), url),
            Some(server::ShareState::Retrying(way, cause)) => down(way, cause.reason(), true),
            Some(server::ShareState::Failed(way, cause)) => down(way, cause.reason(), false),
            _ => ShareStatus::Off,
        }
    }

    fn apply_wanted_method(&self) {
        let (wanted, _in_runtime) = (lock(&self.0.wanted_method), RUNTIME.enter());
        self.ask(|server| match wanted.filter(|_| self.port().is_some()) {
            Some(ShareMethod::Relay) => server.share(server::ShareMethod::Relay),
            Some(ShareMethod::Router) => server.share(server::ShareMethod::Router),
            None => server.stop_sharing(),
        });
    }

    fn ask<T>(&self, question: impl FnOnce(&Server) -> T) -> Option<T> {
        self.0.running.get().map(|(server, _)| question(server))
    }

    /// Starts the server if necessary, and returns its address or why there is none.
    pub async fn address(&self, for_friends: bool) -> Result<ServerUrl, String> {
        let inner = &self.0;
        let wanted =
            SocketAddr::new(inner.usual.ip(), *inner.preferred_port.get().unwrap_or(&inner.first_port));
        let _changing = inner.changing.lock().await;
        let (server, url) =
            inner.running.get_or_try_init(|| self.start()).await.map_err(|cause| cause.to_string())?;
        if for_friends && self.port().is_none() {
            server.let_network_create(inner.network_may_create.load(Ordering::Relaxed));
            let mut bound = server.listen(wanted).await;
            let mut spares = (1..=SPARE_PORTS).filter_map(|offset| wanted.port().checked_add(offset));
            while bound.as_ref().is_err_and(StartError::is_port_in_use)
                && let Some(port) = spares.next()
            {
                bound = server.listen(SocketAddr::new(wanted.ip(), port)).await;
            }
            _ = inner.public_port.set(bound.map_err(|cause| cause.to_string())?.port());
            self.apply_wanted_method();
        }
        // A host dials the public port, so that the dialled address works in an invitation even with no network.
        let ip = Some(wanted.ip()).filter(|ip| !ip.is_unspecified()).unwrap_or(Ipv4Addr::LOCALHOST.into());
        let public = self.port().filter(|_| for_friends);
        Ok(public.map_or(url.clone(), |port| SocketAddr::new(ip, port).into()))
    }

    async fn start(&self) -> Result<(Server, ServerUrl), StartError> {
        let server = Server::start(self.0.config.clone()).await?;
        let private = server.listen((Ipv4Addr::LOCALHOST, 0).into()).await?;
        let (mut sharing, waker) = (server.sharing(), self.0.waker.clone());
        RUNTIME.spawn(async move {
            while sharing.changed().await.is_ok() {
                waker.wake();
            }
        });
        Ok((server, private.into()))
    }

    /// Sends friends a close frame, so that they see at once that the host has gone.
    pub(super) fn shut_down(&self) {
        RUNTIME.block_on(async {
            let _changing = self.0.changing.lock().await;
            if let Some((server, _)) = self.0.running.get() {
                server.shutdown().await;
            }
        });
    }
}
