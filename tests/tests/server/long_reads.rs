//! Reading a long game holds up no other read.

use std::time::Instant;

use flipshift_server::testing::{PlayerId, Store, StoreError, TokenHash};
use flipshift_tests::{Client, TestServer};
use futures_util::future::join_all;

use crate::{
    quick_memory,
    sql::{game_of, key, lengthen, sql},
};

const ACTIONS: u64 = 200_000;

#[tokio::test]
async fn a_long_game_is_refused_unread_and_is_read_beside_all_else() {
    let server = TestServer::start().await;
    let (store, config) = (&server.store, &server.config);
    let [long, _a] = Client::pair(server.address, quick_memory()).await;
    let [short, _b] = Client::pair(server.address, quick_memory()).await;
    let (long, short) = (long.view().room, short.view().room);
    let game = game_of(config, long);
    lengthen(config, game, ACTIONS);
    let result = r#"'{"winners":[0],"reason":"resigned","scores":[0,0],"turns":0,"duration_ms":0}'"#;
    sql(
        config,
        &format!("UPDATE games SET result = {result}, finished_at = 1 WHERE id = {}", key(config, game)),
    );

    let wake = async || {
        let stored = store.load_room(long, ACTIONS).await.unwrap().unwrap().game.unwrap();
        assert!(stored.actions.iter().map(|timed| timed.at_ms).eq(0..ACTIONS));
        Instant::now()
    };
    let record = async || {
        assert_eq!(
            store.finished_game(game, ACTIONS).await.unwrap().unwrap().game.actions.len() as u64,
            ACTIONS
        );
        Instant::now()
    };
    let all_else = async {
        assert_eq!(store.find_player(TokenHash([0; 32])).await, Ok(None));
        assert!(store.load_room(short, 500).await.unwrap().is_some());
        assert_eq!(store.load_room(long, 500).await, Err(StoreError::TooLong));
        store.history(PlayerId(0), 0).await.unwrap();
        Instant::now()
    };
    // In the order that one reader would take them.
    let (records, woken, all_else) =
        tokio::join!(biased; join_all([(); 5].map(|()| record())), wake(), all_else);
    let last_record = records.into_iter().max().unwrap();
    assert!(all_else < woken.min(last_record), "something waited behind a long game");
    assert!(woken < last_record, "a room waited behind records");

    let began = Instant::now();
    let one_load = wake().await - began;
    let mut quickest = one_load;
    for _ in 0..10 {
        let began = Instant::now();
        assert_eq!(store.load_room(long, ACTIONS - 1).await, Err(StoreError::TooLong));
        assert_eq!(store.finished_game(game, ACTIONS - 1).await, Err(StoreError::TooLong));
        quickest = quickest.min(began.elapsed());
    }
    println!("A load took {one_load:.1?}, and two refusals {quickest:.1?}");
    assert!(quickest < one_load / 10);
}
