//! Export and import.

use flipshift_protocol::Snapshot;
use flipshift_tests::assert_keeps_format_1;

use crate::support::*;

#[tokio::test]
async fn format_1_goes_to_postgres_and_back_unchanged_and_plays_there() {
    let (original, postgres, data) =
        (export(as_store(&sqlite_fixture(1))), Postgres::start(), tempdir().unwrap());
    assert!(original == fixture("export-1.jsonl"));
    let converted = round_trip(&postgres.url(), &original);
    assert_keeps_format_1(&original, &converted);
    assert!(round_trip(as_store(&data), &converted) == converted);

    postgres.sql("UPDATE rooms SET visited_at = now_ms()");
    let (sqlite, node) = (start_server(as_store(&data)), start_server(&postgres.url()));
    for room in serde_json::from_str::<Vec<Value>>(&fixture("format-1.json")).unwrap() {
        let view: Snapshot = serde_json::from_value(room["view"].clone()).unwrap();
        let token = room["tokens"][1].as_str().unwrap();
        let (mut here, mut there) = (node.log_in("Bo", token).await, sqlite.log_in("Bo", token).await);
        assert_eq!(here.ask(bare("history")).await, there.ask(bare("history")).await);
        here.join(view.room.as_str()).await;
        assert_eq!((here.view().you, here.view().ply, &here.view().board), (view.you, view.ply, &view.board));
    }
}

#[test]
fn decks_media_and_challenges_go_to_postgres_and_back_unchanged() {
    let (postgres, expected) = (Postgres::start(), fixture("export-4.jsonl"));
    assert!(round_trip(&postgres.url(), &export(as_store(&sqlite_fixture(4)))) == expected);
    assert!(round_trip(as_store(&tempdir().unwrap()), &expected) == expected);
    assert_eq!(postgres.sql("SELECT count(*) FROM media"), "3");
    assert_eq!(postgres.sql("SELECT count(*) FROM entries"), "3");
}

#[test]
fn a_bad_file_or_a_store_in_use_is_refused_and_nothing_is_half_done() {
    let (postgres, data, files) = (Postgres::start(), tempdir().unwrap(), tempdir().unwrap());
    let refusal = |store, words: [&str; 2]| run(command(store).args(words).current_dir(&files)).unwrap_err();
    let (url, whole) = (postgres.url(), fixture("export-1.jsonl"));
    let lines: Vec<&str> = whole.lines().collect();
    fs::write(files.path().join("taken"), &whole).unwrap();
    for store in [&url, as_store(&data)] {
        for (text, reason) in [
            ("name,score".into(), "not a file from"),
            (whole.replacen(":1}", ":5}", 1), "newer Flipshift"),
            (lines[..lines.len() - 1].join("\n"), "cut short"),
            ([&lines[..2], &lines[3..]].concat().join("\n"), "rows were added or removed"),
            (whole.replacen("\n[\"", "\n[\"x", 1), "line 3 is not a row of players"),
        ] {
            assert_contains(&import(store, &text).unwrap_err(), reason);
        }
        import(store, &whole).unwrap();
        assert!(import(store, &whole).unwrap_err().contains("never merges"));
        assert!(refusal(store, ["export", "taken"]).contains("already exists"));
    }
    assert!(refusal("missing", ["export", "none"]).contains("there is no database"));
    assert!(!files.path().join("none").exists());
    assert!(fs::read_to_string(files.path().join("taken")).unwrap() == whole);
    assert!(refusal(&url, ["backup", "copy"]).contains("use export"));
}
