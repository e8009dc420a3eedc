//! Keys in 2048 that are sent without waiting for an answer.

use std::sync::Arc;

use flipshift_host::store::MemoryStore;
use flipshift_tests::{SessionClient, prelude::*, socketless_server};

fn key(dir: &str, ply: Option<u64>) -> Value {
    json!({"type": "key", "dir": dir, "ply": ply})
}

/// Only `right` moves anything at first.
fn left_column() -> Value {
    json!({"mode": "2048", "size": 3, "start": [8, 0, 0, 16, 0, 0, 32, 0, 0]})
}

/// The direction of each slide that has been played, or the code of its refusal.
async fn outcomes(player: &mut Client) -> Vec<Value> {
    let outcome = |it: &Value| it.get("code").unwrap_or(&it["events"][0]["dir"]).clone();
    player.catch_up().await.iter().map(outcome).collect()
}

#[tokio::test]
async fn keys_are_played_in_order_and_one_that_moves_nothing_spoils_none_behind_it() {
    let server = TestServer::start().await;
    let mut ada = server.host_game(left_column(), 1).await;
    let keys = [key("left", Some(0)), key("up", None), key("right", None), key("left", None)];
    for key in &keys {
        ada.send(key).await;
    }
    assert_eq!(outcomes(&mut ada).await, ["right", "left"]);

    // A client that heard none of those answers reconnects, and sends its keys again.
    let mut ada = ada.again(server.address).await;
    for key in [key("right", None)].iter().chain(&keys) {
        ada.send(key).await;
    }
    assert_eq!(outcomes(&mut ada).await, ["stale"]);
    assert_eq!(ada.view().ply, 2);
}

#[tokio::test(start_paused = true)]
async fn keys_behind_one_that_is_over_the_rate_are_not_played_without_it() {
    let server = socketless_server(Arc::new(MemoryStore::default()));
    let mut ada = SessionClient::connect(&server);
    let mut say = async |message| json!(ada.answers(message).await).to_string();
    say(hello("Ada", None)).await;
    say(create_game(left_column(), 1)).await;
    assert!(say(key("right", Some(0))).await.contains("shifted"));
    while say(bare("ping")).await.contains("pong") {}
    assert!(say(key("left", None)).await.contains("rate_limited"));
    tokio::time::advance(Duration::from_secs(2)).await;
    assert_eq!(say(key("left", None)).await, "[]");
    assert!(say(key("left", Some(1))).await.contains("shifted"));
}

#[tokio::test]
async fn a_key_is_not_saved_up_for_the_next_turn() {
    let server = TestServer::start().await;
    let [mut ada, mut bo] = mover_first(server.game(left_column()).await);
    both_see(&mut ada, &mut bo, key("right", Some(0))).await;
    both_see(&mut bo, &mut ada, key("left", Some(1))).await;
    assert_eq!(ada.refusal(key("right", None)).await, "stale");
}
