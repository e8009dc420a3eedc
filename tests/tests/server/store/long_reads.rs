//! Reading a long game holds up no other read.

use flipshift_engine::record::PlayerId;
use flipshift_host::store::{Store, StoreError, TokenHash};
use flipshift_protocol::{GameId, RoomCode};
use flipshift_tests::prelude::*;

const ACTIONS: u64 = 200_000;

/// Gives a room whose finished game has `ACTIONS` actions, and that game.
async fn long_game(server: &TestServer) -> (RoomCode, GameId) {
    let room = server.quick_game().await[0].view().room;
    let game = server.game_of(room);
    server.add_actions(game, ACTIONS);
    let result = r#"'{"winners":[0],"reason":"resigned","scores":[0,0],"turns":0,"duration_ms":0}'"#;
    let id = server.sql_id(game);
    server.sql(&format!("UPDATE games SET result = {result}, finished_at = 1 WHERE id = {id}"));
    (room, game)
}

#[tokio::test]
async fn a_long_game_is_refused_unread_and_is_read_beside_all_else() {
    let server = TestServer::start().await;
    let (store, (long, game)) = (&server.store, long_game(&server).await);
    let [short, _bo] = server.quick_game().await;
    let short = short.view().room;

    let wake = async || {
        let stored = store.load_room(long, ACTIONS).await.unwrap().unwrap().game.unwrap();
        assert!(stored.actions.iter().map(|timed| timed.at_ms).eq(0..ACTIONS));
        Instant::now()
    };
    let record = async || {
        let finished = store.finished_game(game, ACTIONS).await.unwrap().unwrap();
        assert_eq!(finished.game.actions.len() as u64, ACTIONS);
        Instant::now()
    };
    let all_else = async {
        assert_eq!(store.find_player(TokenHash([0; 32])).await, Ok(None));
        assert!(store.load_room(short, 500).await.unwrap().is_some());
        assert_eq!(store.load_room(long, 500).await, Err(StoreError::TooLong));
        store.history(PlayerId(0), 0).await.unwrap();
        Instant::now()
    };
    // They are asked for in the order that would be worst if one reader took them all.
    let (records, woken, all_else) =
        tokio::join!(biased; join_all([(); 5].map(|()| record())), wake(), all_else);
    let last_record = records.into_iter().max().unwrap();
    assert!(all_else < woken.min(last_record), "something waited behind a long game");
    assert!(woken < last_record, "a room waited behind records");
    assert_eq!(store.load_room(long, ACTIONS - 1).await, Err(StoreError::TooLong));
    assert_eq!(store.finished_game(game, ACTIONS - 1).await, Err(StoreError::TooLong));
}

#[tokio::test]
#[ignore = "a benchmark: scripts/soak neighbours"]
async fn benchmark_refusing_a_long_game() {
    let server = TestServer::start().await;
    let (store, (long, game)) = (&server.store, long_game(&server).await);
    let began = Instant::now();
    store.load_room(long, ACTIONS).await.unwrap();
    let one_load = began.elapsed();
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
