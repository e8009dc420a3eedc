//! Starts and stops a server.

use std::{
    io,
    net::SocketAddr,
    sync::{Arc, atomic::Ordering},
    time::Duration,
};

use flipshift_engine::room::Entropy;
use flipshift_host::store::{Store, StoreError};
use flipshift_protocol::ServerUrl;
use futures_util::future::{OptionFuture, join};
use tokio::{net::TcpListener, sync::watch, task::spawn_blocking, time::timeout};
use tracing::warn;

use crate::{
    config::{Config, DatabaseUrl},
    http::{self, Acceptor, AppState},
    runtime::OsEntropy,
    share::{ShareController, ShareMethod, ShareState},
    store::{Directory, open_postgres, open_sqlite},
    transport::addresses_on_networks,
};

/// Clients and rooms get this long to finish. With closing the store, a shutdown stays within the promised 3 s.
const TIME_TO_DISCONNECT: Duration = Duration::from_millis(1500);

/// Every move that was told is safe, whether or not the store closes within this.
const TIME_TO_CLOSE_STORE: Duration = Duration::from_millis(1000);

/// A running server. It needs a tokio runtime, and stops when it is dropped.
pub struct Server {
    pub(crate) app: Arc<AppState>,
    sharing: ShareController,
}

/// Why a server could not start or listen, in one line.
#[derive(Debug, thiserror::Error)]
#[error("{reason}")]
pub struct StartError {
    reason: String,
    is_port_in_use: bool,
}

impl StartError {
    fn new(reason: String) -> Self {
        Self { reason, is_port_in_use: false }
    }

    fn postgres(url: &DatabaseUrl, cause: StoreError) -> Self {
        Self::new(format!("cannot use {url}: {cause}"))
    }

    /// Whether another program has the port, so that another port may do.
    pub fn is_port_in_use(&self) -> bool {
        self.is_port_in_use
    }
}

impl Server {
    /// Opens the store. The server takes no connections until it is told to [`listen`](Self::listen).
    pub async fn start(config: Config) -> Result<Self, StartError> {
        // The usual limit, which is 256 on macOS, would not let one class in.
        if let Err(cause) = rlimit::increase_nofile_limit(u64::MAX) {
            warn!(%cause, "the limit on open files could not be raised");
        }
        let (store, directory) = open_store(&config).await?;
        Ok(Self::assemble(config, store, directory, Arc::new(OsEntropy)))
    }

    pub(crate) fn assemble(
        config: Config,
        store: Arc<dyn Store>,
        directory: Option<Directory>,
        entropy: Arc<dyn Entropy>,
    ) -> Self {
        let app = Arc::new(AppState::new(config, store, directory, entropy));
        Self { sharing: ShareController::new(Arc::clone(&app)), app }
    }

    /// Takes connections on `address` too, and gives the address with its port filled in.
    pub async fn listen(&self, address: SocketAddr) -> Result<SocketAddr, StartError> {
        let (listener, bound) = bind(address)?;
        self.app.public_url.add_listener(bound);
        self.join_cluster(bound).await?;
        self.app.runtime.spawn_until_stopped(Acceptor::new(&self.app, None).accept_forever(listener));
        Ok(bound)
    }

    async fn join_cluster(&self, listener: SocketAddr) -> Result<(), StartError> {
        let AppState { cluster, config, .. } = &*self.app;
        let Some((cluster, url)) = cluster.as_ref().zip(config.database.as_ref()) else { return Ok(()) };
        let likeliest = || addresses_on_networks(listener)[0].to_string();
        let address = config.node_address.clone().unwrap_or_else(likeliest);
        if cluster.join(address).await.map_err(|cause| StartError::postgres(url, cause))? {
            self.app.runtime.spawn_until_stopped(Arc::clone(cluster).renew_regularly());
        }
        Ok(())
    }

