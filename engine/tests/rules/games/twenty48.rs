//! The rules of 2048.

use std::{env, fs};

use flipshift_protocol::Direction::*;
use serde::Deserialize;

use crate::prelude::*;

fn table(start: &[u64], seats: usize) -> TestRoom {
    let game = json!({"mode": "2048", "size": start.len().isqrt(), "start": start});
    TestRoom::of(game, seats, seats, 0)
}

fn tiles(table: &TestRoom) -> Vec<u64> {
    let points = |cell: &Option<Piece>| if let Some(Piece::Tile(points)) = cell { *points } else { 0 };
    table.view().board.unwrap().cells().iter().map(points).collect()
}

/// The board after one shift but without its new tile, and the points scored.
fn shift(start: &[u64], dir: Direction) -> (Vec<u64>, u64) {
    let mut table = table(start, 1);
    let events = table.play(Action::Shift(dir)).unwrap_or_default();
    let mut after = tiles(&table);
    for event in events {
        if let Event::Spawned { cell, .. } = event {
            after[cell] = 0;
        }
    }
    (after, table.view().seat(0).unwrap().score)
}

fn top_row(row: [u64; 4]) -> Vec<u64> {
    [row, [0; 4], [0; 4], [0; 4]].concat()
}

fn is_locked(tiles: &[u64]) -> bool {
    let size = tiles.len().isqrt();
    let twin = |cell: usize| {
        cell % size + 1 < size && tiles[cell + 1] == tiles[cell]
            || tiles.get(cell + size) == Some(&tiles[cell])
    };
    !tiles.contains(&0) && !(0..tiles.len()).any(twin)
}

#[test]
#[ignore = "scripts/test runs it where the file of positions exists"]
fn the_reference_positions_give_the_original_games_board_and_score() {
    #[derive(Deserialize)]
    struct Position {
        before: Vec<u64>,
        dir: Direction,
        after: Vec<u64>,
        gain: u64,
        locked: bool,
    }
    let lines = fs::read_to_string(env::var_os("FLIPSHIFT_TEST_2048_POSITIONS").unwrap()).unwrap();
    for line in lines.lines() {
        let Position { before, dir, after, gain, locked } = serde_json::from_str(line).unwrap();
        let game = json!({"game": {"mode": "2048", "size": before.len().isqrt(), "start": before}});
        let refused = serde_json::from_value::<Setup>(game).unwrap().check().is_err();
        assert_eq!(refused, locked, "{line}");
        assert_eq!(if locked { (before, 0) } else { shift(&before, dir) }, (after, gain), "{line}");
    }
    assert_eq!(lines.lines().count(), 600);
}

#[test]
fn the_far_pair_merges_first_and_a_merged_tile_does_not_merge_again() {
    assert_eq!(shift(&top_row([8, 8, 16, 0]), Left), (top_row([16, 16, 0, 0]), 16));
    assert_eq!(shift(&top_row([2, 2, 2, 0]), Left), (top_row([4, 2, 0, 0]), 4));
    assert_eq!(shift(&top_row([2, 2, 2, 0]), Right), (top_row([0, 0, 2, 4]), 4));
}

#[test]
fn a_shift_that_moves_nothing_adds_no_tile_and_keeps_the_turn() {
    let mut table = table(&top_row([2, 4, 0, 0]), 2);
    let before = table.view();
    assert_eq!(table.play(Action::Shift(Left)), Err(ErrorCode::IllegalMove));
    assert_eq!(table.view(), before);
}

#[test]
fn a_full_board_with_one_equal_pair_plays_on() {
    let mut table = table(&[0, 8, 16, 32, 64, 128, 256, 512, 512], 1);
    table.play(Action::Shift(Up)).unwrap();
    assert!(!tiles(&table).contains(&0));
    assert_eq!(table.view().phase, Phase::Playing);
}

