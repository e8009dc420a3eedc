//! What one client's load does to the real server, and to a game next door.
//!
//! `scripts/soak neighbours` runs these at full size, and only then is the delay judged.

use std::{
    env, fs,
    net::SocketAddr,
    sync::mpsc::{self, TryRecvError},
    thread,
    time::{Duration, Instant},
};

use fastrand::Rng;
use flipshift_engine::record::PlayerId;
use flipshift_protocol::{GameId, MAX_RECORD_BYTES, RoomCode, Token};
use flipshift_server::{
    Config,
    testing::{self, Store, TokenHash},
};
use flipshift_tests::{Client, ServerProcess, get};
use futures_util::future::{join, join_all};
use serde_json::json;
use tempfile::TempDir;
use tokio::{io::AsyncWriteExt, net::TcpStream, time::sleep};

use crate::{bare, chat, flip, long_games::LongGame, mover_first};

pub fn size<T>(in_tests: T, in_soak: T) -> T {
    if env::var_os("FLIPSHIFT_SOAK_NEIGHBOURS").is_some() { in_soak } else { in_tests }
}

fn code(number: usize) -> RoomCode {
    RoomCode::from_random(number as u64)
}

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

/// Two who miss the same pair for ever, on a thread of their own. Gives each flip's delay.
fn play_next_door(server: SocketAddr, started: mpsc::Sender<()>, stop: mpsc::Receiver<()>) -> Vec<Duration> {
    let play = async {
        let game = json!({"mode": "memory", "pairs": 32, "reveal_ms": 0, "again_on_match": false});
        let (mut players, mut delays) = (Client::pair(server, game).await, Vec::new());
        started.send(()).unwrap();
        while stop.try_recv() == Err(TryRecvError::Empty) || delays.is_empty() {
            players = mover_first(players);
            let mut hidden = players[0].view().board.as_ref().unwrap().pieces();
            let cell = hidden.find(|(_, piece)| *piece == flipshift_protocol::Piece::FaceDown).unwrap().0;
            drop(hidden);
            let sent = Instant::now();
            players[0].send(flip(cell as i64)).await;
            assert_eq!(players[1].next().await["type"], "events");
            delays.push(sent.elapsed());
            players[0].next().await;
            sleep(Duration::from_millis(10)).await;
        }
        delays
    };
    tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(play)
}

async fn judge<T>(what: &str, server: &ServerProcess, load: impl Future<Output = T>) -> T {
    judge_within(200, what, server, load).await
}

pub async fn judge_within<T>(
    mib: u64,
    what: &str,
    server: &ServerProcess,
    load: impl Future<Output = T>,
) -> T {
    let (address, (started, has_started), (stop, stopped)) =
        (server.address, mpsc::channel(), mpsc::channel());
    let neighbour = thread::spawn(move || play_next_door(address, started, stopped));
    has_started.recv().unwrap();
    let (kept, ()) = join(load, sleep(Duration::from_secs(size(0, 5)))).await;
    stop.send(()).unwrap();
    let mut delays = neighbour.join().unwrap();
    delays.sort();
    let (p99, longest) = (delays[delays.len() * 99 / 100], delays[delays.len() - 1]);
    let status = fs::read_to_string(format!("/proc/{}/status", server.id())).unwrap();
    let kib: u64 = status.split_once("VmHWM:").unwrap().1.split_whitespace().next().unwrap().parse().unwrap();
    println!(
        "{what}: peak {} MiB; of {} flips next door, p99 {p99:.1?}, longest {longest:.1?}",
        kib >> 10,
        delays.len()
    );
    assert!(kib < mib << 10, "the server took {kib} KiB");
    assert!(p99 < size(Duration::MAX, Duration::from_millis(50)));
    kept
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
    let (server, _data, ids) =
        server_with(async |store| copies(LongGame::of_about(MAX_RECORD_BYTES), 1, store).await).await;
    let stall = join_all((0..60).map(|_| ask_and_stall(server.address, ids[0])));
    let mut stalled = judge("60 sockets, one record", &server, stall).await;
    assert_eq!(stalled[59].0.next().await["type"], "record");
    let bytes = stalled[59].0.heard[1].len();
    assert!((MAX_RECORD_BYTES / 20 * 19..=MAX_RECORD_BYTES).contains(&bytes), "{bytes}");
}

