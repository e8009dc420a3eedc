//! Spectators, chat and reactions.

use flipshift_tests::{Client, Fault, TestServer};
use serde_json::json;

use crate::{bare, both_see, chat, create, flip, hears_nothing, quick_memory};

/// Ada and Bo in a game, and Cy watching.
async fn trio(server: &TestServer) -> [Client; 3] {
    let [mut ada, mut bo] = Client::pair(server.address, quick_memory()).await;
    let mut cy = Client::named(server.address, "Cy").await;
    cy.watch(&ada.room()).await;
    for player in [&mut ada, &mut bo] {
        assert_eq!(player.next().await["events"], json!([{"event": "watchers", "count": 1}]));
    }
    [ada, bo, cy]
}

#[tokio::test]
async fn a_spectator_sees_what_the_players_see_and_can_change_nothing() {
    let server = TestServer::start().await;
    let [mut ada, mut bo, mut cy] = trio(&server).await;
    assert_eq!(both_see(&mut ada, &mut bo, flip(0)).await, cy.next().await["events"]);
    let mut view = ada.ask(bare("sync")).await;
    view["you"] = json!(null);
    assert_eq!(cy.ask(bare("sync")).await, view);
    for request in [flip(1), bare("resign"), bare("rematch"), bare("options"), crate::add_bot("easy")] {
        assert_eq!(cy.refusal(request).await, "not_playing");
    }
    assert_eq!(cy.ask(bare("leave")).await, bare("left"));
    assert_eq!(ada.next().await["events"], json!([{"event": "watchers", "count": 0}]));
}

#[tokio::test]
async fn a_spectator_can_take_a_free_seat_and_a_player_who_asks_to_watch_keeps_theirs() {
    let server = TestServer::start().await;
    let (mut ada, mut bo) =
        (Client::named(server.address, "Ada").await, Client::named(server.address, "Bo").await);
    ada.ask(create(2)).await;
    assert_eq!(ada.watch(&ada.room()).await["you"], 0);
    assert_eq!(bo.watch(&ada.room()).await["phase"], "waiting");
    let seated = bo.join(&ada.room()).await;
    assert_eq!(json!([seated["you"], seated["watchers"], seated["phase"]]), json!([1, 0, "playing"]));
}

#[tokio::test]
async fn the_host_can_turn_off_watching_and_chat_for_good() {
    let server = TestServer::start().await;
    let [mut ada, mut bo, mut cy] = trio(&server).await;
    let off = json!({"type": "options", "chat": false, "watching": false});
    assert_eq!(bo.refusal(&off).await, "not_host");
    assert_eq!(ada.ask(&off).await["watchers"], 0);
    assert_eq!(cy.next().await, json!({"type": "left", "reason": "removed"}));

    let server = server.restart().await;
    let (mut ada, mut cy) = (ada.again(server.address).await, Client::named(server.address, "Cy").await);
    assert_eq!(ada.refusal(chat("Hello?")).await, "chat_refused");
    assert_eq!(cy.watch(&ada.room()).await["code"], "not_allowed");
    let full = cy.join(&ada.room()).await;
    assert!(full["code"] == "room_full" && full.get("can_watch").is_none(), "{full}");
}

#[tokio::test]
async fn a_room_takes_a_hundred_spectators() {
    let server = TestServer::start().await;
    let [ada, _bo] = Client::pair(server.address, quick_memory()).await;
    let mut crowd = Vec::new();
    for count in 1..=100 {
        let mut spectator = Client::named(server.address, "Cy").await;
        assert_eq!(spectator.watch(&ada.room()).await["watchers"], count);
        crowd.push(spectator);
    }
    assert_eq!(Client::named(server.address, "Di").await.watch(&ada.room()).await["code"], "room_full");
}

#[tokio::test]
async fn chat_reaches_the_whole_room_as_the_text_that_was_sent() {
    let server = TestServer::start().await;
    let mut room = trio(&server).await;
    let mut outsider = Client::named(server.address, "Di").await;
    outsider.ask(create(2)).await;
    let text = r#"<b>"Ελένη"</b> & {0} %s \n 👩‍👩‍👧‍👦"#;
    room[1].send(chat(&format!("  {text} "))).await;
    for member in &mut room {
        assert_eq!(member.next().await, json!({"type": "chat", "seat": 1, "name": "Bo", "text": text}));
    }
    room[2].send(json!({"type": "react", "reaction": "thumbs_up"})).await;
    for member in &mut room {
        let reaction = json!({"type": "reaction", "seat": null, "name": "Cy", "reaction": "thumbs_up"});
        assert_eq!(member.next().await, reaction);
    }
    hears_nothing(&mut outsider).await;
}

#[tokio::test]
async fn chat_is_limited_in_length_and_rate_and_holds_up_no_move() {
    let server = TestServer::start().await;
    let [mut ada, _bo] = Client::pair(server.address, quick_memory()).await;
    for text in [" ", "two\nlines", "a\u{202E}b", &"é".repeat(201)] {
        assert_eq!(ada.refusal(chat(text)).await, "chat_refused");
    }
    assert_eq!(ada.refusal(json!({"type": "react", "reaction": "shrug"})).await, "chat_refused");
    for _ in 0..5 {
        assert_eq!(ada.ask(chat(&"é".repeat(200))).await["type"], "chat");
    }
    // A stalled machine earns another line now and then, but not one for each that is sent.
    let mut refusals = 0;
    for _ in 0..20 {
        refusals += usize::from(ada.ask(chat("Again")).await["code"] == "chat_refused");
    }
    assert!(refusals > 10);
    assert_eq!(ada.ask(flip(0)).await["type"], "events");
}

#[tokio::test]
async fn no_refusal_of_chat_looks_like_that_of_a_move() {
    let server = TestServer::with(|config| config.limits.messages_per_second = 2).await;
    let mut cy = Client::named(server.address, "Cy").await;
    for _ in 0..10 {
        assert_eq!(cy.refusal(chat("Anyone?")).await, "chat_refused");
    }
    assert!(cy.heard[1].contains("no seat") && cy.heard.concat().contains("messages a second"));

    let server = TestServer::start().await;
    let [mut ada, _bo] = Client::pair(server.address, quick_memory()).await;
    server.store.follow(|| Some(Fault::Fail));
    assert_eq!(ada.refusal(flip(0)).await, "unavailable");
    assert_eq!(ada.refusal(chat("Is it stuck?")).await, "chat_refused");
}
