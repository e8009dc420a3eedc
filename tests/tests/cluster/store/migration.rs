//! The step from format 3 to format 4, by a migration or an import, in either store.

use flipshift_tests::exported_rows as rows;

use crate::support::*;

/// The fixture's deck, which games and a challenge have, and the version that the tests give it.
const PLAYED: &str = "000000000000000000000000000000f0";
const LATEST: &str = "000000000000000000000000000000f2";
const UNNAMED: &str = "000000000000000000000000000000f1";
/// The one of its two pictures that its latest version has.
const KEPT: &str = "65d9385e238d79bb56f15b1eecd4bc63";

/// The fixture's deck was deleted. This has it replaced twice instead, each time with copies of its pictures.
fn edits(bytes: fn(&str) -> String) -> String {
    let version = |id: &str, listed| {
        let [new, old] = [id, PLAYED].map(bytes);
        let [summary, deck] =
            ["summary", "deck"].map(|column| format!("replace({column}, '{PLAYED}', '{id}')"));
        format!(
            "INSERT INTO decks SELECT {new}, link, owner, {listed}, created_at + 1, bytes, {summary}, stock, {deck}
             FROM decks WHERE id = {old};
             INSERT INTO pictures SELECT {new}, id, jpeg FROM pictures WHERE deck = {old};"
        )
    };
    version(UNNAMED, 0) + &version(LATEST, 1)
}

fn sqlite_of_format_3(more: &str) -> TempDir {
    let data = sqlite_fixture(3);
    let db = rusqlite::Connection::open(data.path().join("flipshift.db")).unwrap();
    db.execute_batch(&(edits(|id| format!("x'{id}'")) + more)).unwrap();
    data
}

fn postgres_of_format_3() -> Postgres {
    let postgres = postgres_fixture(3);
    postgres.sql(&edits(|id| format!("decode('{id}', 'hex')")));
    postgres
}

#[tokio::test]
async fn every_way_keeps_each_game_and_each_version_that_is_named_with_one_copy_of_each_picture() {
    let (sqlite, postgres) = (sqlite_of_format_3(""), postgres_of_format_3());
    let old = export(as_store(&sqlite));
    let new = round_trip(as_store(&tempdir().unwrap()), &old);
    assert!(round_trip(&Postgres::start().url(), &old) == new);
    let count =
        |export: &str| ["games", "actions", "rooms", "entries"].map(|table| rows(export, table).len());
    assert_eq!(count(&new), count(&old));
    assert_eq!((rows(&old, "pictures").len(), rows(&new, "media").len()), (6, 2));
    let versions: Vec<Value> = rows(&new, "deck_versions").iter().map(|row| row[0].clone()).collect();
    assert_eq!((versions.len(), &versions[..2]), (3, &[json!(PLAYED), json!(LATEST)][..]));

    for store in [as_store(&sqlite), &postgres.url()] {
        let server = start_server(store);
        let migrated = export(store);
        for table in [
            "games",
            "decks",
            "deck_versions",
            "deleted_decks",
            "deck_media",
            "media",
            "entries",
            "devices",
            "game_players",
            "room_players",
            "friends",
            "friend_modes",
            "friend_games",
        ] {
            assert!(rows(&migrated, table) == rows(&new, table), "{table} differ in {store}");
        }
        let played = server.get(&format!("/api/decks/{PLAYED}")).await.json();
        let pairs = played["pairs"].as_array().unwrap();
        assert_eq!((pairs.len(), &pairs[2]["b"]["text"]), (8, &json!("word 0")));
        assert_eq!((&played["latest"], &played["notes"]), (&json!(LATEST), &json!([])));
        assert_eq!(server.get(&format!("/api/decks/{PLAYED}/pictures/{KEPT}")).await.status, 200);
    }
}

/// Has the two of the fixture's first finished game, which the first won, play a game with each of these winners.
fn later_games(winners: &[&str], bytes: fn(&str) -> String) -> String {
    let game = |(later, winners): (usize, &&str)| {
        let [new, first] = [0xffff - later, 0x8ac].map(|id| bytes(&format!("{id:032x}")));
        format!(
            "INSERT INTO games SELECT {new}, rules_version, settings, players, first_mover, seed, started_at,
                finished_at + {later}, replace(result, '[0]', '[{winners}]') FROM games WHERE id = {first};"
        )
    };
    (1..).zip(winners).map(game).collect()
}

