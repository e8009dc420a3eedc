//! The stage, stepped by hand.

use std::time::Duration;

use flipshift_protocol::{CellIndex, Direction, Event, Piece, Snapshot};
use serde_json::{Value, json};

use super::{
    Shown, Stage,
    sprite::{Look, Path},
};
use crate::net::News;

struct Show {
    stage: Stage,
    ms: u64,
    pending: Vec<CellIndex>,
}

impl Show {
    fn new(game: Value, cols: usize, cells: Value) -> Self {
        let snapshot: Snapshot = serde_json::from_value(json!({
            "room": "K7QF2M", "seq": 0, "phase": "playing", "you": 0, "host": 0, "game": game, "round": 1,
            "seats": [{"name": "Ada", "online": true, "score": 0}], "turn": 0, "expects": "flip", "ply": 0,
            "board": {"cols": cols, "rows": cols, "cells": cells},
        }))
        .unwrap();
        let mut show = Self { stage: Stage::new(snapshot, Duration::ZERO), ms: 0, pending: Vec::new() };
        assert_eq!(show.run(2000), [Shown::Deal]);
        show
    }

    fn memory(reveal_ms: u64) -> Self {
        Self::new(json!({"mode": "memory", "pairs": 2, "reveal_ms": reveal_ms}), 2, json!([{}, {}, {}, {}]))
    }

    fn hear(&mut self, events: Value) {
        for event in serde_json::from_value::<Vec<Event>>(events).unwrap() {
            self.stage.queue(News::Event(event), Duration::from_millis(self.ms));
        }
    }

    fn hear_a_miss(&mut self) {
        self.hear(json!([
            {"event": "flipped", "seat": 0, "cell": 0, "face": 0},
            {"event": "flipped", "seat": 0, "cell": 1, "face": 1},
            {"event": "missed", "seat": 0, "cells": [0, 1]},
            {"event": "turn", "seat": 0, "expects": "flip"},
        ]));
    }

    fn run(&mut self, ms: u64) -> Vec<Shown> {
        let times = (self.ms..=self.ms + ms).step_by(10);
        self.ms += ms;
        times.flat_map(|ms| self.stage.advance(Duration::from_millis(ms), &self.pending)).collect()
    }

    fn card(&self, cell: CellIndex) -> (Option<u8>, f32) {
        match self.stage.sprites().iter().find(|sprite| sprite.cell == cell).unwrap().look {
            Look::Card { face, turned } => (face, turned),
            Look::Tile(_) => panic!("a tile"),
        }
    }
}

#[test]
fn a_clicked_card_starts_at_once_waits_edge_on_and_finishes_with_the_answer() {
    let mut show = Show::memory(1200);
    show.pending = vec![3];
    show.run(50);
    assert!(show.card(3).1 > 0.1);
    show.run(1000);
    assert_eq!((show.card(3), show.stage.next_change()), ((None, 0.5), None));
    show.pending.clear();
    show.hear(json!([{"event": "flipped", "seat": 0, "cell": 3, "face": 1}]));
    show.run(160);
    assert_eq!(show.card(3), (Some(1), 1.0));
}

#[test]
fn a_refused_card_turns_back() {
    let mut show = Show::memory(1200);
    show.pending = vec![3];
    show.run(500);
    show.pending.clear();
    show.run(170);
    assert_eq!(show.card(3), (None, 0.0));
}

#[test]
fn a_mismatch_is_seen_for_its_full_time_even_when_the_stage_is_behind() {
    for (reveal_ms, at_least) in [(0, 600), (3000, 2900)] {
        let mut show = Show::memory(reveal_ms);
        (0..3).for_each(|_| show.hear_a_miss());
        show.run(at_least);
        assert_eq!([show.card(0), show.card(1)], [(Some(0), 1.0), (Some(1), 1.0)]);
        assert_eq!(show.stage.view().turns, 0);
        assert!(!show.stage.is_current());
        show.run(12_000);
        assert_eq!((show.stage.view().turns, show.card(0).1, show.stage.next_change()), (3, 0.0, None));
    }
}

#[test]
fn a_long_backlog_is_skipped_to_its_last_turns() {
    let mut show = Show::memory(1200);
    (0..100).for_each(|_| show.hear_a_miss());
    assert!(show.run(0).len() < 5);
    assert!(show.stage.view().turns >= 96);
}

#[test]
fn fast_shifts_are_all_shown_in_one_frame_and_leave_the_right_tiles() {
    let cells = json!([{"points": 2}, {"points": 2}, null, null, null, null, null, null, null]);
    let mut show = Show::new(json!({"mode": "2048", "size": 3}), 3, cells);
    show.hear(json!([
        {"event": "shifted", "seat": 0, "dir": "left", "moves": [{"from": 1, "to": 0}], "merges": [{"cell": 0, "points": 4}]},
        {"event": "spawned", "cell": 8, "points": 2},
        {"event": "shifted", "seat": 0, "dir": "down", "moves": [{"from": 0, "to": 6}], "merges": []},
        {"event": "spawned", "cell": 0, "points": 4},
    ]));
    assert_eq!(show.run(0).len(), 4);
    show.run(300);
    let mut tiles: Vec<_> = show.stage.sprites().iter().map(|sprite| (sprite.cell, sprite.look)).collect();
    tiles.sort_by_key(|tile| tile.0);
    assert_eq!(tiles, [(0, Look::Tile(4)), (6, Look::Tile(4)), (8, Look::Tile(2))]);
    assert_eq!(show.stage.view().board.as_ref().unwrap().piece(6), Some(Piece::Tile(4)));
}

#[test]
fn with_reduced_motion_only_the_slide_of_cards_moves() {
    let mut show = Show::new(json!({"mode": "shift", "pairs": 2}), 2, json!([{}, {}, null, null]));
    show.stage.calm = true;
    show.hear_a_miss();
    show.run(0);
    assert_eq!(show.card(0), (Some(0), 1.0));
    show.run(1220);
    assert_eq!(show.stage.next_change(), None);
    let moves = json!([{"from": 0, "to": 2}, {"from": 1, "to": 3}]);
    show.hear(json!([{"event": "shifted", "seat": 0, "dir": "down", "moves": moves, "merges": []}]));
    show.run(800);
    assert_eq!(show.stage.sprites()[0].path(), Some(Path::Glide { from: 0 }));
}

#[test]
fn a_nudge_is_seen_however_long_the_stage_was_idle_and_however_slow_the_next_frame() {
    let mut show = Show::memory(1200);
    show.ms += 60_000;
    show.stage.nudge(Direction::Left);
    assert_eq!(show.run(0), [Shown::Blocked(Direction::Left)]);
    show.ms += 1000;
    show.run(0);
    let motion = show.stage.sprites()[0].motion.unwrap();
    assert_eq!((motion.path, motion.elapsed), (Path::Nudge(Direction::Left), motion.path.seconds() / 2.0));
    show.run(200);
    assert_eq!(show.stage.next_change(), None);
}
