//! What is deleted when a room expires, and that a wrong clock expires nothing.

use flipshift_host::store::Store;
use flipshift_protocol::RoomCode;
use flipshift_tests::prelude::*;

use crate::DAY_MS;

/// Counts the games that have a row, or an action anywhere.
fn games(server: &TestServer) -> u64 {
    let journal = if server.has_sqlite() { "UNION SELECT game FROM journal" } else { "" };
    server.count(&format!("(SELECT id FROM games UNION SELECT game FROM actions {journal}) AS it"))
}

/// Makes the last visit earlier. The tests first stop the server, so that it records no later visit.
fn age(server: &TestServer, room: RoomCode, days: i64) {
    let by = days * DAY_MS;
    server.sql(&format!("UPDATE rooms SET visited_at = visited_at - ({by}) WHERE code = '{room}'"));
}

#[tokio::test]
async fn an_unfinished_game_goes_with_its_room_and_no_other_does() {
    let server = TestServer::start().await;
    let [stays, _bo] = server.game_with_a_move().await;
    let [mut finished, _bo] = server.game_with_a_move().await;
    finished.ask(bare("resign")).await;
    let [long, _bo] = server.quick_game().await;
    let [short, _bo] = server.game_with_a_move().await;
    server.server.shutdown().await;
    server.add_actions(server.game_of(long.view().room), 5000);

    // The first sweep also deletes every game without a room, which would hide a failure, so it runs now.
    let server = server.restart().await;
    server.sweep().await;
    assert_eq!(games(&server), 4);
    for player in [&finished, &long, &short] {
        age(&server, player.view().room, 31);
    }
    server.sweep().await;
    eventually("the games go", async || games(&server) == 2).await;
    assert_eq!(server.count("rooms"), 1);
    assert!(server.store.finished_game(finished.game_id(), 10).await.unwrap().is_some());

    // In SQLite's journal, this move takes the place of a deleted one.
    assert_eq!(stays.again(server.address).await.ask(flip(1)).await["events"][0]["event"], "flipped");
    let server = server.restart().await;
    assert_eq!((stays.again(server.address).await.view().ply, games(&server)), (2, 2));
}

#[tokio::test]
async fn an_unfinished_game_that_has_no_room_is_deleted() {
    let server = TestServer::start().await;
    let [[mut orphan, mut a], [mut damaged, mut b], [mut stays, mut c]] =
        [server.game_with_a_move().await, server.game_with_a_move().await, server.game_with_a_move().await];
    server.let_rooms_sleep([&mut orphan, &mut damaged, &mut stays, &mut a, &mut b, &mut c]).await;
    server.server.shutdown().await;
    let [orphan, damaged] = [orphan.view().room, damaged.view().room];
    let gone = server.sql_id(server.game_of(orphan));
    server.sql(&format!("DELETE FROM rooms WHERE code = '{orphan}'"));
    // A room that cannot be read still has its game.
    server.sql(&format!("UPDATE rooms SET record = '' WHERE code = '{damaged}'"));

    let server = server.restart().await;
    server.sweep().await;
    eventually("the game goes", async || games(&server) == 2).await;
    assert_eq!(server.count(&format!("games WHERE id = {gone}")), 0);
    assert_eq!(stays.again(server.address).await.view().ply, 1);
}

/// To a server, every visit being 40 days earlier is the same as its clock being 40 days ahead.
#[tokio::test]
async fn starts_with_a_wrong_clock_and_then_the_right_one_delete_nothing() {
    let mut server = TestServer::start().await;
    let [ada, _bo] = server.game_with_a_move().await;
    let waiting = server.host(2).await;
    for days in [40, -40, -20_000, 20_000] {
        server.server.shutdown().await;
        for room in [ada.view().room, waiting.view().room] {
            age(&server, room, days);
        }
        server = server.restart().await;
        server.sweep().await;
        assert_eq!(server.count("rooms"), 2, "{days} days");
        // Only this room is visited, under each of the clocks.
        assert_eq!(ada.again(server.address).await.view().ply, 1);
    }
    waiting.again(server.address).await;
}

#[tokio::test]
async fn a_room_is_as_old_after_a_wrong_clock_as_before() {
    let server = TestServer::start().await;
    let ([old, _a], [new, _b]) = (server.game_with_a_move().await, server.game_with_a_move().await);
    server.server.shutdown().await;
    age(&server, old.view().room, 40 + 29);
    age(&server, new.view().room, 40);
    let server = server.restart().await;
    server.sweep().await;
    assert_eq!(server.count("rooms"), 2);
    age(&server, old.view().room, 2);
    server.sweep().await;
    assert_eq!(server.sql("SELECT code FROM rooms"), new.room());
}
