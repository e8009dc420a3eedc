//! Reading and changing a server's rows directly, in SQLite or PostgreSQL.

use std::process::Command;

use flipshift_protocol::{GameId, RoomCode};
use flipshift_server::Config;
use rusqlite::{Connection, types::Value};

use crate::{TestServer, output_of};

/// Runs one statement, and gives a line for each row with `|` between its columns.
pub fn sql(config: &Config, statement: &str) -> String {
    if let Some(url) = &config.database {
        let flags = ["--no-psqlrc", "--quiet", "--tuples-only", "--no-align", "--username=flipshift"];
        return output_of(Command::new("psql").args(flags).args(["--command", statement, &url.to_string()]));
    }
    let text = |value| match value {
        Value::Text(text) => text,
        Value::Integer(number) => number.to_string(),
        other => format!("{other:?}"),
    };
    let db = Connection::open(config.data_dir.join("flipshift.db")).unwrap();
    let mut query = db.prepare(statement).unwrap();
    let columns = query.column_count();
    let rows = query.query_map([], |row| (0..columns).map(|column| row.get(column).map(text)).collect());
    rows.unwrap().map(|row: Result<Vec<_>, _>| row.unwrap().join("|")).collect::<Vec<_>>().join("\n")
}

impl TestServer {
    /// Runs one statement with [`sql`].
    pub fn sql(&self, statement: &str) -> String {
        sql(&self.config, statement)
    }

    /// The one number that a query gives.
    pub fn number(&self, query: &str) -> u64 {
        self.sql(query).parse().expect("the query gives a number")
    }

    /// Counts the rows of a table, which may be followed by a `WHERE` clause.
    pub fn count(&self, rows: &str) -> u64 {
        self.number(&format!("SELECT count(*) FROM {rows}"))
    }

    pub fn has_sqlite(&self) -> bool {
        self.config.database.is_none()
    }

    /// The id of the room's current game.
    pub fn game_of(&self, room: RoomCode) -> GameId {
        let record = self.sql(&format!("SELECT record FROM rooms WHERE code = '{room}'"));
        let mut record: serde_json::Value = record.parse().unwrap();
        serde_json::from_value(record["game"].take()).unwrap()
    }

    /// A game's id as an SQL literal.
    pub fn sql_id(&self, game: GameId) -> String {
        if self.has_sqlite() { format!("x'{game}'") } else { format!("decode('{game}', 'hex')") }
    }

    /// Adds actions to a game that has none. The rules would refuse them, but a store does not know the rules.
    pub fn add_actions(&self, game: GameId, count: u64) {
        let numbers = format!("n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i + 1 < {count})");
        let rows = format!(r#"SELECT {}, i, i, '{{"shift":"left"}}' FROM n"#, self.sql_id(game));
        self.sql(&format!("WITH RECURSIVE {numbers} INSERT INTO actions {rows}"));
    }
}