#[test]
fn only_a_merge_earns_another_turn() {
    let mut table = table(&top_row([8, 8, 0, 0]), 2);
    table.play(Action::Shift(Left)).unwrap();
    assert_eq!(table.view().turn, Some(0));
    table.play(Action::Shift(Down)).unwrap();
    assert_eq!(table.view().turn, Some(1));
}

#[test]
fn reaching_2048_is_announced_once_and_also_on_the_move_that_locks_the_board() {
    let reached = |events: &[Event]| events.iter().filter(|it| matches!(it, Event::Reached { .. })).count();
    let mut twice = table(&[1024, 1024, 0, 512, 512, 1024, 0, 0, 0], 1);
    assert_eq!(reached(&twice.play(Action::Shift(Left)).unwrap()), 1);
    assert_eq!(reached(&twice.play(Action::Shift(Left)).unwrap()), 0);
    assert_eq!(tiles(&twice).iter().filter(|&&points| points == 2048).count(), 2);

    let events =
        json!(table(&[1024, 1024, 8, 16, 32, 64, 128, 256, 512], 1).play(Action::Shift(Left)).unwrap());
    let names: Vec<_> = events.as_array().unwrap().iter().map(|event| &event["event"]).collect();
    assert_eq!(names, ["shifted", "spawned", "scored", "reached", "finished", "revealed"]);
}

#[test]
fn the_largest_start_does_not_overflow() {
    let mut table = table(&[65_536; 64], 1);
    for dir in [Left, Left, Left, Up, Up, Up] {
        table.play(Action::Shift(dir)).unwrap();
    }
    assert_eq!(tiles(&table)[0], 64 * 65_536);
    assert!(table.view().seat(0).unwrap().score >= 6 * 64 * 65_536);
}

#[test]
fn the_four_directions_agree_under_rotation() {
    for seed in 0..200 {
        let mut rng = Rng::with_seed(seed);
        let size = rng.usize(3..=8);
        let clockwise = |tiles: &[u64]| -> Vec<u64> {
            (0..size * size).map(|cell| tiles[(size - 1 - cell % size) * size + cell / size]).collect()
        };
        let mut before: Vec<u64> = (0..size * size).map(|_| rng.choice([0, 2, 2, 4, 8]).unwrap()).collect();
        (before[0], before[1]) = (0, 2);
        let (mut after, gain) = shift(&before, Left);
        for dir in [Up, Right, Down] {
            (before, after) = (clockwise(&before), clockwise(&after));
            assert_eq!(shift(&before, dir), (after.clone(), gain), "seed {seed}");
        }
    }
}

#[test]
fn whole_games_keep_the_sum_end_exactly_when_locked_and_spawn_a_tenth_of_fours() {
    let (mut spawned, mut fours) = (0.0_f64, 0.0);
    for seed in 0..300 {
        let mut rng = Rng::with_seed(seed);
        let game = json!({"mode": "2048", "size": rng.u8(3..=4)});
        let mut table = TestRoom::full(settings(game), rng.usize(1..=4), FixedEntropy::seed_for(seed));
        assert_eq!(table.view().board.unwrap().pieces().count(), 2);
        while table.view().phase == Phase::Playing {
            let sum: u64 = tiles(&table).iter().sum();
            let events = table.play_on(&mut rng).unwrap();
            let Event::Spawned { points, .. } = events[1] else { panic!("seed {seed}: {events:?}") };
            assert_eq!(tiles(&table).iter().sum::<u64>(), sum + points, "seed {seed}");
            let ends = events.iter().filter(|event| matches!(event, Event::Finished { .. })).count();
            assert_eq!(ends, usize::from(is_locked(&tiles(&table))), "seed {seed}");
            spawned += 1.0;
            fours += f64::from(points == 4);
        }
    }
    let standard_error = (0.1 * 0.9 / spawned).sqrt();
    assert!((fours / spawned - 0.1).abs() < 3.0 * standard_error, "{fours} fours in {spawned} tiles");
}
