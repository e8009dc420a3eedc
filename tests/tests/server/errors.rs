//! Each refusal, and the order in which they apply.

use flipshift_tests::{Client, TestServer};
use futures_util::SinkExt;
use serde_json::json;
use tokio_tungstenite::tungstenite::Message;

use crate::{bare, both_see, create, flip, quick_memory};

#[tokio::test]
async fn a_bad_message_leaves_the_connection_open() {
    let server = TestServer::start().await;
    let mut ada = Client::connect(server.address).await;
    assert_eq!(ada.refusal(bare("ping")).await, "bad_message");
    for name in ["", " \u{200B} ", "a\nb", "a\u{202E}b", &"x".repeat(25)] {
        assert_eq!(ada.hello(name, None).await["code"], "bad_name");
    }
    assert_eq!(ada.hello("Ada", None).await["type"], "welcome");
    assert_eq!(ada.hello("Ada", None).await["code"], "bad_message");
    let deep = format!(r#"{{"type":"create","game":{}"#, "[".repeat(10_000));
    let fields = [r#"{"type":"flip"}"#, r#"{"type":"flip","cell":"3"}"#, r#"{"type":"shift","dir":"in"}"#];
    for text in ["", "{", "7", r#"["ping"]"#, "{}", r#"{"type":"dance"}"#, &deep].into_iter().chain(fields) {
        assert_eq!(ada.refusal(text).await, "bad_message", "{text}");
    }
    ada.socket.send(Message::binary(bare("ping").to_string())).await.unwrap();
    assert_eq!(ada.next().await["code"], "bad_message");
    assert_eq!(ada.ask(bare("ping")).await, json!({"type": "pong"}));
}

#[tokio::test]
async fn another_protocol_is_told_so_and_closed() {
    let server = TestServer::start().await;
    let mut client = Client::connect(server.address).await;
    assert_eq!(client.refusal(json!({"type": "hello", "protocol": 2})).await, "unsupported_protocol");
    assert_eq!(client.closed().await, Some(1002));
}

#[tokio::test]
async fn a_message_over_16_384_bytes_closes_with_1009() {
    let server = TestServer::start().await;
    for too_long in [16_385, 3_000_000] {
        let mut ada = Client::named(server.address, "Ada").await;
        let ping = |length: usize| format!("{}{}", bare("ping"), " ".repeat(length - 15));
        assert_eq!(ada.ask(ping(16_384)).await["type"], "pong");
        ada.send(ping(too_long)).await;
        assert_eq!(ada.closed().await, Some(1009));
    }
}

#[tokio::test]
async fn bad_settings_name_the_bad_value() {
    let server = TestServer::start().await;
    let mut ada = Client::named(server.address, "Ada").await;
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
        let answer = ada.ask(json!({"type": "create", "game": game, "seats": seats})).await;
        assert_eq!(answer["code"], "bad_settings");
        assert!(answer["message"].as_str().unwrap().contains(culprit), "{answer}");
    }
}

#[tokio::test]
async fn a_join_that_fails_keeps_the_old_seat() {
    let server = TestServer::start().await;
    let [ada, _bo] = Client::pair(server.address, quick_memory()).await;
    let mut cy = Client::named(server.address, "Cy").await;
    cy.ask(create(2)).await;
    assert_eq!(cy.join("XXXXXX").await["code"], "no_such_room");
    assert_eq!(cy.join("?").await["code"], "no_such_room");
    let full = json!({"type": "error", "code": "room_full", "message": "The game has already started.", "reason": "started",
                      "online": [{"seat": 0, "name": "Ada"}, {"seat": 1, "name": "Bo"}], "can_watch": true});
    assert_eq!(cy.join(&ada.room()).await, full);
    assert_eq!(cy.watch("XXXXXX").await["code"], "no_such_room");
    assert_eq!(cy.ask(bare("sync")).await["phase"], "waiting");
}

#[tokio::test]
async fn a_move_gets_the_first_refusal_that_applies() {
    let server = TestServer::start().await;
    let stale = json!({"type": "flip", "cell": 99, "ply": 5});
    let mut cy = Client::named(server.address, "Cy").await;
    assert_eq!(cy.refusal(&stale).await, "not_playing");
    cy.ask(create(2)).await;
    assert_eq!(cy.refusal(&stale).await, "stale");
    assert_eq!(cy.refusal(flip(99)).await, "not_playing");

    let [mut ada, mut bo] = Client::pair(server.address, quick_memory()).await;
    assert_eq!(bo.refusal(&stale).await, "stale");
    let not_yours = json!({"type": "error", "code": "not_your_turn", "message": "It is Ada's turn.",
                           "reason": "not_your_turn", "values": {"name": "Ada"}});
    assert_eq!(bo.ask(flip(99)).await, not_yours);
    for illegal in [flip(4), flip(-1), json!({"type": "shift", "dir": "up"})] {
        assert_eq!(ada.refusal(illegal).await, "illegal_move");
    }
    both_see(&mut ada, &mut bo, flip(0)).await;
    both_see(&mut ada, &mut bo, flip(3)).await;
    assert_eq!(ada.refusal(flip(0)).await, "illegal_move");
}

#[tokio::test]
async fn flipping_one_card_twice_leaves_the_score_and_the_turn() {
    let server = TestServer::start().await;
    let [mut ada, mut bo] = Client::pair(server.address, quick_memory()).await;
    both_see(&mut ada, &mut bo, flip(3)).await;
    let before = bo.ask(bare("sync")).await;
    assert_eq!(ada.refusal(flip(3)).await, "illegal_move");
    assert_eq!(bo.ask(bare("sync")).await, before);
}

#[tokio::test]
async fn a_third_card_during_a_reveal_is_refused_and_never_shown() {
    let server = TestServer::start().await;
    let game = json!({"mode": "memory", "pairs": 2, "reveal_ms": 3000});
    let [mut ada, mut bo] = Client::pair(server.address, game).await;
    both_see(&mut ada, &mut bo, flip(0)).await;
    both_see(&mut ada, &mut bo, flip(1)).await;
    assert_eq!(ada.refusal(flip(2)).await, "illegal_move");
    assert_eq!(bo.refusal(flip(2)).await, "not_your_turn");
    for player in [&mut ada, &mut bo] {
        assert_eq!(player.next().await["events"][0], json!({"event": "missed", "seat": 0, "cells": [0, 1]}));
        assert_eq!(player.ask(bare("sync")).await["board"]["cells"], json!([{}, {}, {}, {}]));
        assert_eq!(player.heard.concat().matches("face").count(), 2);
    }
}
