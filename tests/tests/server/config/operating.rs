//! Tools for an operator: metrics, logs, and the commands for decks.

use flipshift_tests::prelude::*;

#[tokio::test]
async fn metrics_count_what_happens_and_are_off_the_public_port() {
    let (server, _data) = ServerProcess::fresh(&["--metrics-listen", "127.0.0.1:0"]);
    let private: SocketAddr = server.banner[2].split('/').nth(2).unwrap().parse().unwrap();
    let [mut mover, mut other] = server.game_with_a_move().await;
    both_see(&mut mover, &mut other, flip(1)).await;
    for player in [&mut mover, &mut other] {
        player.refusal(flip(9)).await;
        player.hears_nothing().await;
    }

    let reply = private.get("/metrics").await;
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
    assert_eq!(server.status("/metrics").await, 404);
}

#[tokio::test]
async fn json_logs_name_the_room() {
    let data = tempdir().unwrap();
    let (log, mut command) = (data.path().join("log"), server_command(data.path()));
    command.arg("--log-json").env("RUST_LOG", "debug").stderr(fs::File::create(&log).unwrap());
    let server = ServerProcess::spawn(&mut command);
    let [ada, _] = server.quick_game().await;
    drop(server);
    let lines: Vec<Value> = fs::read_to_string(log).unwrap().lines().map(|it| it.parse().unwrap()).collect();
    assert_eq!(lines[0]["message"], "the room is awake");
    assert_eq!(lines[0]["span"], json!({"name": "room", "code": ada.room()}));
}

#[tokio::test]
async fn the_operator_is_warned_as_the_space_fills_and_can_see_what_takes_it() {
    let (data, address) = (tempdir().unwrap(), own_address());
    let mut serve = server_command(data.path());
    serve.env("RUST_LOG", "warn").args(["--listen", &address.to_string(), "--max-deck-mib", "1"]);
    let server = Logged::spawn(&mut serve);
    server.says("Listening on").await;
    let ada = address.player("Ada").await;
    let long: String = (0..600).map(|row| format!("{row} {0},{0} {row}\n", "a".repeat(480))).collect();
    let upload = Upload::of("a.csv", long).field("title", "Long words");
    upload.make(address, &ada).await;
    server.says("decks take 50% of their 1 MiB").await;
    assert_eq!(upload.send(address, &ada).await.status, 413);
    server.says("a deck was refused").await;

    let listed = run_command(server_command(data.path()).arg("list-decks")).unwrap();
    let row: Vec<&str> = listed.lines().nth(1).unwrap().split_whitespace().collect();
    assert_eq!((&row[0][..3], &row[3..]), ("0.5", &["600", "Long", "words"][..]), "{listed}");
    run_command(server_command(data.path()).args(["remove-deck", row[1]])).unwrap();
    upload.make(address, &ada).await;
}
