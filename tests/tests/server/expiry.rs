//! What goes when a room expires, and that a wrong clock expires nothing.

use flipshift_protocol::RoomCode;
use flipshift_server::testing::Store;
use flipshift_tests::{Client, TestServer, eventually};

use crate::{
    bare, both_see, create, flip, quick_memory,
    sql::{all_go, game_of, key, lengthen, sql},
};

const DAY_MS: i64 = 24 * 60 * 60 * 1000;

/// Two players who have made one move.
async fn under_way(server: &TestServer) -> [Client; 2] {
    let [mut ada, mut bo] = Client::pair(server.address, quick_memory()).await;
    both_see(&mut ada, &mut bo, flip(0)).await;
    [ada, bo]
}

/// The games that have a row, or an action anywhere.
fn games(server: &TestServer) -> u64 {
    let journal = if server.config.database.is_none() { "UNION SELECT game FROM journal" } else { "" };
    server.number(&format!(
        "SELECT count(*) FROM (SELECT id FROM games UNION SELECT game FROM actions {journal}) AS it"
    ))
}

fn age(server: &TestServer, room: RoomCode, days: i64) {
    let by = days * DAY_MS;
    sql(&server.config, &format!("UPDATE rooms SET visited_at = visited_at - ({by}) WHERE code = '{room}'"));
}

/// Stops, so that no visit is stamped after the rows are changed.
async fn stopped(server: TestServer) -> TestServer {
    server.server.shutdown().await;
    server
}

#[tokio::test]
async fn an_unfinished_game_goes_with_its_room_and_no_other_does() {
    let server = TestServer::start().await;
    let [stays, _bo] = under_way(&server).await;
    let [mut finished, _bo] = under_way(&server).await;
    finished.ask(bare("resign")).await;
    let [long, _bo] = Client::pair(server.address, quick_memory()).await;
    let [short, _bo] = under_way(&server).await;
    let server = stopped(server).await;
    lengthen(&server.config, game_of(&server.config, long.view().room), 5000);

    // After the start's own sweep, whose search for games without a room would hide a failure.
    let server = server.restart().await;
    server.store.sweep().await.unwrap();
    assert_eq!(games(&server), 4);
    for player in [&finished, &long, &short] {
        age(&server, player.view().room, 31);
    }
    server.store.sweep().await.unwrap();
    eventually("the games go", async || games(&server) == 2).await;
    assert_eq!(server.number("SELECT count(*) FROM rooms"), 1);
    assert!(server.store.finished_game(finished.view().game_id.unwrap(), 10).await.unwrap().is_some());

    // In SQLite's journal, this move takes the place of a deleted one.
    assert_eq!(stays.again(server.address).await.ask(flip(1)).await["events"][0]["event"], "flipped");
    let server = server.restart().await;
    assert_eq!((stays.again(server.address).await.view().ply, games(&server)), (2, 2));
}

#[tokio::test]
async fn the_unfinished_games_that_the_first_release_left_without_a_room_go() {
    let server = TestServer::start().await;
    let [[mut orphan, mut a], [mut damaged, mut b], [mut stays, mut c]] =
        [under_way(&server).await, under_way(&server).await, under_way(&server).await];
    all_go(&server, [&mut orphan, &mut damaged, &mut stays, &mut a, &mut b, &mut c]).await;
    let (server, [orphan, damaged]) = (stopped(server).await, [orphan.view().room, damaged.view().room]);
    let gone = key(&server.config, game_of(&server.config, orphan));
    sql(&server.config, &format!("DELETE FROM rooms WHERE code = '{orphan}'"));
    // A room that cannot be read still has its game.
    sql(&server.config, &format!("UPDATE rooms SET record = '' WHERE code = '{damaged}'"));

    let server = server.restart().await;
    server.store.sweep().await.unwrap();
    eventually("the game goes", async || games(&server) == 2).await;
    assert_eq!(server.number(&format!("SELECT count(*) FROM games WHERE id = {gone}")), 0);
    assert_eq!(stays.again(server.address).await.view().ply, 1);
}

/// To a server, every visit being 40 days earlier is the same as its clock being 40 days ahead.
#[tokio::test]
async fn starts_with_a_wrong_clock_and_then_the_right_one_delete_nothing() {
    let mut server = TestServer::start().await;
    let [ada, _bo] = under_way(&server).await;
    let mut waiting = Client::named(server.address, "Cy").await;
    waiting.ask(create(2)).await;
    for days in [40, -40, -20_000, 20_000] {
        server = stopped(server).await;
        for room in [ada.view().room, waiting.view().room] {
            age(&server, room, days);
        }
        server = server.restart().await;
        server.store.sweep().await.unwrap();
        assert_eq!(server.number("SELECT count(*) FROM rooms"), 2, "{days} days");
        // Only this room is visited, under each of the clocks.
        assert_eq!(ada.again(server.address).await.view().ply, 1);
    }
    waiting.again(server.address).await;
}

#[tokio::test]
async fn a_room_is_as_old_after_a_wrong_clock_as_before() {
    let server = TestServer::start().await;
    let ([old, _a], [new, _b]) = (under_way(&server).await, under_way(&server).await);
    let server = stopped(server).await;
    age(&server, old.view().room, 40 + 29);
    age(&server, new.view().room, 40);
    let server = server.restart().await;
    server.store.sweep().await.unwrap();
    assert_eq!(server.number("SELECT count(*) FROM rooms"), 2);
    age(&server, old.view().room, 2);
    server.store.sweep().await.unwrap();
    assert_eq!(sql(&server.config, "SELECT code FROM rooms"), new.room());
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_clock_that_leaps_under_a_running_server_deletes_nothing_with_faketime() {
    use std::{fs, process::Command};

    use flipshift_tests::{ServerProcess, server_command};

    let (data, clock) = (tempfile::tempdir().unwrap(), tempfile::NamedTempFile::new().unwrap());
    fs::write(&clock, "+0d").unwrap();
    // The program would run the server as its child, out of our reach, so only its library is used.
    let library = Command::new("faketime").args(["-m", "-f", "+0d", "printenv", "LD_PRELOAD"]).output();
    let library = String::from_utf8(library.expect("faketime is installed").stdout).unwrap();
    let mut command = server_command(data.path());
    command.env("LD_PRELOAD", library.trim()).env("FAKETIME_TIMESTAMP_FILE", clock.path());
    let server = ServerProcess::spawn(command.env("FAKETIME_NO_CACHE", "1").env("DONT_FAKE_MONOTONIC", "1"));
    let mut ada = Client::named(server.address, "Ada").await;
    ada.ask(create(2)).await;
    ada.socket.close(None).await.unwrap();

    let config = flipshift_server::Config::new(data.path().into());
    let visited_at = || sql(&config, "SELECT min(visited_at) FROM rooms").parse::<i64>().unwrap();
    let began = visited_at();
    for days in [40, -400, 0] {
        let next = clock.path().with_extension("next");
        fs::write(&next, format!("{days:+}d")).and_then(|()| fs::rename(&next, &clock)).unwrap();
        Client::named(server.address, "Bo").await;
        assert!((visited_at() - began - days * DAY_MS).abs() < DAY_MS, "{days} days");
    }
    drop(server);
    ada.again(ServerProcess::start(data.path(), &[]).address).await;
}
