//! A store that fails or is slow, and a room that panics.

use std::sync::Arc;

use flipshift_host::store::MemoryStore;
use flipshift_tests::{FaultyStore, SessionClient, prelude::*, socketless_server};

#[tokio::test]
async fn a_failing_store_makes_no_token_unknown_and_no_room_missing() {
    let (server, [ada, _]) = TestServer::with_game().await;
    let server = server.restart().await;
    let (mut back, mut cy) = (server.connect().await, server.player("Cy").await);

    server.store.inject(|| Some(Fault::Fail));
    assert_eq!(back.hello("Ada", Some(&ada.token)).await["code"], "unavailable");
    assert_eq!(cy.join(&ada.room()).await["code"], "unavailable");
    assert_eq!(cy.refusal(create(2)).await, "unavailable");

    server.store.inject(|| None);
    assert_eq!(back.hello("Ada", Some(&ada.token)).await["token"], ada.token);
    assert_eq!(back.join(&ada.room()).await["you"], 0);
}

#[tokio::test]
async fn a_write_that_happened_despite_its_error_counts_once() {
    let (server, [mut ada, mut bo]) = TestServer::with_game().await;
    let first_move = json!({"type": "flip", "cell": 0, "ply": 0});
    server.store.inject_once(Fault::FailAfterwards);
    assert_eq!(ada.refusal(&first_move).await, "unavailable");
    assert_eq!((ada.next().await["ply"].as_u64(), bo.next().await["ply"].as_u64()), (Some(1), Some(1)));
    assert_eq!(ada.refusal(first_move).await, "stale");
}

#[tokio::test]
async fn a_room_that_panics_reloads_and_ends_no_other() {
    let (server, [mut ada, mut bo]) = TestServer::with_game().await;
    let [mut cy, mut di] = server.quick_game().await;
    both_see(&mut ada, &mut bo, flip(0)).await;
    server.store.inject_once(Fault::Panic);
    assert_eq!(ada.refusal(flip(3)).await, "unavailable");

    both_see(&mut cy, &mut di, flip(0)).await;
    for player in [&mut ada, &mut bo] {
        assert_eq!(player.next().await["board"]["cells"], json!([{"face": 0}, {}, {}, {}]));
    }
    assert_eq!(both_see(&mut ada, &mut bo, flip(3)).await[1]["event"], "matched");
}

#[tokio::test(start_paused = true)]
async fn a_join_that_a_slow_store_held_up_does_not_replace_a_newer_connection() {
    let store = Arc::new(FaultyStore::new(Arc::new(MemoryStore::default())));
    let server = socketless_server(store.clone());
    let converse = async |messages: &[Value]| {
        let (mut client, mut answers) = (SessionClient::connect(&server), Vec::new());
        for message in messages {
            answers.push(client.answers(message.clone()).await.remove(0));
        }
        (client.session, answers)
    };
    let (_, first) = converse(&[hello("Ada", None), create(2)]).await;
    let rejoin =
        [hello("Ada", first[0]["token"].as_str()), json!({"type": "join", "room": first[1]["room"]})];

    store.inject_once(Fault::Slow(Duration::from_secs(20)));
    let ((_, given_up), (retry, retried)) = tokio::join!(biased; converse(&rejoin), converse(&rejoin));
    assert_eq!((&given_up[1]["code"], &retried[1]["you"]), (&json!("replaced"), &json!(0)));
    assert_eq!(retry.outbox().close_reason(), None);
}