#[tokio::test]
async fn different_long_records_are_refused_once_an_address_s_share_is_used_and_short_ones_never() {
    let count = size(10, 60);
    let fill = async |store: &dyn Store| {
        let short = LongGame::given_up(50).store(store, code(count), count).await;
        (copies(LongGame::of_about(MAX_RECORD_BYTES), count, store).await, short)
    };
    let (server, _data, (ids, short)) = server_with(fill).await;
    let stall = join_all(ids.iter().map(|&id| ask_and_stall(server.address, id)));
    let mut stalled = judge(&format!("{count} sockets, as many records"), &server, stall).await;
    assert_eq!(get(server.address, &format!("/api/games/{short}"), &[]).await.status, 200);

    let mut refused = Vec::new();
    for ((client, _), id) in stalled.iter_mut().zip(ids) {
        let answer = client.next().await;
        if answer["type"] != "record" {
            assert!(answer["code"] == "rate_limited" && answer["reason"] == "share_used", "{answer}");
            refused.push(id);
        }
    }
    assert_eq!(refused.len(), count - 6);
    assert_eq!(get(server.address, &format!("/api/games/{}", refused[0]), &[]).await.status, 200);
}

#[tokio::test]
async fn downloads_of_the_longest_record_that_nobody_reads_share_it_too() {
    let game = LongGame::given_up(size(12_000, 49_999));
    let (server, _data, ids) = server_with(async |store| copies(game, size(1, 6), store).await).await;
    let stall = async |id| {
        let mut stream = TcpStream::connect(server.address).await.unwrap();
        stream
            .write_all(format!("GET /api/games/{id} HTTP/1.1\r\nhost: test\r\n\r\n").as_bytes())
            .await
            .unwrap();
        stream.peek(&mut [0]).await.unwrap();
        stream
    };
    judge("60 downloads", &server, join_all(ids.iter().cycle().take(60).map(stall))).await;
}

#[tokio::test]
async fn asking_again_and_again_for_a_record_that_is_too_long_costs_nothing() {
    let fill = async |store: &dyn Store| {
        let too_many_bytes = LongGame::given_up(12_000).store(store, code(0), 0).await;
        [too_many_bytes, LongGame::given_up(size(50_000, 199_999)).store(store, code(1), 1).await]
    };
    let (server, _data, ids) = server_with(fill).await;
    let ask = async |id| {
        let mut eve = Client::named(server.address, "Eve").await;
        for _ in 0..20 {
            assert_eq!(eve.refusal(json!({"type": "record", "id": id})).await, "too_large");
        }
    };
    judge("400 refused records", &server, join_all(ids.iter().cycle().take(20).map(ask))).await;
}

#[tokio::test]
async fn long_games_wake_one_after_another() {
    let (count, moves, token) = (size(3, 20), size(12_000, 199_990), "0".repeat(64));
    let fill = async |store: &dyn Store| {
        store.add_player(PlayerId(0), TokenHash::of(&Token::new(token.clone()))).await.unwrap();
        copies(LongGame::running(moves), count, store).await
    };
    let (server, _data, _) = server_with(fill).await;
    let wake = async |number| {
        let mut player = Client::connect(server.address).await;
        player.hello("P0", Some(&token)).await;
        assert_eq!(player.join(code(number).as_str()).await["ply"], moves);
        player
    };
    let began = Instant::now();
    judge(&format!("{count} games of {moves} actions"), &server, join_all((0..count).map(wake))).await;
    println!("All were awake after {:.1?}.", began.elapsed());
}

#[tokio::test]
async fn the_players_of_a_room_that_is_flooded_with_chat_finish_their_game() {
    let (server, _data, ()) = server_with(async |_| ()).await;
    let [mut ada, mut bo] =
        Client::pair(server.address, json!({"mode": "memory", "pairs": 4, "reveal_ms": 0})).await;
    let (room, longest) = (ada.room(), format!("a{}", "\u{301}".repeat(5)).repeat(200));
    let flood = async |_| {
        let mut eve = Client::named(server.address, "Eve").await;
        eve.watch(&room).await;
        for _ in 0..size(10, 400) {
            eve.send(chat(&longest)).await;
            eve.send(bare("ping")).await;
            eve.until(|message| message["type"] == "pong" || message["code"] == "rate_limited").await;
            sleep(Duration::from_millis(size(0, 25))).await;
        }
        eve.send(chat(&format!("a{}", "\u{301}".repeat(15)).repeat(200))).await;
        eve.until(|message| message["message"].as_str().is_some_and(|why| why.contains("2400 bytes"))).await;
    };
    judge("a chat flood", &server, join_all((0..size(20, 60)).map(flood))).await;
    join(ada.play_out(&mut Rng::with_seed(0)), bo.play_out(&mut Rng::with_seed(1))).await;
}
