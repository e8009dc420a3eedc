//! What long records, long games and floods of chat cost.

use flipshift_engine::record::PlayerId;
use flipshift_host::store::Store;
use flipshift_protocol::{GameId, MAX_RECORD_BYTES, RoomCode};
use flipshift_tests::{begin_download, players::add_player, prelude::*};
use tokio::{net::TcpStream, time::sleep};

use super::{Size, Times, beside_a_game};
use crate::history::long_games::LongGame;

/// The memory that the server must stay under.
const MAX_MIB: u64 = 200;

fn code(number: usize) -> RoomCode {
    RoomCode::from_random(number as u64)
}

/// Starts the real server on a store that `fill` has written to.
async fn server_with<T>(fill: impl AsyncFnOnce(&dyn Store) -> T) -> (ServerProcess, TempDir, T) {
    let data = TempDir::new().unwrap();
    let store = testing::open_store(&Config::new(data.path().into())).await.unwrap();
    let filled = fill(&*store).await;
    store.close().await;
    drop(store);
    (ServerProcess::start(data.path(), &[]), data, filled)
}

async fn copies(game: LongGame, count: usize, store: &dyn Store) -> Vec<GameId> {
    join_all((0..count).map(|number| game.store(store, code(number), number))).await
}

/// Returns once the server has begun to answer, and reads none of it.
async fn ask_and_stall(server: SocketAddr, id: GameId) -> (Client, TcpStream) {
    let socket = std::net::TcpStream::connect(server).unwrap();
    socket.set_nonblocking(true).unwrap();
    let [stream, watch] = [socket.try_clone().unwrap(), socket].map(|it| TcpStream::from_std(it).unwrap());
    let mut client = Client::over(stream, format!("ws://{server}/ws")).await.unwrap();
    client.hello("Eve", None).await;
    client.send(json!({"type": "record", "id": id})).await;
    watch.peek(&mut [0]).await.unwrap();
    (client, watch)
}

#[tokio::test]
async fn sixty_sockets_that_ask_for_one_long_record_and_read_nothing_share_it() {
    one_record_for_sixty(Size::Short).await;
}

pub async fn one_record_for_sixty(size: Size) -> Times {
    let (server, _data, ids) =
        server_with(async |store| copies(LongGame::of_about(MAX_RECORD_BYTES), 1, store).await).await;
    let stall = join_all((0..60).map(|_| ask_and_stall(server.address, ids[0])));
    let (mut stalled, times) = beside_a_game(size, &server, MAX_MIB, stall).await;
    assert_eq!(stalled[59].0.next().await["type"], "record");
    let bytes = stalled[59].0.heard[1].len();
    assert!((MAX_RECORD_BYTES / 20 * 19..=MAX_RECORD_BYTES).contains(&bytes), "{bytes}");
    times
}

#[tokio::test]
async fn different_long_records_are_refused_once_an_address_s_share_is_used_and_short_ones_never() {
    many_records(Size::Short).await;
}

pub async fn many_records(size: Size) -> Times {
    let count = size.pick(10, 60);
    let fill = async |store: &dyn Store| {
        let short = LongGame::given_up(50).store(store, code(count), count).await;
        (copies(LongGame::of_about(MAX_RECORD_BYTES), count, store).await, short)
    };
    let (server, _data, (ids, short)) = server_with(fill).await;
    let stall = join_all(ids.iter().map(|&id| ask_and_stall(server.address, id)));
    let (mut stalled, times) = beside_a_game(size, &server, MAX_MIB, stall).await;
    assert_eq!(server.record(short).await.status, 200);

    let mut refused = Vec::new();
    for ((client, _), id) in stalled.iter_mut().zip(ids) {
        let answer = client.next().await;
        if answer["type"] != "record" {
            assert!(answer["code"] == "rate_limited" && answer["reason"] == "share_used", "{answer}");
            refused.push(id);
        }
    }
    assert_eq!(refused.len(), count - 6);
    assert_eq!(server.status(&format!("/api/games/{}", refused[0])).await, 200);
    times
}

#[tokio::test]
async fn downloads_of_the_longest_record_that_nobody_reads_share_it_too() {
    unread_downloads(Size::Short).await;
}

pub async fn unread_downloads(size: Size) -> Times {
    let game = LongGame::given_up(size.pick(12_000, 49_999));
    let (server, _data, ids) = server_with(async |store| copies(game, size.pick(1, 6), store).await).await;
    let stall = async |id| begin_download(server.address, &format!("/api/games/{id}"), &[]).await;
    beside_a_game(size, &server, MAX_MIB, join_all(ids.iter().cycle().take(60).map(stall))).await.1
}

#[tokio::test]
async fn asking_again_and_again_for_a_record_that_is_too_long_costs_nothing() {
    refused_records(Size::Short).await;
}

pub async fn refused_records(size: Size) -> Times {
    let fill = async |store: &dyn Store| {
        let too_many_bytes = LongGame::given_up(12_000).store(store, code(0), 0).await;
        [too_many_bytes, LongGame::given_up(size.pick(50_000, 199_999)).store(store, code(1), 1).await]
    };
    let (server, _data, ids) = server_with(fill).await;
    let ask = async |id| {
        let mut eve = server.player("Eve").await;
        for _ in 0..20 {
            assert_eq!(eve.refusal(json!({"type": "record", "id": id})).await, "too_large");
        }
    };
    beside_a_game(size, &server, MAX_MIB, join_all(ids.iter().cycle().take(20).map(ask))).await.1
}

#[tokio::test]
async fn long_games_wake_one_after_another() {
    waking_long_games(Size::Short).await;
}

pub async fn waking_long_games(size: Size) -> Times {
    let (count, moves, token) = (size.pick(3, 20), size.pick(12_000, 199_990), "0".repeat(64));
    let fill = async |store: &dyn Store| {
        add_player(store, PlayerId(0), &token).await;
        copies(LongGame::running(moves), count, store).await
    };
    let (server, _data, _) = server_with(fill).await;
    let wake = async |number| {
        let mut player = server.log_in("P0", &token).await;
        assert_eq!(player.join(code(number).as_str()).await["ply"], moves);
        player
    };
    beside_a_game(size, &server, MAX_MIB, join_all((0..count).map(wake))).await.1
}

#[tokio::test]
async fn the_players_of_a_room_that_is_flooded_with_chat_finish_their_game() {
    chat_flood(Size::Short).await;
}

pub async fn chat_flood(size: Size) -> Times {
    let (server, _data) = ServerProcess::fresh(&[]);
    let [mut ada, mut bo] = server.game(memory(4)).await;
    let (room, longest) = (ada.room(), format!("a{}", "\u{301}".repeat(5)).repeat(200));
    let flood = async |_| {
        let mut eve = server.player("Eve").await;
        eve.watch(&room).await;
        for _ in 0..size.pick(10, 400) {
            eve.send(chat(&longest)).await;
            eve.ask_until(bare("ping"), |it| it["type"] == "pong" || it["code"] == "rate_limited").await;
            sleep(Duration::from_millis(size.pick(0, 25))).await;
        }
        eve.send(chat(&format!("a{}", "\u{301}".repeat(15)).repeat(200))).await;
        eve.until(|it| it["message"].as_str().is_some_and(|why| why.contains("2400 bytes"))).await;
    };
    let (_, times) = beside_a_game(size, &server, MAX_MIB, join_all((0..size.pick(20, 60)).map(flood))).await;
    both_play_out(&mut ada, &mut bo).await;
    times
}
