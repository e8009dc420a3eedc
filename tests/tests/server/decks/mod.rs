//! Decks that players make from their own files.

mod erasing;
mod lists;
mod making;
mod playing;
mod saving;

use flipshift_tests::{Reply, prelude::*};

async fn list(server: &TestServer, player: &Client) -> Vec<Value> {
    server.signed("GET", "/api/decks", player).await.json()["decks"].as_array().unwrap().clone()
}

/// The link of the player's latest deck.
async fn link(server: &TestServer, player: &Client) -> String {
    list(server, player).await[0]["link"].as_str().unwrap().to_owned()
}

/// The status and the code of a refusal, which must be worded and have a reason.
fn refusal(reply: Reply) -> (u16, String) {
    let error = reply.json();
    assert!(
        error["type"] == "error" && error["message"].as_str().is_some_and(|why| !why.is_empty()),
        "{error}"
    );
    assert!(error["reason"].is_string(), "no reason to translate: {error}");
    (reply.status, error["code"].as_str().unwrap().to_owned())
}

/// A list whose export has about a megabyte.
pub fn long_list() -> Upload {
    let rows = (0..1000).map(|row| format!("{row}{},{row}{}\n", "a".repeat(490), "b".repeat(490)));
    Upload::of("long.csv", rows.collect::<String>())
}
