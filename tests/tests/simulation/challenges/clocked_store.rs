//! A store whose clock the simulation sets. It keeps challenges in memory, or with the server's SQL in SQLite.

use std::sync::{Arc, LazyLock, Mutex};

use async_trait::async_trait;
use flipshift_engine::record::PlayerId;
use flipshift_host::store::{Result, StoreError};
use flipshift_server::{
    Config,
    testing::{
        self,
        sql::{Database, ReadPool, Row, SqlChallenges, Statement, run_on_sqlite, save_report},
    },
};
use rusqlite::Connection;
use tokio::{runtime::Runtime, time::Instant};

use crate::store::RecordingStore;

/// The schema of a database that a real server has made.
static SCHEMA: LazyLock<String> = LazyLock::new(|| {
    let data = tempfile::tempdir().unwrap();
    let make = async { testing::open_store(&Config::new(data.path().into())).await.unwrap().close().await };
    Runtime::new().unwrap().block_on(make);
    let all = "SELECT group_concat(sql, ';') FROM sqlite_schema WHERE name NOT LIKE 'sqlite%'";
    Connection::open(data.path().join("flipshift.db")).unwrap().query_row(all, [], |row| row.get(0)).unwrap()
});

/// The time that it was last set to, in milliseconds since 1970, and when that was.
#[derive(Clone, Default)]
pub struct Clock(Arc<Mutex<Option<(i64, Instant)>>>);

impl Clock {
    pub fn set(&self, to: i64) {
        *self.0.lock().unwrap() = Some((to, Instant::now()));
    }

    pub fn now(&self) -> i64 {
        self.0.lock().unwrap().map_or(0, |(then, at)| then + at.elapsed().as_millis() as i64)
    }
}

pub fn clocked_store(clock: Clock, with_sql: bool) -> RecordingStore {
    if !with_sql {
        return RecordingStore::with_clock(move || clock.now());
    }
    let db = Connection::open_in_memory().unwrap();
    db.set_prepared_statement_cache_capacity(64);
    db.execute_batch(&format!("{}; CREATE TABLE clock AS SELECT 0 AS ms", *SCHEMA)).unwrap();
    let db = Arc::new(ClockedDatabase(db.into(), clock));
    let challenges = SqlChallenges(db.clone());
    RecordingStore::with_challenges(challenges, Box::new(move |it| db.run(save_report(it)).map(drop)))
}

struct ClockedDatabase(Mutex<Connection>, Clock);

impl ClockedDatabase {
    fn run(&self, mut statements: Vec<Statement>) -> Result<Vec<Row>> {
        let db = self.0.lock().unwrap();
        db.prepare_cached("UPDATE clock SET ms = ?").unwrap().execute([self.1.now()]).unwrap();
        for statement in &mut statements {
            // The players are kept in memory, and nobody is erased here.
            for value in statement.values.iter().filter(|_| statement.sql.contains("FROM players")) {
                let add = "INSERT OR IGNORE INTO players (id, name, created_at) SELECT ?1, '', 0 WHERE typeof(?1) = 'blob'";
                db.prepare_cached(add).unwrap().execute([value]).unwrap();
            }
            statement.sql = statement.sql.replace("now_ms()", "(SELECT ms FROM clock)").into();
        }
        let rows = run_on_sqlite(&db, &statements);
        assert!(matches!(rows, Ok(_) | Err(StoreError::Conflict)), "{:?}", rows.err());
        Ok(rows?.unwrap())
    }
}

#[async_trait]
impl Database for ClockedDatabase {
    async fn query_on(&self, _: ReadPool, query: Statement) -> Result<Vec<Row>> {
        self.run(vec![query])
    }

    async fn execute(&self, change: Statement) -> Result<Vec<Row>> {
        self.run(vec![change])
    }

    async fn change_decks(&self, _: PlayerId, _: Vec<Statement>) -> Result<bool> {
        unreachable!("this database has only challenges")
    }
}
