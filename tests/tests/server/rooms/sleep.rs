//! Rooms that nobody is in: they leave memory, wake from their records, and expire.

use flipshift_tests::prelude::*;

#[tokio::test]
async fn a_game_carries_on_after_sleep_and_after_a_restart() {
    let (server, [mut ada, mut bo]) = TestServer::with_game().await;
    both_flip(&mut ada, &mut bo, &[0, 3, 1]).await;
    server.let_rooms_sleep([&mut ada, &mut bo]).await;
    assert_eq!(bo.again(server.address).await.view().board, ada.view().board);

    let server = server.restart().await;
    let mut back = ada.again(server.address).await;
    assert_eq!((back.view().ply, back.view().seat(0)), (3, ada.view().seat(0)));
    assert_eq!(back.ask(flip(2)).await["events"][3]["event"], "finished");
}

#[tokio::test]
async fn abandoned_rooms_free_their_memory_and_expire_but_games_stay() {
    let (mut server, [mut ada]) = TestServer::with_players(["Ada"]).await;
    for _ in 0..100 {
        ada.ask(create(2)).await;
    }
    let never_started = ada.room();
    ada.ask(create(1)).await;
    ada.ask(bare("resign")).await;
    server.let_rooms_sleep([&mut ada]).await;
    assert_eq!(server.count("rooms"), 101);

    let timing = testing::timing(&mut server.config);
    (timing.lifetimes.never_started, timing.sweep_every) = (Duration::ZERO, Duration::from_millis(20));
    let server = server.restart().await;
    eventually("the rooms that never started expire", async || server.count("rooms") == 1).await;
    assert_eq!(server.player("Bo").await.join(&never_started).await["code"], "no_such_room");
    ada.again(server.address).await;

    let server = server.restart_with(|it| testing::timing(it).lifetimes.started = Duration::ZERO).await;
    eventually("the last room expires", async || server.count("rooms") == 0).await;
    assert_eq!(["games", "actions", "history"].map(|table| server.count(table)), [1, 1, 1]);
}

#[tokio::test]
async fn a_room_with_someone_in_it_keeps_being_visited() {
    let server = TestServer::with(|it| testing::timing(it).sweep_every = Duration::from_millis(20)).await;
    let _ada = server.host(2).await;

    let visited_at = || server.number("SELECT visited_at FROM rooms");
    let first = visited_at();
    eventually("the visit is renewed", async || visited_at() > first).await;
}
