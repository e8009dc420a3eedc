//! A server in the test's own process, on a loopback port of its own.

use std::{
    env,
    net::{Ipv4Addr, SocketAddr},
    sync::Arc,
    time::{Duration, UNIX_EPOCH},
};

use flipshift_engine::{record::StoredGame, room::Entropy};
use flipshift_host::store::{MemoryStore, Store};
use flipshift_protocol::RoomCode;
use flipshift_server::{Config, Server, testing};
use tempfile::TempDir;
use tokio::task::spawn_blocking;

use crate::{Client, FaultyStore, FixedEntropy, Postgres, endpoint::Endpoint, eventually};

/// Ada moves first, bots do not pause, and two pairs are dealt as 0, 1, 1, 0. The store is SQLite, or
/// PostgreSQL if `FLIPSHIFT_TEST_POSTGRES` is set.
pub struct TestServer {
    pub server: Server,
    pub address: SocketAddr,
    pub store: Arc<FaultyStore>,
    pub config: Config,
    entropy: Arc<dyn Entropy>,
    storage: Storage,
}

/// The data folder and the database, which outlast a restart and are deleted with the server.
type Storage = (TempDir, Option<Arc<Postgres>>);

impl TestServer {
    pub async fn start() -> Self {
        Self::with(|_| {}).await
    }

    pub async fn with(adjust: impl FnOnce(&mut Config)) -> Self {
        Self::with_entropy(Arc::new(FixedEntropy::dealing(&[0, 1, 1, 0])), adjust).await
    }

    pub async fn with_entropy(entropy: Arc<dyn Entropy>, adjust: impl FnOnce(&mut Config)) -> Self {
        let data = TempDir::new().expect("a folder can be made");
        let mut config = Config::new(data.path().into());
        testing::timing(&mut config).bot_pause = Duration::ZERO;
        let mut postgres = None;
        if env::var_os("FLIPSHIFT_TEST_POSTGRES").is_some() {
            // Starting it can take seconds, during which the test's other servers must keep running.
            let (server, url) = spawn_blocking(Postgres::shared_with_new_database).await.expect("it starts");
            (postgres, config.database) = (Some(server), Some(url.parse().expect("that is a URL")));
        }
        adjust(&mut config);
        Self::launch(config, entropy, (data, postgres)).await
    }

    /// A server, with Ada and Bo in a quick game.
    pub async fn with_game() -> (Self, [Client; 2]) {
        let server = Self::start().await;
        let players = server.quick_game().await;
        (server, players)
    }

    /// A server, with new players who are in no room.
    pub async fn with_players<const N: usize>(names: [&str; N]) -> (Self, [Client; N]) {
        let server = Self::start().await;
        let players = server.players(names).await;
        (server, players)
    }

    /// A server without rate limits, for tests that play faster than people do.
    pub async fn unlimited() -> Self {
        Self::with(|config| config.limits.rate_limited = false).await
    }

    /// A server without rate limits on the store in memory, which no restart or SQL reaches.
    pub async fn in_memory() -> Self {
        let data = TempDir::new().expect("a folder can be made");
        let mut config = Config::new(data.path().into());
        config.limits.rate_limited = false;
        let store = MemoryStore::new(|| UNIX_EPOCH.elapsed().expect("it is after 1970").as_millis() as i64);
        Self::on(Arc::new(store), config, Arc::new(FixedEntropy::dealing(&[0, 1, 1, 0])), (data, None)).await
    }

    /// Stops, and starts again with the same data on another port.
    pub async fn restart(self) -> Self {
        self.restart_with(|_| {}).await
    }

    pub async fn restart_with(mut self, adjust: impl FnOnce(&mut Config)) -> Self {
        self.server.shutdown().await;
        adjust(&mut self.config);
        Self::launch(self.config, self.entropy, self.storage).await
    }

    async fn launch(config: Config, entropy: Arc<dyn Entropy>, storage: Storage) -> Self {
        Self::on(testing::open_store(&config).await.expect("the store opens"), config, entropy, storage).await
    }

    async fn on(store: Arc<dyn Store>, config: Config, entropy: Arc<dyn Entropy>, storage: Storage) -> Self {
        let store = Arc::new(FaultyStore::new(store));
        let server = testing::assemble(config.clone(), store.clone(), entropy.clone());
        let address = server.listen((Ipv4Addr::LOCALHOST, 0).into()).await.expect("a port is free");
        Self { server, address, store, config, entropy, storage }
    }

    /// The room's current game, as it is stored.
    pub async fn stored_game(&self, room: RoomCode) -> StoredGame {
        self.store.load_room(room, u64::MAX).await.unwrap().unwrap().game.unwrap()
    }

    pub async fn sweep(&self) {
        self.store.sweep().await.unwrap();
    }

    pub fn rooms_awake(&self) -> usize {
        testing::rooms_awake(&self.server)
    }

    /// Closes these sockets, which must be all that are in any room, and waits until every room sleeps.
    pub async fn let_rooms_sleep(&self, players: impl IntoIterator<Item = &mut Client>) {
        for player in players {
            player.close().await;
        }
        eventually("every room sleeps", async || self.rooms_awake() == 0).await;
    }
}

impl Endpoint for TestServer {
    fn address(&self) -> SocketAddr {
        self.address
    }
}
