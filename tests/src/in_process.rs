//! A server in the test's own process, on a loopback port of its own.

use std::{
    env,
    net::{Ipv4Addr, SocketAddr},
    sync::Arc,
    time::Duration,
};

use flipshift_server::{Config, Server, testing};
use tempfile::TempDir;

use crate::{FaultyStore, Postgres, Rigged};

/// Ada moves first, bots do not pause, and two pairs are dealt as 0, 1, 1, 0. The store is SQLite, or
/// PostgreSQL if `FLIPSHIFT_TEST_POSTGRES` is set.
pub struct TestServer {
    pub server: Server,
    pub address: SocketAddr,
    pub store: Arc<FaultyStore>,
    pub config: Config,
    chance: Arc<Rigged>,
    home: Home,
}

struct Home {
    _data: TempDir,
    postgres: Option<Postgres>,
}

impl TestServer {
    pub async fn start() -> Self {
        Self::with(|_| {}).await
    }

    pub async fn with(adjust: impl FnOnce(&mut Config)) -> Self {
        let data = TempDir::new().expect("a folder can be made");
        let mut config = Config::new(data.path().into());
        testing::timing(&mut config).bot_pause = Duration::ZERO;
        // That takes seconds, in which a test's other servers must go on.
        let start = || env::var_os("FLIPSHIFT_TEST_POSTGRES").map(|_| Postgres::start());
        let postgres = tokio::task::spawn_blocking(start).await.expect("PostgreSQL starts");
        config.database = postgres.as_ref().map(|it| it.url().parse().expect("that is a URL"));
        adjust(&mut config);
        Self::launch(config, Arc::new(Rigged::dealing(&[0, 1, 1, 0])), Home { _data: data, postgres }).await
    }

    /// Stops, and starts again with the same data on another port.
    pub async fn restart(self) -> Self {
        self.server.shutdown().await;
        Self::launch(self.config, self.chance, self.home).await
    }

    async fn launch(config: Config, chance: Arc<Rigged>, home: Home) -> Self {
        let store = Arc::new(FaultyStore::new(testing::open_store(&config).await.expect("the store opens")));
        let server = testing::assemble(config.clone(), store.clone(), chance.clone());
        let address = server.listen((Ipv4Addr::LOCALHOST, 0).into()).await.expect("a port is free");
        Self { server, address, store, config, chance, home }
    }

    /// The one number that a query gives, in either store.
    pub fn number(&self, sql: &str) -> u64 {
        if let Some(postgres) = &self.home.postgres {
            return postgres.sql(sql).parse().expect("the query gives a number");
        }
        let db = rusqlite::Connection::open(self.config.data_dir.join("flipshift.db"));
        db.and_then(|db| db.query_row(sql, [], |row| row.get(0))).expect("the query gives a number")
    }

    pub fn rooms_awake(&self) -> usize {
        testing::rooms_awake(&self.server)
    }
}
