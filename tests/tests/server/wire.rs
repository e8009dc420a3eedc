//! The fixed shapes of the protocol, as literal JSON.

use flipshift_server::testing::Chance;
use flipshift_tests::{Client, Rigged, TestServer};
use serde_json::{Value, json};

use crate::{bare, both_see, create, flip, quick_memory};

fn seat(name: &str) -> Value {
    json!({"name": name, "online": true, "score": 0, "wins": 0, "won": [], "resigned": false,
           "rematch": false, "absent": false, "claim": null, "bot": null, "stand_in": null})
}

fn contestant(seat: usize, name: &str) -> Value {
    json!({"seat": seat, "name": name, "score": 0, "bot": null, "winner": false, "resigned": false,
           "timed_out": false, "removed": false, "left": false})
}

#[tokio::test]
async fn a_known_token_is_kept_and_an_unknown_one_replaced() {
    let server = TestServer::start().await;
    let mut ada = Client::connect(server.address).await;
    let welcome = ada.ask(r#"{"type":"hello","protocol":1,"name":"  Zoë ","later":true}"#).await;
    let url = format!("http://{}", server.address);
    assert_eq!(
        welcome,
        json!({"type": "welcome", "protocol": 1, "token": ada.token, "name": "Zoë", "public_url": url,
               "decks": true, "gestures": true, "features": {"lobby": false, "chat": true, "create_key": false}})
    );

    let again = Client::connect(server.address).await.hello("Иван", Some(&ada.token)).await;
    assert_eq!((&again["token"], &again["name"]), (&json!(ada.token), &json!("Иван")));
    let stranger = Client::connect(server.address).await.hello("Bo", Some("made up")).await;
    assert!(stranger["token"] != "made up" && stranger["token"] != ada.token);
}

#[tokio::test]
async fn a_room_waits_and_then_starts_when_its_last_seat_fills() {
    let server = TestServer::start().await;
    let (mut ada, mut bo) =
        (Client::named(server.address, "Ada").await, Client::named(server.address, "Bo").await);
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
        "commitment": Rigged::dealing(&[0, 1, 1, 0]).seed().commitment(),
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
async fn a_game_of_memory_and_its_rematch() {
    let server = TestServer::start().await;
    let [mut ada, mut bo] = Client::pair(server.address, quick_memory()).await;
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
    assert_eq!(
        end[3],
        json!({"event": "finished", "winners": [1], "reason": "cleared", "duration_ms": duration})
    );

    assert_eq!(both_see(&mut ada, &mut bo, bare("rematch")).await, json!([{"event": "rematch", "seat": 0}]));
    let next = bo.ask(bare("rematch")).await;
    assert_eq!(json!([next["phase"], next["round"], next["turn"], next["ply"]]), json!(["playing", 2, 1, 6]));
    assert_eq!(json!([next["seats"][1]["wins"], next["seats"][1]["score"]]), json!([1, 0]));
}

#[tokio::test]
async fn a_shift_of_tiles() {
    let server = TestServer::start().await;
    let game = json!({"mode": "2048", "size": 3, "start": [8, 16, 32, 64, 128, 256, 512, 1024, 1024]});
    let [mut ada, mut bo] = Client::pair(server.address, game).await;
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
            {"event": "revealed", "game": ada.view().game_id.unwrap().to_string(),
             "seed": Rigged::dealing(&[0, 1, 1, 0]).seed().reveal().to_string()},
        ])
    );
}

#[tokio::test]
async fn the_server_times_reveals_and_turns() {
    let server = TestServer::start().await;
    let game = json!({"mode": "memory", "pairs": 2, "reveal_ms": 30, "turn_seconds": 5});
    let [mut ada, _bo] = Client::pair(server.address, game).await;
    ada.send(flip(0)).await;
    ada.send(flip(1)).await;
    let missed = ada.until(|message| message["events"][0]["event"] == "missed").await;
    assert_eq!(missed["events"][1], json!({"event": "turn", "seat": 1, "expects": "flip"}));
    assert_eq!(
        ada.next().await["events"],
        json!([{"event": "timed_out", "seat": 1}, {"event": "turn", "seat": 0, "expects": "flip"}])
    );
}

#[tokio::test]
async fn messages_sent_without_waiting_are_answered_in_order() {
    let server = TestServer::start().await;
    let mut ada = Client::connect(server.address).await;
    let hello = json!({"type": "hello", "protocol": 1, "name": "Ada"});
    for message in [hello, create(1), flip(0), flip(0), bare("ping"), bare("leave")] {
        ada.send(message).await;
    }
    for kind in ["welcome", "snapshot", "events", "error"] {
        assert_eq!(ada.next().await["type"], kind);
    }
    assert_eq!([ada.next().await, ada.next().await], [json!({"type": "pong"}), json!({"type": "left"})]);
}
