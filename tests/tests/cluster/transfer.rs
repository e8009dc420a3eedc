//! Export and import.

use std::{fs, path::PathBuf};

use flipshift_protocol::Snapshot;
use flipshift_tests::{Client, Postgres, ServerProcess, as_written_today, server_command};
use serde_json::Value;
use tempfile::{TempDir, tempdir};

use crate::bare;

const DATABASE: &[u8] = include_bytes!("../../fixtures/format-1.db");
const ROOMS: &str = include_str!("../../fixtures/format-1.json");

/// A folder with the fixture in `old`, and its export as `first`.
struct Move(TempDir);

impl Move {
    fn new() -> Self {
        let folder = Self(tempdir().unwrap());
        fs::create_dir(folder.path("old")).unwrap();
        fs::write(folder.path("old/flipshift.db"), DATABASE).unwrap();
        folder.run("export", "first", "old").unwrap();
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// `store` is a folder's name or a URL.
    fn run(&self, task: &str, file: &str, store: &str) -> Result<(), String> {
        let mut command = server_command(&self.path(store));
        command
            .arg(task)
            .arg(self.path(file))
            .args(["--database", store].iter().filter(|_| store.contains(':')));
        let output = command.output().unwrap();
        output.status.success().then_some(()).ok_or(String::from_utf8(output.stderr).unwrap())
    }
}

#[tokio::test]
async fn the_fixture_goes_to_postgres_and_back_unchanged_and_plays_there() {
    let (folder, postgres) = (Move::new(), Postgres::start());
    assert!(
        folder.read("first") == include_str!("../../fixtures/export-1.jsonl"),
        "the first release differs"
    );
    for (from, store, to) in [("first", &*postgres.url(), "second"), ("second", "new", "third")] {
        folder.run("import", from, store).unwrap();
        folder.run("export", to, store).unwrap();
        assert!(folder.read(to) == as_written_today(&folder.read("first")), "{to} differs");
    }

    postgres.sql("UPDATE rooms SET visited_at = now_ms()");
    let sqlite = ServerProcess::start(&folder.path("new"), &[]);
    let node = ServerProcess::start("unused".as_ref(), &["--database", &postgres.url()]);
    for room in serde_json::from_str::<Vec<Value>>(ROOMS).unwrap() {
        let view: Snapshot = serde_json::from_value(room["view"].clone()).unwrap();
        let (mut here, mut there) =
            (Client::connect(node.address).await, Client::connect(sqlite.address).await);
        for player in [&mut here, &mut there] {
            player.hello("Bo", room["tokens"][1].as_str()).await;
        }
        assert_eq!(here.ask(bare("history")).await, there.ask(bare("history")).await);
        here.join(view.room.as_str()).await;
        assert_eq!((here.view().you, here.view().ply, &here.view().board), (view.you, view.ply, &view.board));
    }
}

#[test]
fn decks_pictures_and_challenges_go_to_postgres_and_back_unchanged() {
    let (folder, postgres) = (Move(tempdir().unwrap()), Postgres::start());
    fs::create_dir(folder.path("old")).unwrap();
    fs::write(folder.path("old/flipshift.db"), include_bytes!("../../fixtures/format-4.db")).unwrap();
    folder.run("export", "first", "old").unwrap();
    for (from, store, to) in [("first", &*postgres.url(), "second"), ("second", "new", "third")] {
        folder.run("import", from, store).unwrap();
        folder.run("export", to, store).unwrap();
        assert!(folder.read(to) == include_str!("../../fixtures/export-4.jsonl"), "{to} differs");
    }
    assert_eq!(postgres.sql("SELECT count(*) FROM pictures"), "2");
    assert_eq!(postgres.sql("SELECT count(*) FROM entries"), "3");
}

#[test]
fn a_bad_file_or_a_store_in_use_is_refused_and_nothing_is_half_done() {
    let (folder, postgres) = (Move::new(), Postgres::start());
    let whole = folder.read("first");
    let lines: Vec<&str> = whole.lines().collect();
    for store in [&postgres.url(), "new"] {
        for (text, reason) in [
            ("name,score".into(), "not a file from"),
            (whole.replacen(":1}", ":5}", 1), "newer Flipshift"),
            (lines[..lines.len() - 1].join("\n"), "cut short"),
            ([&lines[..2], &lines[3..]].concat().join("\n"), "rows were added or removed"),
            (whole.replacen("\n[\"", "\n[\"x", 1), "line 3 is not a row of players"),
        ] {
            fs::write(folder.path("bad"), text).unwrap();
            let said = folder.run("import", "bad", store).unwrap_err();
            assert!(said.contains(reason) && said.lines().count() == 1, "{said}");
        }
        folder.run("import", "first", store).unwrap();
        assert!(folder.run("import", "first", store).unwrap_err().contains("never merges"));
        assert!(folder.run("export", "first", store).unwrap_err().contains("already exists"));
    }
    assert!(folder.run("export", "none", "missing").unwrap_err().contains("there is no database"));
    assert!(!folder.path("none").exists() && folder.read("first") == whole);
    assert!(folder.run("backup", "copy", &postgres.url()).unwrap_err().contains("use export"));
}
