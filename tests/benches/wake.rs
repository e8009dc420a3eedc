//! Waking a long game of 2048 from SQLite, and the cost of a move early and late in it.

use std::time::Instant;

use divan::Bencher;
use flipshift_protocol::{Direction, RoomCode};
use flipshift_server::{
    Config,
    testing::{self, Action, Attendance, Command, ConnectionId, Context, Request, Room, RoomWrite, Timing},
};
use flipshift_tests::{Rigged, Table, settings};
use serde_json::json;

const MOVES: u64 = 20_000;
const PLAYER: ConnectionId = ConnectionId(0);

fn main() {
    divan::main();
}

struct LongGame {
    room: Room,
    chance: Rigged,
    tries: usize,
}

impl LongGame {
    /// An 8×8 game after `moves` moves, with all that it asked to store.
    fn after(moves: u64) -> (Self, Vec<RoomWrite>) {
        let mut room = Room::new(RoomCode::from_random(0), settings(json!({"mode": "2048", "size": 8})), 1);
        let chance = Rigged::new(Rigged::seed_for(0));
        let join = Command::Join(Table::player(0).into());
        let mut writes = Vec::from_iter(room.handle(PLAYER, join, context(&chance)).unwrap().write);
        let mut game = Self { room, chance, tries: 0 };
        writes.extend((0..moves).map(|_| game.shift()));
        (game, writes)
    }

    fn shift(&mut self) -> RoomWrite {
        let attempt = |_| {
            self.tries += 1;
            let action = Action::Shift(Direction::ALL[self.tries % 4]);
            let command = Command::Seated(Request::Move { action, ply: None });
            self.room.handle(PLAYER, command, context(&self.chance)).ok()?.write
        };
        (0..4).find_map(attempt).expect("the board is not locked")
    }
}

fn context(chance: &Rigged) -> Context<'_> {
    Context { now: Instant::now(), chance, timing: Timing::default(), lobby: false }
}

#[divan::bench(sample_count = 30)]
fn wake_after_20_000_moves(bencher: Bencher) {
    let (game, writes) = LongGame::after(MOVES);
    let (code, data) = (writes[0].code, tempfile::tempdir().unwrap());
    let runtime = tokio::runtime::Builder::new_current_thread().build().unwrap();
    let store = runtime.block_on(testing::open_store(&Config::new(data.path().into()))).unwrap();
    let stored = futures_util::future::try_join_all(writes.into_iter().map(|write| store.write(write)));
    runtime.block_on(stored).unwrap();

    bencher.bench_local(|| {
        let stored = runtime.block_on(store.load_room(code)).unwrap().unwrap();
        let (room, _) = Room::wake(code, stored, Attendance::default(), context(&game.chance)).unwrap();
        assert_eq!(room.view(Instant::now()).ply, MOVES);
    });
}

/// The next 500 moves, through the room and its systems.
#[divan::bench(args = [0, 1000, MOVES], sample_count = 50, sample_size = 10)]
fn one_move_after(bencher: Bencher, moves: u64) {
    let (mut game, _) = LongGame::after(moves);
    bencher.bench_local(|| game.shift());
}
