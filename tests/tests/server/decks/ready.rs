//! The decks that every host has.

use flipshift_tests::prelude::*;

use super::{assert_refused, list, memory_with};

/// The summary of a French deck.
async fn ready(server: &TestServer, group: &str, level: u8) -> Value {
    let all = server.get("/api/decks/ready?x=1&language=fr").await.json();
    let is_it = |it: &&Value| it["ready"]["group"] == group && it["ready"]["level"] == level;
    all["decks"].as_array().unwrap().iter().find(is_it).unwrap().clone()
}

#[tokio::test]
async fn a_ready_deck_needs_no_token_and_its_export_makes_a_deck_of_one_s_own() {
    let (server, [ada]) = TestServer::with_players(["Ada"]).await;
    let animals = server.get(&deck_path(&ready(&server, "words", 1).await)).await.json();
    assert_eq!(
        (&animals["pairs"][0]["b"], &animals["languages"]["b"]),
        (&json!({"text": "Renard"}), &json!("fr"))
    );
    let (counting, fox) = (ready(&server, "counting", 1).await, server.get(&picture_path(&animals, 0)).await);
    assert_eq!(fox.header("content-type"), Some("image/jpeg"));
    let fox = image::load_from_memory(&fox.bytes).unwrap().into_rgb8();
    assert!(fox.dimensions() == (560, 560) && fox.pixels().any(|it| it[0] > 200 && it[2] < 60));
    assert_eq!(
        server.status(&picture_path(&animals, 0).replace(deck_id(&animals), deck_id(&counting))).await,
        404
    );
    let code = server.get(&format!("{}/code", deck_path(&counting))).await.json()["code"].take();
    assert_eq!(server.get(&format!("/api/deck-codes/{}", code.as_str().unwrap())).await.json(), counting);

    assert_refused(server.signed("DELETE", &deck_path(&counting), &ada).await, 404, "no_such_deck");
    assert_eq!([server.count("decks"), server.count("media")], [0, 0]);
    let export = server.get(&format!("{}/export", deck_path(&counting))).await;
    let copy = Upload::of("a.json", &export.bytes).replacing(&counting).make(server.address, &ada).await;
    assert!(copy["id"] != counting["id"] && list(&server, &ada).await.len() == 1);
    // Any title that is saved has plain spaces.
    assert!(
        server.get(&format!("{}/export", deck_path(&copy))).await.body == export.body.replace('\u{A0}', " ")
    );
}

#[tokio::test]
async fn a_ready_deck_is_played_with_two_backs_in_rooms_and_challenges_and_is_in_their_replays() {
    let (server, [mut ada]) = TestServer::with_players(["Ada"]).await;
    let (clocks, tables) = (ready(&server, "clock", 1).await, ready(&server, "times", 12).await);
    let mut game = memory_with(&clocks, 2);
    game["split"] = json!(true);
    ada.create(memory_with(&tables, 3), 2).await;
    ada.ask(json!({"type": "configure", "game": game, "seats": 2})).await;
    let started = ada.ask(bare("start")).await;
    assert_eq!((&started["game"]["deck"], started["backs"].as_array().unwrap().len()), (&clocks["id"], 4));
    let code = server.player("Cy").await.challenge(json!({"game": memory_with(&tables, 3)})).await;
    server.sweep().await;

    let server = server.restart().await;
    let mut bo = server.entrant("Bo", &code).await;
    assert_eq!(json!(bo.view().game.deck()), tables["id"]);
    bo.finish_attempt(&mut Rng::with_seed(0)).await;
    let mut ada = ada.again(server.address).await;
    ada.ask(bare("resign")).await;
    let dealt = server.get(&format!("/api/decks/{}", ada.game_id())).await.json();
    let whole = server.get(&deck_path(&clocks)).await.json();
    let first = usize::from(ada.view().faces[0]);
    assert_eq!(dealt["pairs"][0]["b"], whole["pairs"][first]["b"]);
    assert_eq!(server.status(&picture_path(&dealt, 0)).await, 200);
    assert_eq!(server.status(&format!("{}/export", deck_path(&dealt))).await, 200);

    let unknown = json!({"id": format!("{}ff", &deck_id(&clocks)[..30])});
    assert_eq!(ada.create(memory_with(&unknown, 2), 1).await["reason"], "deck_gone");
    let server = server.restart_with(|it| it.decks = false).await;
    assert_eq!(server.get("/api/decks/ready").await.json(), json!({"decks": []}));
}
