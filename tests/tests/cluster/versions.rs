//! A database of each format.

mod upgrading;

use std::process::Command;

use flipshift_protocol::Snapshot;
use flipshift_tests::{Client, Postgres, ServerProcess, Upload, legal_move, server_command, words};
use serde_json::Value;
use tempfile::tempdir;

#[tokio::test]
async fn each_format_s_database_opens_whole_and_plays_on() {
    for format in 1..=4 {
        opens_and_plays_on(format).await;
    }
}

fn fixture(name: &str, format: u32, ending: &str) -> String {
    format!("{}/fixtures/{name}-{format}.{ending}", env!("CARGO_MANIFEST_DIR"))
}

fn restore(format: u32) -> Postgres {
    let postgres = Postgres::start();
    let mut psql = Command::new("psql");
    psql.args(["--no-psqlrc", "--set=ON_ERROR_STOP=1", &postgres.url(), "--file"]);
    let restored = psql.arg(fixture("postgres", format, "sql")).output().unwrap();
    assert!(restored.status.success(), "{restored:?}");
    postgres
}

async fn opens_and_plays_on(format: u32) {
    let read = |name, ending| std::fs::read_to_string(fixture(name, format, ending)).unwrap();
    let (postgres, folder) = (restore(format), tempdir().unwrap());
    let mut export = server_command("unused".as_ref());
    let export = export.args(["export", "all", "--database", &postgres.url()]).current_dir(&folder);
    assert!(export.output().unwrap().status.success());
    let exported = std::fs::read_to_string(folder.path().join("all")).unwrap();
    assert!(exported == read("export", "jsonl"));

    let node = ServerProcess::start("unused".as_ref(), &["--database", &postgres.url()]);
    let mut moves = 0;
    for room in serde_json::from_str::<Vec<Value>>(&read("format", "json")).unwrap() {
        let view: Snapshot = serde_json::from_value(room["view"].clone()).unwrap();
        let (mut player, seat) = (Client::connect(node.address).await, view.turn.unwrap_or(0));
        player.hello(["Ada", "Bo"][seat], room["tokens"][seat].as_str()).await;
        player.join(view.room.as_str()).await;
        assert_eq!((player.view().ply, &player.view().board), (view.ply, &view.board));
        assert_eq!((&player.view().faces, &player.view().sides), (&view.faces, &view.sides));
        if view.turn.is_some() {
            let legal = legal_move(player.view(), &mut fastrand::Rng::with_seed(0)).unwrap();
            assert_eq!(player.ask(legal.to_json()).await["type"], "events");
            moves += 1;
        }
    }
    assert_eq!(moves, 3);
    let owner = Client::named(node.address, "Cy").await;
    Upload::of("a.csv", words(2)).make(node.address, &owner).await;
}
