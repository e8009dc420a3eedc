//! Creating a room, and joining it.

use flipshift_engine::room::Entropy;
use flipshift_tests::{FixedEntropy, prelude::*};

fn seat(name: &str) -> Value {
    json!({"name": name, "online": true, "score": 0, "wins": 0, "won": [], "resigned": false,
           "rematch": false, "absent": false, "claim": null, "bot": null, "stand_in": null})
}

fn contestant(seat: usize, name: &str) -> Value {
    json!({"seat": seat, "name": name, "score": 0, "bot": null, "winner": false, "resigned": false,
           "timed_out": false, "removed": false, "left": false})
}

#[tokio::test]
async fn a_room_waits_and_then_starts_when_its_last_seat_fills() {
    let (_server, [mut ada, mut bo]) = TestServer::with_players(["Ada", "Bo"]).await;
    let waiting = ada.ask(r#"{"type":"create","game":{"mode":"memory","pairs":3}}"#).await;
    let mut expected = json!({
        "type": "snapshot", "room": ada.room(), "seq": 1, "phase": "waiting", "you": 0, "host": 0,
        "game": {"mode": "memory", "pairs": 3, "reveal_ms": 1200, "again_on_match": true},
        "seats": [seat("Ada"), null], "turn": null, "expects": null, "ply": 0, "winners": null, "board": null,
        "round": 0, "turns": 0, "revealing": null, "time_left_ms": null, "reason": null, "duration_ms": null,
        "options": {"chat": true, "watching": true, "listed": false}, "watchers": 0,
        "commitment": null, "game_id": null, "seed": null,
    });
    assert_eq!(waiting, expected);

    let changes = json!({
        "seq": 2, "phase": "playing", "seats": [seat("Ada"), seat("Bo")], "turn": 0, "expects": "flip", "round": 1,
        "board": {"cols": 2, "rows": 3, "cells": [{}, {}, {}, {}, {}, {}]},
        "commitment": FixedEntropy::dealing(&[0, 1, 1, 0]).seed().commitment(),
        "lineup": [contestant(0, "Ada"), contestant(1, "Bo")],
    });
    expected.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    let sloppy = format!(" {}-{} ", &ada.room()[..3], &ada.room()[3..]).to_lowercase();
    let joined = bo.ask(json!({"type": "join", "room": sloppy, "watch": false})).await;
    assert_eq!(ada.next().await, expected);
    expected["you"] = json!(1);
    assert_eq!(joined, expected);
    assert_eq!(bo.ask(bare("sync")).await, expected);
}

#[tokio::test]
async fn bad_settings_name_the_bad_value() {
    let (_server, [mut ada]) = TestServer::with_players(["Ada"]).await;
    for (game, seats, culprit) in [
        (json!({"mode": "chess"}), 2, "mode"),
        (json!({"mode": "memory", "pairs": 51}), 2, "pairs"),
        (json!({"mode": "shift", "reveal_ms": -1}), 2, "reveal_ms"),
        (json!({"mode": "memory", "turn_seconds": 4}), 2, "turn_seconds"),
        (json!({"mode": "memory"}), 7, "seats"),
        (json!({"mode": "2048"}), 5, "seats"),
        (json!({"mode": "2048", "size": 9}), 1, "size"),
        (json!({"mode": "2048", "size": 3, "start": [2, 4, 2, 4, 2, 4, 2, 4, 2]}), 1, "locked"),
    ] {
        let answer = ada.create(game, seats).await;
        assert_eq!(answer["code"], "bad_settings");
        assert!(answer["message"].as_str().unwrap().contains(culprit), "{answer}");
    }
}

#[tokio::test]
async fn a_join_that_fails_keeps_the_old_seat() {
    let (server, [ada, _bo]) = TestServer::with_game().await;
    let mut cy = server.host(2).await;
    assert_eq!(cy.join("XXXXXX").await["code"], "no_such_room");
    assert_eq!(cy.join("?").await["code"], "no_such_room");
    let full = json!({"type": "error", "code": "room_full", "message": "The game has already started.", "reason": "started",
                      "online": [{"seat": 0, "name": "Ada"}, {"seat": 1, "name": "Bo"}], "can_watch": true});
    assert_eq!(cy.join(&ada.room()).await, full);
    assert_eq!(cy.watch("XXXXXX").await["code"], "no_such_room");
    assert_eq!(cy.ask(bare("sync")).await["phase"], "waiting");
}
