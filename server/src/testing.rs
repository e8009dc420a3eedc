//! Internals for this workspace's tests and benchmarks. Nothing here is a stable interface.

use std::{net::IpAddr, sync::Arc};

use flipshift_engine::room::Entropy;
use flipshift_host::{Session, store::Store};

use crate::{Config, Server, StartError};
pub use crate::{config::Timing, runtime::OsEntropy, store::internals as sql};

pub fn timing(config: &mut Config) -> &mut Timing {
    &mut config.timing
}

/// The store that a server with this configuration would open.
pub async fn open_store(config: &Config) -> Result<Arc<dyn Store>, StartError> {
    Ok(crate::server::open_store(config).await?.0)
}

/// A server with a store and a source of entropy of the caller's choosing.
pub fn assemble(config: Config, store: Arc<dyn Store>, entropy: Arc<dyn Entropy>) -> Server {
    Server::assemble(config, store, None, entropy)
}

/// A connection with no socket.
pub fn connect(server: &Server, from: IpAddr) -> Session {
    crate::http::new_session(&server.app, from.into(), None)
}

pub fn rooms_awake(server: &Server) -> usize {
    server.app.host.rooms.awake_count()
}