#[tokio::test]
async fn two_friends_get_the_score_the_streak_and_the_last_ten_of_their_old_games() {
    let winners = ["1", "0,1", "0", "1", "1", "0", "0,1", "1", "0", "0", "", "0"];
    let sqlite = sqlite_of_format_3(&later_games(&winners, |id| format!("x'{id}'")));
    let postgres = postgres_of_format_3();
    postgres.sql(&later_games(&winners, |id| format!("decode('{id}', 'hex')")));
    for store in [as_store(&sqlite), &postgres.url()] {
        let _server = start_server(store);
        let migrated = export(store);
        let first = |count: usize, table: &str, columns: &[usize]| -> Value {
            let pick = |row: &Value| Value::from_iter(columns.iter().map(|&column| row[column].clone()));
            rows(&migrated, table).iter().take(count).map(pick).collect()
        };
        // These are the recency, the games, the streak, and how many were won, lost and tied.
        let both = json!([[13, 13, 3, 6, 4, 2], [13, 13, -3, 4, 6, 2]]);
        assert_eq!(first(2, "friends", &[2, 4, 5, 6, 7, 8]), both, "{store}");
        assert_eq!(first(1, "friend_modes", &[2, 3, 4, 5]), json!([["memory", 6, 4, 2]]));
        let last = ["won", "lost", "lost", "won", "tied", "lost", "won", "won", "neither", "won"];
        let last = (4..).zip(last).map(|(number, outcome)| json!([number, json!(outcome).to_string()]));
        assert_eq!(first(10, "friend_games", &[2, 4]), Value::from_iter(last));
    }
}

#[tokio::test]
async fn a_kill_during_sqlite_s_migration_leaves_it_whole_or_absent() {
    let copies = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1000)
        INSERT INTO pictures SELECT x'ff', randomblob(16), zeroblob(60000) FROM n";
    let data = sqlite_of_format_3(copies);
    let server = Logged::spawn(command(as_store(&data)).env("RUST_LOG", "info"));
    server.says("migrating the database from format 3").await;
    let log = data.path().join("flipshift.db-wal");
    let has_begun =
        async || fs::metadata(&log).is_ok_and(|it| it.len() > 0) || server.output().contains("Listening");
    eventually("it has written something", has_begun).await;
    server.stop_with("KILL");

    let state = || {
        let db = rusqlite::Connection::open(data.path().join("flipshift.db")).unwrap();
        let table = "SELECT name FROM sqlite_schema WHERE name IN ('pictures', 'media')";
        let table: String = db.query_row(table, [], |row| row.get(0)).unwrap();
        let state = format!(
            "SELECT user_version, (SELECT count(*) FROM {table}), (SELECT count(*) FROM decks) FROM pragma_user_version"
        );
        db.query_row(&state, [], |row| <(u32, u32, u32)>::try_from(row)).unwrap()
    };
    assert!(matches!(state(), (3, 1006, 4) | (4, 2, 2)), "{:?}", state());
    drop(ServerProcess::start(data.path(), &[]));
    assert_eq!(state(), (4, 2, 2));
}

#[tokio::test]
async fn a_node_waits_to_migrate_until_no_older_one_has_a_lease_and_a_kill_half_way_changes_nothing() {
    let (postgres, older) = (postgres_of_format_3(), own_address());
    let lease =
        format!("INSERT INTO nodes VALUES ('older', '{older}', 'key', '{{}}', now() + interval '1 hour')");
    postgres.sql(&lease);
    let before = export(&postgres.url());
    let start = || Logged::spawn(command(&postgres.url()).env("RUST_LOG", "info"));
    let node = start();
    assert!(node.says("waiting to migrate to format 4").await.contains(&older.to_string()));
    assert!(node.stop_with("TERM").success());

    // The migration comes to this table after it has changed most of the others.
    let holder = Logged::spawn(psql(&postgres).args(["--command", "LOCK entries; SELECT pg_sleep(60)"]));
    let waits_for = |event: &str| {
        postgres.sql(&format!("SELECT count(*) FROM pg_stat_activity WHERE wait_event = '{event}'")) == "1"
    };
    eventually("the table is locked", async || waits_for("PgSleep")).await;
    let node = start();
    node.says("waiting to migrate").await;
    postgres.sql("UPDATE nodes SET lease_until = now()");
    eventually("the migration is half way", async || waits_for("relation")).await;
    node.stop_with("KILL");
    postgres.sql("SELECT pg_cancel_backend(pid) FROM pg_stat_activity WHERE wait_event = 'PgSleep'");
    drop(holder);
    assert!(export(&postgres.url()) == before);

    start().says("Listening on").await;
    // An older node that was only frozen gets no lease, and can store no move.
    for statement in [lease.replace("older", "frozen"), "SELECT make_changes('frozen', '[]')".into()] {
        assert!(run(psql(&postgres).args(["--command", &statement])).is_err(), "{statement}");
    }
}
