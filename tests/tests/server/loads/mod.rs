//! Heavy loads on the real server, and what they cost a game in another room.
//!
//! Each load has a short size, whose test checks its results and the server's memory. Its full size is a
//! benchmark in `scripts/soak`, which also judges the times.

mod benchmarks;
mod challenges;
mod decks;
mod people;
mod rooms;
mod shares;
mod sheet;

use std::{sync::mpsc, thread};

use flipshift_protocol::Piece;
use flipshift_tests::prelude::*;
use tokio::time::sleep;

#[derive(Clone, Copy)]
enum Size {
    Short,
    Full,
}

impl Size {
    fn pick<T>(self, short: T, full: T) -> T {
        if matches!(self, Self::Short) { short } else { full }
    }
}

/// How long a load took, and the 99th percentile of the delay of a flip meanwhile.
#[derive(Debug)]
struct Times {
    took: Duration,
    flip_p99: Duration,
}

/// Runs `load` beside a game, and asserts that the server never used `max_mib` of memory.
async fn beside_a_game<T>(
    size: Size,
    server: &ServerProcess,
    max_mib: u64,
    load: impl Future<Output = T>,
) -> (T, Times) {
    let (address, (started, has_started), (stop, stopped)) =
        (server.address, mpsc::channel(), mpsc::channel());
    let neighbour = thread::spawn(move || time_flips(address, started, stopped));
    has_started.recv().unwrap();
    let began = Instant::now();
    let timed_load = async { (load.await, began.elapsed()) };
    // A benchmark needs enough flips for a percentile, however soon the load is over.
    let ((result, took), ()) = tokio::join!(timed_load, sleep(Duration::from_secs(size.pick(0, 5))));
    stop.send(()).unwrap();
    let mut delays = neighbour.join().unwrap();
    delays.sort();
    let (flip_p99, longest, kib) =
        (delays[delays.len() * 99 / 100], delays[delays.len() - 1], server.peak_memory_kib());
    println!(
        "took {took:.1?}; peak {} MiB; of {} flips elsewhere, p99 {flip_p99:.1?}, longest {longest:.1?}",
        kib >> 10,
        delays.len()
    );
    assert!(kib < max_mib << 10, "the server took {kib} KiB");
    (result, Times { took, flip_p99 })
}

/// Plays a game that never ends, because each turn misses the same two cards. Gives each flip's delay.
fn time_flips(server: SocketAddr, started: mpsc::Sender<()>, stop: mpsc::Receiver<()>) -> Vec<Duration> {
    let play = async {
        let game = json!({"mode": "memory", "pairs": 32, "reveal_ms": 0, "again_on_match": false});
        let (mut players, mut delays) = (Client::pair(server, game).await, Vec::new());
        started.send(()).unwrap();
        while stop.try_recv() == Err(mpsc::TryRecvError::Empty) || delays.is_empty() {
            players = mover_first(players);
            let board = players[0].view().board.as_ref().unwrap();
            let (cell, _) = board.pieces().find(|(_, piece)| *piece == Piece::FaceDown).unwrap();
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

/// The short version of `scripts/soak load`.
#[test]
fn the_load_tool_plays_through_churn_a_surge_and_a_kill() {
    let flags = "--rooms 40 --rate 200 --seconds 5 --pairs 2 --churn 100 --surge 1000 --idle 1 --kill --json";
    let report: Value =
        output_of(Command::new(built_binary("flipshift-load")).args(flags.split(' '))).parse().unwrap();
    assert_eq!(report["flip_ms"]["count"], 4 * 200 + 1000);
    assert_eq!((&report["refusals"], &report["recovery"]["dropped_players"]), (&json!(0), &json!(80)));
    assert_eq!(report["seconds"][1]["offered"], 1000);
}
