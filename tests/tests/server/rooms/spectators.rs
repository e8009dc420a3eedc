//! Watching a room.

use flipshift_tests::prelude::*;

/// A server with Ada and Bo in a game, and Cy watching.
pub async fn trio() -> (TestServer, [Client; 3]) {
    let (server, [mut ada, mut bo]) = TestServer::with_game().await;
    let mut cy = server.player("Cy").await;
    cy.watch(&ada.room()).await;
    for player in [&mut ada, &mut bo] {
        assert_eq!(player.next().await["events"], json!([{"event": "watchers", "count": 1}]));
    }
    (server, [ada, bo, cy])
}

#[tokio::test]
async fn a_spectator_sees_what_the_players_see_and_can_change_nothing() {
    let (_server, [mut ada, mut bo, mut cy]) = trio().await;
    assert_eq!(both_see(&mut ada, &mut bo, flip(0)).await, cy.next().await["events"]);
    let mut view = ada.ask(bare("sync")).await;
    view["you"] = json!(null);
    assert_eq!(cy.ask(bare("sync")).await, view);
    for request in [flip(1), bare("resign"), bare("rematch"), bare("options"), add_bot("easy")] {
        assert_eq!(cy.refusal(request).await, "not_playing");
    }
    assert_eq!(cy.ask(bare("leave")).await, bare("left"));
    assert_eq!(ada.next().await["events"], json!([{"event": "watchers", "count": 0}]));
}

#[tokio::test]
async fn a_spectator_can_take_a_free_seat_and_a_player_who_asks_to_watch_keeps_theirs() {
    let server = TestServer::start().await;
    let (mut ada, mut bo) = (server.host(2).await, server.player("Bo").await);
    assert_eq!(ada.watch(&ada.room()).await["you"], 0);
    assert_eq!(bo.watch(&ada.room()).await["phase"], "waiting");
    let seated = bo.join(&ada.room()).await;
    assert_eq!(json!([seated["you"], seated["watchers"], seated["phase"]]), json!([1, 0, "playing"]));
}

#[tokio::test]
async fn the_host_can_turn_off_watching_and_chat_for_good() {
    let (server, [mut ada, mut bo, mut cy]) = trio().await;
    let off = json!({"type": "options", "chat": false, "watching": false});
    assert_eq!(bo.refusal(&off).await, "not_host");
    assert_eq!(ada.ask(&off).await["watchers"], 0);
    assert_eq!(cy.next().await, json!({"type": "left", "reason": "removed"}));

    let server = server.restart().await;
    let (mut ada, mut cy) = (ada.again(server.address).await, server.player("Cy").await);
    assert_eq!(ada.refusal(chat("Hello?")).await, "chat_refused");
    assert_eq!(cy.watch(&ada.room()).await["code"], "not_allowed");
    let full = cy.join(&ada.room()).await;
    assert!(full["code"] == "room_full" && full.get("can_watch").is_none(), "{full}");
}

#[tokio::test]
async fn a_room_takes_a_hundred_spectators() {
    let (server, [ada, _bo]) = TestServer::with_game().await;
    let mut crowd = Vec::new();
    for count in 1..=100 {
        let mut spectator = server.player("Cy").await;
        assert_eq!(spectator.watch(&ada.room()).await["watchers"], count);
        crowd.push(spectator);
    }
    assert_eq!(server.player("Di").await.watch(&ada.room()).await["code"], "room_full");
}
