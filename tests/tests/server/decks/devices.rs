//! What a device learns of a deck that has gone, and the decks of the games that it hands over.

use flipshift_protocol::Record;
use flipshift_server::{remove_deck, verify};
use flipshift_tests::{device_games::*, players::*, prelude::*};
use tokio::task::spawn_blocking;

use super::{link, with_deck};

async fn why_missing(server: &TestServer, name: &str) -> Value {
    let reply = server.get(&format!("/api/decks/{name}")).await;
    assert_eq!((reply.status, &reply.json()["code"]), (404, &json!("no_such_deck")));
    reply.json()["reason"].take()
}

#[tokio::test]
async fn a_deck_that_its_owner_an_erasure_or_the_operator_deleted_is_told_from_one_that_never_was() {
    let (server, [ada]) = TestServer::with_players(["Ada"]).await;
    let mut decks = Vec::new();
    for _ in 0..3 {
        let first = Upload::words(2).make(server.address, &ada).await;
        let latest = Upload::words(3).replacing(&first).make(server.address, &ada).await;
        decks.push([text(&first["id"]), text(&latest["id"]), link(&server, &ada).await]);
    }
    assert_eq!(server.signed("DELETE", &format!("/api/decks/{}", decks[0][0]), &ada).await.status, 204);
    let (config, name) = (server.config.clone(), decks[1][2].clone());
    spawn_blocking(move || remove_deck(&config, &name).unwrap()).await.unwrap();
    assert_eq!(server.status(&format!("/api/decks/{}", decks[2][0])).await, 200);
    assert_eq!(server.signed("DELETE", "/api/me", &ada).await.status, 204);

    server.sweep().await;
    let server = server.restart().await;
    for name in decks.as_flattened() {
        assert_eq!(why_missing(&server, name).await, "deck_deleted");
    }
    assert_eq!(why_missing(&server, &"7".repeat(32)).await, "no_such_deck");
}

#[tokio::test]
async fn only_the_ids_that_were_deleted_last_are_remembered() {
    let (server, ada, deck) = with_deck(Upload::words(2)).await;
    server.signed("DELETE", &deck_path(&deck), &ada).await;
    let numbers = "n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 100600)";
    server
        .sql(&format!("WITH RECURSIVE {numbers} INSERT INTO deleted_decks SELECT CAST(i AS text), i FROM n"));
    tokio::join!(server.sweep(), server.sweep());
    assert_eq!(server.count("deleted_decks"), 100_000);
    assert_eq!(server.number("SELECT min(deleted_at) FROM deleted_decks"), 603);
    assert_eq!(why_missing(&server, deck_id(&deck)).await, "deck_deleted");
}

#[tokio::test]
async fn a_device_s_game_replays_with_its_pairs_where_they_fit_and_else_with_a_theme() {
    let (server, ada, first) = with_deck(Upload::words(6)).await;
    let mut number = 0;
    // Gives the id of the replay's deck, and the words on its cards.
    let mut replay = async |deck: &Value, faces: Value| {
        number += 1;
        let mut game = played(json!({"mode": "memory", "pairs": 2}), &[&ada], number);
        (game["game"]["deck"], game["faces"]) = (deck.clone(), faces);
        let reply = server.record(hand_over(server.address, &ada, &game).await).await;
        assert!(!reply.body.contains(deck.as_str().unwrap()));
        let record: Record = reply.parse();
        verify(&record).unwrap();
        let id = record.opening.game.deck()?;
        let dealt = server.get(&format!("/api/decks/{id}")).await.json();
        Some((json!(id), column(&column(&dealt["pairs"], "b"), "text")))
    };
    let (dealt_id, words) = replay(&first["id"], json!([4, 1])).await.unwrap();
    assert_eq!(words, json!(["word 4", "word 1"]));
    for faces in [json!([]), json!([0, 1, 2]), json!([1, 1]), json!([0, 6])] {
        assert_eq!(replay(&first["id"], faces).await, None);
    }
    for other in [json!("7".repeat(32)), dealt_id.clone(), json!(link(&server, &ada).await)] {
        assert_eq!(replay(&other, json!([0, 1])).await, None);
    }

    // A replaced version has only the pairs that had been dealt from it.
    let latest = Upload::words(2).replacing(&first).make(server.address, &ada).await;
    server.sweep().await;
    assert_eq!(replay(&first["id"], json!([1, 4])).await.unwrap().1, json!(["word 1", "word 4"]));
    assert_eq!(replay(&first["id"], json!([1, 2])).await, None);
    server.signed("DELETE", &deck_path(&latest), &ada).await;
    assert_eq!(replay(&latest["id"], json!([0, 1])).await, None);
    assert_eq!(server.status(&format!("/api/decks/{}", text(&dealt_id))).await, 404);
}
