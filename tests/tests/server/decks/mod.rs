//! Decks that players make from their own files.

mod codes;
mod devices;
pub mod erasing;
mod lists;
mod making;
mod playing;
mod ready;
mod saving;
mod sounds;

use flipshift_tests::{Reply, prelude::*};

/// Starts a server, and gives Ada and the deck that she has made there from `upload` too.
async fn with_deck(upload: Upload) -> (TestServer, Client, Value) {
    let server = TestServer::start().await;
    let (ada, deck) = server.deck(upload).await;
    (server, ada, deck)
}

async fn list(server: &TestServer, player: &Client) -> Vec<Value> {
    server.signed("GET", "/api/decks", player).await.json()["decks"].as_array().unwrap().clone()
}

/// The link of the player's latest deck.
async fn link(server: &TestServer, player: &Client) -> String {
    list(server, player).await[0]["link"].as_str().unwrap().to_owned()
}

/// Asserts that a request was refused, with a message and with a reason that a client can translate.
#[track_caller]
fn assert_refused(reply: Reply, status: u16, code: &str) {
    let error = reply.json();
    assert_eq!(json!([reply.status, error["type"], error["code"]]), json!([status, "error", code]));
    assert!(error["message"].as_str().is_some_and(|why| !why.is_empty()), "{error}");
    assert!(error["reason"].is_string(), "{error}");
}

/// The settings of a game of Memory with the deck, with no wait after a turn.
fn memory_with(deck: &Value, pairs: u8) -> Value {
    json!({"mode": "memory", "deck": deck["id"], "pairs": pairs, "reveal_ms": 0})
}

/// Plays a game for one to its end, and asserts that the next game has no deck.
async fn assert_plays_on_without_deck(player: &mut Client) {
    player.play_out(&mut Rng::with_seed(1)).await;
    let next = player.ask(bare("rematch")).await;
    assert_eq!(next["phase"], "playing");
    assert_eq!((next["game"].get("deck"), next.get("faces")), (None, None));
}

/// A list whose export has about a megabyte.
pub fn long_list() -> Upload {
    let rows = (0..1000).map(|row| format!("{row}{},{row}{}\n", "a".repeat(490), "b".repeat(490)));
    Upload::of("long.csv", rows.collect::<String>())
}
