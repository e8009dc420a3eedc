//! What an operator has: metrics, JSON logs and the load tool.

use std::{fs, process::Command};

use flipshift_tests::{Client, ServerProcess, built_binary, get, server_command};
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::{both_see, flip, hears_nothing, mover_first, quick_memory};

#[tokio::test]
async fn metrics_count_what_happens_and_are_off_the_public_port() {
    let data = tempdir().unwrap();
    let server = ServerProcess::start(data.path(), &["--metrics-listen", "127.0.0.1:0"]);
    let private = server.banner[2].split('/').nth(2).unwrap().parse().unwrap();
    let [mut mover, mut other] = mover_first(Client::pair(server.address, quick_memory()).await);
    both_see(&mut mover, &mut other, flip(0)).await;
    both_see(&mut mover, &mut other, flip(1)).await;
    for player in [&mut mover, &mut other] {
        player.refusal(flip(9)).await;
        hears_nothing(player).await;
    }

    let reply = get(private, "/metrics", &[]).await;
    assert!(reply.header("content-type").unwrap().starts_with("application/openmetrics-text"));
    for line in [
        "rooms 1",
        "connections 2",
        "moves_total 2",
        "refusals_total{code=\"illegal_move\"} 1",
        "refusals_total{code=\"not_your_turn\"} 1",
        "move_seconds_count 2",
        "commit_seconds_count 4",
    ] {
        assert!(reply.body.contains(&format!("\nflipshift_{line}\n")), "no {line} in {}", reply.body);
    }
    assert_eq!(get(server.address, "/metrics", &[]).await.status, 404);
}

#[tokio::test]
async fn json_logs_name_the_room() {
    let data = tempdir().unwrap();
    let (log, mut command) = (data.path().join("log"), server_command(data.path()));
    command.arg("--log-json").env("RUST_LOG", "debug").stderr(fs::File::create(&log).unwrap());
    let server = ServerProcess::spawn(&mut command);
    let [ada, _] = Client::pair(server.address, quick_memory()).await;
    drop(server);
    let lines: Vec<Value> =
        fs::read_to_string(log).unwrap().lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!(lines[0]["message"], "the room is awake");
    assert_eq!(lines[0]["span"], json!({"name": "room", "code": ada.room()}));
}

/// The short version of `scripts/soak load`.
#[test]
fn the_load_tool_plays_through_churn_a_surge_and_a_kill() {
    let flags = "--rooms 40 --rate 200 --seconds 5 --pairs 2 --churn 100 --surge 1000 --idle 1 --kill --json";
    let output = Command::new(built_binary("flipshift-load")).args(flags.split(' ')).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(report["flip_ms"]["count"], 4 * 200 + 1000);
    assert_eq!((&report["refusals"], &report["recovery"]["dropped_players"]), (&json!(0), &json!(80)));
    assert_eq!(report["seconds"][1]["offered"], 1000);
}