    /// Answers `GET /metrics` for Prometheus on `address`, and gives the address with its port filled in.
    pub async fn serve_metrics(&self, address: SocketAddr) -> Result<SocketAddr, StartError> {
        let (listener, bound) = bind(address)?;
        let serving = axum::serve(listener, http::metrics_router(Arc::clone(&self.app)));
        self.app.runtime.spawn_until_stopped(async { drop(serving.await) });
        Ok(bound)
    }

    /// Lets friends on other networks in by `method`, instead of by any other, and keeps that open. It
    /// returns at once: [`sharing`](Self::sharing) tells how it goes.
    pub fn share(&self, method: ShareMethod) {
        self.sharing.choose(Some(method));
    }

    /// Also disconnects those who came by sharing. They keep their seats.
    pub fn stop_sharing(&self) {
        self.sharing.choose(None);
    }

    /// Lifts [`Config::invited_only`] for those on this computer's networks, but not for those who come by sharing.
    pub fn let_network_create(&self, allowed: bool) {
        self.app.network_may_create.store(allowed, Ordering::Relaxed);
    }

    pub fn sharing(&self) -> watch::Receiver<ShareState> {
        self.sharing.state.subscribe()
    }

    /// The address that friends should use: the shared or configured one, or else the first of
    /// [`local_urls`](Self::local_urls). While sharing, a configured one on the internet counts only
    /// once it has been checked.
    pub fn public_url(&self) -> Option<ServerUrl> {
        self.app.public_url.get()
    }

    /// The addresses of the listener which the most people can reach, with the default route's first.
    /// In a container they cannot be known.
    pub fn local_urls(&self) -> Vec<ServerUrl> {
        self.app.public_url.local()
    }

    /// Whether an invitation opens the game in a browser at this moment.
    pub fn serves_browser_client(&self) -> bool {
        self.app.web.has_client()
    }

    /// How many WebSockets are open.
    pub fn connections(&self) -> usize {
        self.app.sockets.count()
    }

    /// Sends every client a close frame and closes the store, within 3 s.
    pub async fn shutdown(&self) {
        let AppState { runtime, host, cluster, .. } = &*self.app;
        runtime.stopping.cancel();
        runtime.tasks.close();
        let hand_over = OptionFuture::from(cluster.as_ref().map(|cluster| cluster.leave()));
        if timeout(TIME_TO_DISCONNECT, join(hand_over, runtime.tasks.wait())).await.is_err() {
            warn!("stopping without waiting for every client");
        }
        if timeout(TIME_TO_CLOSE_STORE, host.services.store.close()).await.is_err() {
            warn!("stopping without waiting for the database to close");
        }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.app.runtime.stopping.cancel();
    }
}

fn bind(address: SocketAddr) -> Result<(TcpListener, SocketAddr), StartError> {
    let failed = |cause: io::Error| {
        let is_port_in_use = cause.kind() == io::ErrorKind::AddrInUse;
        let advice = "the port is in use; stop the program that has it, or choose another";
        let cause = if is_port_in_use { advice.into() } else { cause.to_string() };
        StartError { reason: format!("cannot listen on {address}: {cause}"), is_port_in_use }
    };
    let listener = http::bind(address).map_err(failed)?;
    let bound = listener.local_addr().map_err(failed)?;
    Ok((listener, bound))
}

/// Only a store that servers can share has a directory.
pub(crate) async fn open_store(config: &Config) -> Result<(Arc<dyn Store>, Option<Directory>), StartError> {
    let (folder, lifetimes) = (config.data_dir.clone(), config.timing.lifetimes);
    if let Some(url) = &config.database {
        let node = format!("{:032x}", <dyn Entropy>::number(&OsEntropy));
        let opened = open_postgres(url, node, lifetimes).await;
        let (store, directory) = opened.map_err(|cause| StartError::postgres(url, cause))?;
        return Ok((Arc::new(store), Some(directory)));
    }
    let opened = spawn_blocking(move || open_sqlite(&folder, lifetimes)).await;
    let opened = opened.unwrap_or_else(|panic| std::panic::resume_unwind(panic.into_panic()));
    Ok((Arc::new(opened.map_err(|cause| StartError::new(cause.to_string()))?), None))
}
