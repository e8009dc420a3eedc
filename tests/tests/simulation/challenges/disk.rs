//! A store whose challenges run the server's own SQL, in memory and by a clock that the simulation sets.

use std::sync::{LazyLock, Mutex};

use flipshift_engine::record::Report;
use flipshift_protocol::{GameId, Results, RoomCode};
use flipshift_server::{
    Config,
    testing::{
        self, Cell, Challenges, Decks, FinishedGame, Lane, Pending, PlayerId, REPORT, RoomWrite, Row,
        Statements, Store, StoreError, StoredRoom, TokenHash, Transaction,
    },
};
use flipshift_tests::MemoryStore;
use futures_util::{
    FutureExt,
    future::{BoxFuture, ready},
};
use rusqlite::Connection;
use tokio::{runtime::Runtime, time::Instant};

/// That of a database which a real server has made.
static SCHEMA: LazyLock<String> = LazyLock::new(|| {
    let data = tempfile::tempdir().unwrap();
    let make = async { testing::open_store(&Config::new(data.path().into())).await.unwrap().close().await };
    Runtime::new().unwrap().block_on(make);
    let all = "SELECT group_concat(sql, ';') FROM sqlite_schema WHERE name NOT LIKE 'sqlite%'";
    Connection::open(data.path().join("flipshift.db")).unwrap().query_row(all, [], |row| row.get(0)).unwrap()
});

pub struct Disk {
    pub rooms: MemoryStore,
    db: Mutex<Connection>,
    /// The time that it was last set to, in milliseconds since 1970, and when that was.
    clock: Mutex<Option<(i64, Instant)>>,
}

impl Disk {
    pub fn new() -> Self {
        let db = Connection::open_in_memory().unwrap();
        db.set_prepared_statement_cache_capacity(64);
        db.execute_batch(&format!("{}; CREATE TABLE clock AS SELECT 0 AS ms", *SCHEMA)).unwrap();
        Self { rooms: MemoryStore::default(), db: db.into(), clock: Mutex::default() }
    }

    pub fn set_clock(&self, to: i64) {
        *self.clock.lock().unwrap() = Some((to, Instant::now()));
    }

    pub fn now(&self) -> i64 {
        let (then, at) = self.clock.lock().unwrap().expect("the clock has been set");
        then + at.elapsed().as_millis() as i64
    }

    fn run<T>(&self, sql: &str, run: impl FnOnce(&Connection, &str) -> rusqlite::Result<T>) -> T {
        let db = self.db.lock().unwrap();
        db.prepare_cached("UPDATE clock SET ms = ?").unwrap().execute([self.now()]).unwrap();
        run(&db, &sql.replace("now_ms()", "(SELECT ms FROM clock)")).unwrap()
    }

    /// Whether its challenge was open to take it.
    fn report(&self, Report { challenge, player, progress }: &Report) -> bool {
        let json = serde_json::to_string(progress).unwrap();
        let values = [(*challenge).into(), (*player).into(), (progress.stage as i64).into(), json.into()];
        let changes = |sql| self.run(sql, |db, sql| testing::sqlite_execute(db, sql, &values));
        REPORT.map(changes)[1] > 0
    }
}

impl Statements for Disk {
    fn query_on(&self, _: Lane, sql: &'static str, values: Vec<Cell>) -> Pending<'_, Vec<Row>> {
        ready(Ok(self.run(sql, |db, sql| testing::sqlite_query(db, sql, &values)))).boxed()
    }

    fn execute(&self, sql: &'static str, values: Vec<Cell>) -> Pending<'_, ()> {
        self.run(sql, |db, sql| testing::sqlite_execute(db, sql, &values));
        ready(Ok(())).boxed()
    }

    fn transact(&self, _: Transaction) -> Pending<'_, bool> {
        unreachable!("only decks have transactions")
    }
}

impl Store for Disk {
    fn challenges(&self) -> Result<Challenges<'_>, StoreError> {
        Ok(Challenges(self))
    }

    fn write(&self, write: RoomWrite) -> Pending<'_, ()> {
        if write.report.as_ref().is_some_and(|report| !self.report(report)) {
            return ready(Err(StoreError::Conflict)).boxed();
        }
        self.rooms.write(write)
    }

    fn find_player(&self, token: TokenHash) -> Pending<'_, Option<PlayerId>> {
        self.rooms.find_player(token)
    }

    fn add_player(&self, id: PlayerId, token: TokenHash) -> Pending<'_, ()> {
        self.rooms.add_player(id, token)
    }

    fn load_room(&self, code: RoomCode, most_actions: u64) -> Pending<'_, Option<StoredRoom>> {
        self.rooms.load_room(code, most_actions)
    }

    fn finished_game(&self, id: GameId, most_actions: u64) -> Pending<'_, Option<FinishedGame>> {
        self.rooms.finished_game(id, most_actions)
    }

    fn history(&self, player: PlayerId, page: usize) -> Pending<'_, Results> {
        self.rooms.history(player, page)
    }

    fn touch(&self, _: Vec<RoomCode>) {}

    fn sweep(&self) -> Pending<'_, ()> {
        self.rooms.sweep()
    }

    fn decks(&self) -> Result<Decks<'_>, StoreError> {
        self.rooms.decks()
    }

    fn trouble(&self) -> Option<StoreError> {
        None
    }

    fn close(&self) -> BoxFuture<'_, ()> {
        self.rooms.close()
    }
}
