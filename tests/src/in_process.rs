//! A server in the test's own process, on a loopback port of its own.

use std::{
    net::{Ipv4Addr, SocketAddr},
    sync::Arc,
    time::Duration,
};

use flipshift_server::{Config, Server, testing};
use tempfile::TempDir;

use crate::{FaultyStore, Rigged};

/// Ada moves first, bots do not pause, and two pairs are dealt as 0, 1, 1, 0.
pub struct TestServer {
    pub server: Server,
    pub address: SocketAddr,
    pub store: Arc<FaultyStore>,
    pub config: Config,
    chance: Arc<Rigged>,
    _data: TempDir,
}

impl TestServer {
    pub async fn start() -> Self {
        Self::with(|_| {}).await
    }

    pub async fn with(adjust: impl FnOnce(&mut Config)) -> Self {
        let data = TempDir::new().expect("a folder can be made");
        let mut config = Config::new(data.path().into());
        testing::timing(&mut config).bot_pause = Duration::ZERO;
        adjust(&mut config);
        Self::launch(config, Arc::new(Rigged::dealing(&[0, 1, 1, 0])), data).await
    }

    /// Stops, and starts again with the same data on another port.
    pub async fn restart(self) -> Self {
        self.server.shutdown().await;
        Self::launch(self.config, self.chance, self._data).await
    }

    async fn launch(config: Config, chance: Arc<Rigged>, data: TempDir) -> Self {
        let store = Arc::new(FaultyStore::new(testing::open_store(&config).await.expect("the store opens")));
        let server = testing::assemble(config.clone(), store.clone(), chance.clone());
        let address = server.listen((Ipv4Addr::LOCALHOST, 0).into()).await.expect("a port is free");
        Self { server, address, store, config, chance, _data: data }
    }

    pub fn rooms_awake(&self) -> usize {
        testing::rooms_awake(&self.server)
    }
}
