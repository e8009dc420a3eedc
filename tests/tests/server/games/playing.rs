//! Each game from move to move, as literal JSON.

use flipshift_engine::room::Entropy;
use flipshift_tests::{FixedEntropy, prelude::*};

#[tokio::test]
async fn a_game_of_memory_and_its_rematch() {
    let (_server, [mut ada, mut bo]) = TestServer::with_game().await;
    let first = ada.ask(r#"{"type":"flip","cell":0,"ply":0}"#).await;
    let flipped = json!([{"event": "flipped", "seat": 0, "cell": 0, "face": 0}]);
    assert_eq!(first, json!({"type": "events", "seq": 3, "events": flipped}));
    assert_eq!(bo.next().await, first);
    assert_eq!(
        both_see(&mut ada, &mut bo, flip(1)).await,
        json!([
            {"event": "flipped", "seat": 0, "cell": 1, "face": 1},
            {"event": "missed", "seat": 0, "cells": [0, 1]},
            {"event": "turn", "seat": 1, "expects": "flip"},
        ])
    );
    both_see(&mut bo, &mut ada, flip(2)).await;
    assert_eq!(
        both_see(&mut bo, &mut ada, flip(1)).await,
        json!([
            {"event": "flipped", "seat": 1, "cell": 1, "face": 1},
            {"event": "matched", "seat": 1, "cells": [2, 1]},
            {"event": "scored", "seat": 1, "score": 1},
            {"event": "turn", "seat": 1, "expects": "flip"},
        ])
    );
    both_see(&mut bo, &mut ada, flip(0)).await;
    assert_eq!(ada.ask(bare("sync")).await["board"]["cells"], json!([{"face": 0}, null, null, {}]));
    let end = both_see(&mut bo, &mut ada, flip(3)).await;
    let duration = end[3]["duration_ms"].as_u64().unwrap();
    let finished = json!({"event": "finished", "winners": [1], "reason": "cleared", "duration_ms": duration});
    assert_eq!(end[3], finished);

    assert_eq!(both_see(&mut ada, &mut bo, bare("rematch")).await, json!([{"event": "rematch", "seat": 0}]));
    let next = bo.ask(bare("rematch")).await;
    assert_eq!(json!([next["phase"], next["round"], next["turn"], next["ply"]]), json!(["playing", 2, 1, 6]));
    assert_eq!(json!([next["seats"][1]["wins"], next["seats"][1]["score"]]), json!([1, 0]));
}

#[tokio::test]
async fn a_shift_of_tiles() {
    let server = TestServer::start().await;
    let game = json!({"mode": "2048", "size": 3, "start": [8, 16, 32, 64, 128, 256, 512, 1024, 1024]});
    let [mut ada, mut bo] = server.game(game).await;
    assert_eq!(ada.ask(bare("sync")).await["board"]["cells"][0], json!({"points": 8}));
    let events = both_see(&mut ada, &mut bo, json!({"type": "shift", "dir": "left", "ply": 0})).await;
    assert!(events[1]["points"] == 2 || events[1]["points"] == 4);
    assert_eq!(
        events,
        json!([
            {"event": "shifted", "seat": 0, "dir": "left", "moves": [{"from": 8, "to": 7}],
             "merges": [{"cell": 7, "points": 2048}]},
            {"event": "spawned", "cell": 8, "points": events[1]["points"]},
            {"event": "scored", "seat": 0, "score": 2048},
            {"event": "reached", "seat": 0, "points": 2048},
            {"event": "finished", "winners": [0], "reason": "locked", "duration_ms": events[4]["duration_ms"]},
            {"event": "revealed", "game": ada.game_id().to_string(),
             "seed": FixedEntropy::dealing(&[0, 1, 1, 0]).seed().reveal().to_string()},
        ])
    );
}

#[tokio::test]
async fn the_server_times_reveals_and_turns() {
    let server = TestServer::start().await;
    let game = json!({"mode": "memory", "pairs": 2, "reveal_ms": 30, "turn_seconds": 5});
    let [mut ada, _bo] = server.game(game).await;
    ada.send(flip(0)).await;
    let missed = ada.ask_until(flip(1), |it| it["events"][0]["event"] == "missed").await;
    assert_eq!(missed["events"][1], json!({"event": "turn", "seat": 1, "expects": "flip"}));
    let next_turn = json!({"event": "turn", "seat": 0, "expects": "flip"});
    assert_eq!(ada.next().await["events"], json!([{"event": "timed_out", "seat": 1}, next_turn]));
}

#[tokio::test]
async fn an_undo_that_is_sent_again_takes_one_move_back() {
    let server = TestServer::start().await;
    let start = [2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    let mut ada = server.host_game(json!({"mode": "2048", "undo": true, "start": start}), 1).await;
    for dir in ["right", "down"] {
        ada.ask(json!({"type": "shift", "dir": dir})).await;
    }
    let undo = json!({"type": "undo", "ply": 2, "turns": 2});
    assert_eq!(ada.ask(&undo).await["turns"], 1);
    assert_eq!(ada.refusal(&undo).await, "stale");
    assert_eq!(ada.ask(json!({"type": "undo", "ply": 2})).await["turns"], 0);
}

#[tokio::test]
async fn a_look_is_no_longer_for_a_reload() {
    let server = TestServer::start().await;
    let mut ada = server.host_game(json!({"mode": "memory", "look_seconds": 60}), 1).await;
    let left = |room: Value| room["time_left_ms"].as_u64().unwrap();
    eventually("some of it has passed", async || left(ada.sync().await) < 59_500).await;
    server.let_rooms_sleep([&mut ada]).await;
    assert!((30_000..59_500).contains(&ada.again(server.address).await.view().time_left_ms.unwrap()));
}
