//! Reading and changing a server's rows behind its back, in either store.

use std::process::Command;

use flipshift_protocol::{GameId, RoomCode};
use flipshift_server::Config;
use flipshift_tests::{Client, TestServer, eventually};
use rusqlite::{Connection, types::Value};

/// Runs one statement, and gives a line for each row with `|` between its columns.
pub fn sql(config: &Config, statement: &str) -> String {
    if let Some(url) = &config.database {
        let flags = ["--no-psqlrc", "--quiet", "--tuples-only", "--no-align", "--username=flipshift"];
        let psql = Command::new("psql").args(flags).args(["--command", statement, &url.to_string()]).output();
        let output = psql.expect("PostgreSQL is installed");
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        return String::from_utf8(output.stdout).unwrap().trim().to_owned();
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

/// The room's present game.
pub fn game_of(config: &Config, room: RoomCode) -> GameId {
    let record = sql(config, &format!("SELECT record FROM rooms WHERE code = '{room}'"));
    serde_json::from_value(serde_json::from_str::<serde_json::Value>(&record).unwrap()["game"].take())
        .unwrap()
}

/// A game's id in SQL.
pub fn key(config: &Config, game: GameId) -> String {
    if config.database.is_some() { format!("decode('{game}', 'hex')") } else { format!("x'{game}'") }
}

/// Gives a game that has no actions this many. No rules allow them, but a store does not know the rules.
pub fn lengthen(config: &Config, game: GameId, actions: u64) {
    let numbers =
        format!("WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i + 1 < {actions})");
    let rows = format!(r#"SELECT {}, i, i, '{{"shift":"left"}}' FROM n"#, key(config, game));
    sql(config, &format!("{numbers} INSERT INTO actions {rows}"));
}

/// Closes the sockets, which must be all that are in any room, and waits until every room sleeps.
pub async fn all_go(server: &TestServer, players: impl IntoIterator<Item = &mut Client>) {
    for player in players {
        player.socket.close(None).await.unwrap();
    }
    eventually("every room sleeps", async || server.rooms_awake() == 0).await;
}
