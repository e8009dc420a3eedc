//! The moves that are refused, and the order in which the reasons apply.

use flipshift_tests::{prelude::*, with_clock_stopped};

#[tokio::test]
async fn a_move_gets_the_first_refusal_that_applies() {
    let (server, [mut cy]) = TestServer::with_players(["Cy"]).await;
    let stale = json!({"type": "flip", "cell": 99, "ply": 5});
    assert_eq!(cy.refusal(&stale).await, "not_playing");
    cy.ask(create(2)).await;
    assert_eq!(cy.refusal(&stale).await, "stale");
    assert_eq!(cy.refusal(flip(99)).await, "not_playing");

    let [mut ada, mut bo] = server.quick_game().await;
    assert_eq!(bo.refusal(&stale).await, "stale");
    let not_yours = json!({"type": "error", "code": "not_your_turn", "message": "It is Ada's turn.",
                           "reason": "not_your_turn", "values": {"name": "Ada"}});
    assert_eq!(bo.ask(flip(99)).await, not_yours);
    for illegal in [flip(4), flip(-1), json!({"type": "shift", "dir": "up"})] {
        assert_eq!(ada.refusal(illegal).await, "illegal_move");
    }
    both_flip(&mut ada, &mut bo, &[0, 3]).await;
    assert_eq!(ada.refusal(flip(0)).await, "illegal_move");
}

#[tokio::test]
async fn flipping_one_card_twice_leaves_the_score_and_the_turn() {
    let (_server, [mut ada, mut bo]) = TestServer::with_game().await;
    both_see(&mut ada, &mut bo, flip(3)).await;
    let before = bo.ask(bare("sync")).await;
    assert_eq!(ada.refusal(flip(3)).await, "illegal_move");
    assert_eq!(bo.ask(bare("sync")).await, before);
}

#[tokio::test]
async fn a_third_card_during_a_reveal_is_refused_and_never_shown() {
    let server = TestServer::start().await;
    let game = json!({"mode": "memory", "pairs": 2, "reveal_ms": 3000});
    let [mut ada, mut bo] = server.game(game).await;
    let during_the_reveal = async {
        both_flip(&mut ada, &mut bo, &[0, 1]).await;
        assert_eq!(ada.refusal(flip(2)).await, "illegal_move");
        assert_eq!(bo.refusal(flip(2)).await, "not_your_turn");
    };
    with_clock_stopped(during_the_reveal).await;
    for player in [&mut ada, &mut bo] {
        assert_eq!(player.next().await["events"][0], json!({"event": "missed", "seat": 0, "cells": [0, 1]}));
        assert_eq!(player.ask(bare("sync")).await["board"]["cells"], json!([{}, {}, {}, {}]));
        assert_eq!(player.heard.concat().matches("face").count(), 2);
    }
}
