//! What a room's work costs: a flip, a shift early and late in a game, a snapshot, and waking.

use std::time::{Duration, Instant};

use criterion::{BatchSize, Criterion, criterion_group, criterion_main};
use flipshift_engine::{
    games::Action,
    record::RoomWrite,
    room::{Command, ConnectionId, Moment, Presence, Room, SeatRequest},
};
use flipshift_harness::context;
use flipshift_protocol::{Direction, RoomCode, ServerMessage};
use flipshift_server::{Config, testing};
use flipshift_tests::{FixedEntropy, TestRoom, settings};
use serde_json::{Value, json};

const LONG_GAME: u64 = 20_000;

/// This is so few that the game hardly changes while they are timed.
const SHIFTS_TIMED: u32 = 200;

const PLAYER: ConnectionId = ConnectionId(0);

/// One player's room, with all that it has asked to store.
struct SoloRoom {
    room: Room,
    writes: Vec<RoomWrite>,
    entropy: FixedEntropy,
}

impl SoloRoom {
    fn new(game: Value) -> Self {
        let room = Room::new(RoomCode::from_random(0), settings(game), 1);
        let mut solo =
            Self { room, writes: Vec::new(), entropy: FixedEntropy::new(FixedEntropy::seed_for(0)) };
        assert!(solo.handle(Command::Join(TestRoom::player(0).into())));
        solo
    }

    fn memory() -> Self {
        Self::new(json!({"mode": "memory", "pairs": 32, "reveal_ms": 0}))
    }

    fn tiles_after(moves: u64) -> Self {
        let mut solo = Self::new(json!({"mode": "2048", "size": 8}));
        (0..moves).for_each(|_| solo.shift());
        solo
    }

    /// Does all of the room's part, down to the text that it sends.
    fn handle(&mut self, command: Command) -> bool {
        let Ok(outcome) = self.room.handle(PLAYER, command, context(Moment::START, &self.entropy)) else {
            return false;
        };
        self.writes.extend(outcome.write);
        outcome.notices.iter().for_each(|notice| drop(std::hint::black_box(notice.message.to_json())));
        true
    }

    fn play(&mut self, action: Action) -> bool {
        self.handle(Command::Seated(SeatRequest::Move { action, ply: None }))
    }

    fn shift(&mut self) {
        let mut directions = Direction::ALL.into_iter().cycle().skip(self.writes.len() % 4).take(4);
        assert!(directions.any(|dir| self.play(Action::Shift(dir))), "the board is locked");
    }
}

fn flip(criterion: &mut Criterion) {
    let (mut solo, mut cell) = (SoloRoom::memory(), 0);
    criterion.bench_function("flip", |bencher| {
        bencher.iter(|| {
            // These two cards differ, so they can be missed for ever.
            cell = 1 - cell;
            assert!(solo.play(Action::Flip(cell)));
            solo.writes.clear();
        });
    });
}

fn shift(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("shift_after");
    group.sample_size(10).warm_up_time(Duration::from_millis(100));
    for moves in [0, 1000, LONG_GAME] {
        let time_one = |_| {
            let mut solo = SoloRoom::tiles_after(moves);
            let began = Instant::now();
            (0..SHIFTS_TIMED).for_each(|_| solo.shift());
            began.elapsed() / SHIFTS_TIMED
        };
        group.bench_function(moves.to_string(), |it| it.iter_custom(|runs| (0..runs).map(time_one).sum()));
    }
}

fn snapshot(criterion: &mut Criterion) {
    let solo = SoloRoom::memory();
    let snapshot = || ServerMessage::Snapshot(Box::new(solo.room.view(Moment::START))).to_json();
    criterion.bench_function("snapshot", |bencher| bencher.iter(snapshot));
}

fn wake(criterion: &mut Criterion) {
    let runtime = tokio::runtime::Builder::new_current_thread().build().unwrap();
    for moves in [100, LONG_GAME] {
        let (SoloRoom { writes, entropy, .. }, data) =
            (SoloRoom::tiles_after(moves), tempfile::tempdir().unwrap());
        let store = runtime.block_on(testing::open_store(&Config::new(data.path().into()))).unwrap();
        let code = writes[0].code;
        let stored = futures_util::future::try_join_all(writes.into_iter().map(|write| store.write(write)));
        runtime.block_on(stored).unwrap();
        let wake = |()| {
            let stored = runtime.block_on(store.load_room(code, u64::MAX)).unwrap().unwrap();
            let cx = context(Moment::START, &entropy);
            let (room, _) = Room::wake(code, stored.try_into().unwrap(), Presence::default(), cx);
            assert_eq!(room.view(Moment::START).ply, moves);
            room
        };
        let name = format!("wake_after/{moves}");
        criterion.bench_function(&name, |it| it.iter_batched(|| (), wake, BatchSize::PerIteration));
    }
}

criterion_group!(benches, flip, shift, snapshot, wake);
criterion_main!(benches);
