//! Fetching the record of a finished game, over a socket and by HTTP.

use flipshift_protocol::GameId;
use flipshift_tests::prelude::*;

use super::{long_games::LongGame, play_alone};

fn record(id: GameId) -> Value {
    json!({"type": "record", "id": id})
}

async fn long_game(server: &TestServer, moves: usize) -> GameId {
    // A store that nodes share takes writes only from a room that is awake.
    let host = server.host(2).await;
    LongGame::given_up(moves).store(&*server.store, host.view().room, moves).await
}

#[tokio::test]
async fn a_record_far_longer_than_the_send_queue_arrives_and_one_beyond_the_limit_is_refused() {
    let server = TestServer::start().await;
    let (long, too_long) = (long_game(&server, 4000).await, long_game(&server, 12_000).await);
    let mut cy = server.player("Cy").await;
    for message in [record(long), record(long), bare("ping")] {
        cy.send(message).await;
    }
    for _ in 0..2 {
        assert_eq!(cy.next().await["steps"].as_array().unwrap().len(), 4001);
    }
    assert!(cy.heard[1].len() > 4 * server.config.limits.send_queue_bytes);
    assert_eq!(cy.next().await, bare("pong"));

    assert_eq!(cy.refusal(record(too_long)).await, "too_large");
    cy.hears_nothing().await;
    assert_eq!(server.record(too_long).await.status, 200);
    let endless = long_game(&server, 50_000).await;
    assert_eq!(server.record(endless).await.status, 422);
}

#[tokio::test]
async fn an_address_gets_only_so_many_records() {
    let server = TestServer::with(|config| config.limits.records_per_hour = 2).await;
    let mut ada = server.player("Ada").await;
    let id = play_alone(&mut ada, &[0, 3, 1, 2]).await.unwrap();
    assert_eq!(ada.ask(record(id)).await["type"], "record");
    for status in [200, 429] {
        assert_eq!(server.record(id).await.status, status);
    }
    assert_eq!(ada.refusal(record(id)).await, "rate_limited");
}
