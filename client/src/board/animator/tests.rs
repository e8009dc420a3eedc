//! The animator, stepped by hand.

use std::{collections::HashSet, time::Duration};

use flipshift_link::Play;
use flipshift_protocol::{CellIndex, Direction, Event, Grid, Piece, Snapshot};
use serde_json::{Value, json};

use crate::board::{
    BoardAnimator, BoardEvent,
    last_move::LastMove,
    sprite::{Look, Path, Sprite},
};
use crate::net::RoomUpdate;

struct Show {
    animator: BoardAnimator,
    ms: u64,
    pending: Vec<Play>,
}

impl Show {
    fn new(game: Value, cols: usize, cells: Value) -> Self {
        let snapshot: Snapshot = serde_json::from_value(json!({
            "room": "K7QF2M", "seq": 0, "phase": "playing", "you": 0, "host": 0, "game": game, "round": 1,
            "seats": [{"name": "Ada", "online": true, "score": 0}], "turn": 0, "expects": "flip", "ply": 0,
            "board": {"cols": cols, "rows": cols, "cells": cells},
        }))
        .unwrap();
        let mut show =
            Self { animator: BoardAnimator::new(snapshot, Duration::ZERO), ms: 0, pending: vec![] };
        assert_eq!(show.run(2000), [BoardEvent::Deal]);
        show
    }

    fn memory(reveal_ms: u64) -> Self {
        Self::new(json!({"mode": "memory", "pairs": 2, "reveal_ms": reveal_ms}), 2, json!([{}, {}, {}, {}]))
    }

    fn hear(&mut self, events: Value) {
        for event in serde_json::from_value::<Vec<Event>>(events).unwrap() {
            self.animator.queue(RoomUpdate::Event(event), Duration::from_millis(self.ms));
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

    fn run(&mut self, ms: u64) -> Vec<BoardEvent> {
        let times = (self.ms..=self.ms + ms).step_by(10);
        self.ms += ms;
        times.flat_map(|ms| self.animator.advance(Duration::from_millis(ms), &self.pending)).collect()
    }

    fn card(&self, cell: CellIndex) -> (Option<u8>, f32) {
        match self.animator.sprites().iter().find(|sprite| sprite.cell == cell).unwrap().look {
            Look::Card { face, turned } => (face, turned),
            Look::Tile(_) => panic!("a tile"),
        }
    }
}

#[test]
fn a_watched_flip_waits_for_the_last_clip_up_to_a_limit_and_a_player_s_does_not() {
    for (local_seats, waits) in [(vec![], true), (vec![0], false)] {
        let mut show = Show::memory(0);
        show.animator.local_seats = local_seats;
        show.animator.leave_time_for_clip(Duration::from_secs(10));
        show.hear(json!([{"event": "flipped", "seat": 0, "cell": 0, "face": 0}]));
        assert_eq!(show.run(2400).is_empty(), waits);
        assert_eq!(show.run(200).is_empty(), !waits);
    }
}

#[test]
fn a_clicked_card_starts_at_once_waits_edge_on_and_finishes_with_the_answer() {
    let mut show = Show::memory(1200);
    show.pending = vec![Play::Flip(3)];
    show.run(50);
    assert!(show.card(3).1 > 0.1);
    show.run(1000);
    assert_eq!((show.card(3), show.animator.next_change()), ((None, 0.5), None));
    show.pending.clear();
    show.hear(json!([{"event": "flipped", "seat": 0, "cell": 3, "face": 1}]));
    show.run(160);
    assert_eq!(show.card(3), (Some(1), 1.0));
}

#[test]
fn a_refused_card_turns_back() {
    let mut show = Show::memory(1200);
    show.pending = vec![Play::Flip(3)];
    show.run(500);
    show.pending.clear();
    show.run(170);
    assert_eq!(show.card(3), (None, 0.0));
}

#[test]
fn a_mismatch_is_seen_for_its_full_time_even_when_the_animator_is_behind() {
    for (reveal_ms, at_least) in [(0, 600), (3000, 2900)] {
        let mut show = Show::memory(reveal_ms);
        (0..3).for_each(|_| show.hear_a_miss());
        show.run(at_least);
        assert_eq!([show.card(0), show.card(1)], [(Some(0), 1.0), (Some(1), 1.0)]);
        assert_eq!(show.animator.view().turns, 0);
        assert!(!show.animator.is_current());
        show.run(12_000);
        assert_eq!((show.animator.view().turns, show.card(0).1, show.animator.next_change()), (3, 0.0, None));
    }
}

#[test]
fn matches_make_a_run_until_a_miss_and_their_effect_ends() {
    for reduced_motion in [false, true] {
        let mut show =
            Show::new(json!({"mode": "memory", "pairs": 8, "reveal_ms": 0}), 4, json!(vec![json!({}); 16]));
        show.animator.reduced_motion = reduced_motion;
        for (run, cells) in [(1, [4, 5]), (2, [6, 7])] {
            show.hear(json!([
                {"event": "flipped", "seat": 0, "cell": cells[0], "face": run + 1},
                {"event": "flipped", "seat": 0, "cell": cells[1], "face": run + 1},
                {"event": "matched", "seat": 0, "cells": cells},
                {"event": "turn", "seat": 0, "expects": "flip"},
            ]));
            show.run(800);
            let effect = show.animator.runs.latest.map(|it| (it.run, it.landed()));
            assert_eq!(effect, (!reduced_motion).then_some((run, None)));
            show.run(1000);
            assert_eq!((show.animator.runs.of(0), show.animator.next_change()), (run, None));
        }
        show.hear_a_miss();
        show.run(2000);
        assert_eq!(show.animator.runs.of(0), 0);
    }
}

#[test]
fn a_long_backlog_is_skipped_to_its_last_turns() {
    let mut show = Show::memory(1200);
    (0..100).for_each(|_| show.hear_a_miss());
    assert!(show.run(0).len() < 5);
    assert!(show.animator.view().turns >= 96);
}

#[test]
fn fast_shifts_are_all_shown_in_one_frame_and_leave_the_right_tiles() {
    let mut show = Show::tiles([2, 2, 0, 0, 0, 0, 0, 0, 0]);
    show.animator.local_seats.clear();
    show.hear(json!([
        {"event": "shifted", "seat": 0, "dir": "left", "moves": [{"from": 1, "to": 0}], "merges": [{"cell": 0, "points": 4}]},
        {"event": "spawned", "cell": 8, "points": 2},
        {"event": "shifted", "seat": 0, "dir": "down", "moves": [{"from": 0, "to": 6}], "merges": []},
        {"event": "spawned", "cell": 0, "points": 4},
    ]));
    assert_eq!(show.run(0).len(), 4);
    show.run(300);
    assert_eq!(show.drawn(), [(0, Piece::Tile(4)), (6, Piece::Tile(4)), (8, Piece::Tile(2))]);
    assert_eq!(show.animator.view().board.as_ref().unwrap().piece(6), Some(Piece::Tile(4)));
}

#[test]
fn with_reduced_motion_only_the_slide_of_cards_moves() {
    let mut show = Show::new(json!({"mode": "shift", "pairs": 2}), 2, json!([{}, {}, null, null]));
    show.animator.reduced_motion = true;
    show.hear_a_miss();
    show.run(0);
    assert_eq!(show.card(0), (Some(0), 1.0));
    show.run(1220);
    assert_eq!(show.animator.next_change(), None);
    let moves = json!([{"from": 0, "to": 2}, {"from": 1, "to": 3}]);
    show.hear(json!([{"event": "shifted", "seat": 0, "dir": "down", "moves": moves, "merges": []}]));
    show.run(800);
    assert_eq!(show.animator.sprites()[0].path(), Some(Path::CardSlide { from: 0 }));
}

#[test]
fn a_nudge_is_seen_however_long_the_animator_was_idle_and_however_slow_the_next_frame() {
    let mut show = Show::memory(1200);
    show.ms += 60_000;
    show.animator.nudge(Direction::Left);
    assert_eq!(show.run(0), [BoardEvent::Blocked(Direction::Left)]);
    show.ms += 1000;
    show.run(0);
    let motion = show.animator.sprites()[0].motion.unwrap();
    assert_eq!((motion.path, motion.elapsed), (Path::Nudge(Direction::Left), motion.path.seconds() / 2.0));
    show.run(200);
    assert_eq!(show.animator.next_change(), None);
}

impl Show {
    /// A 0 is an empty cell.
    fn tiles(points: [u64; 9]) -> Self {
        let cells = json!(points.map(|points| (points > 0).then(|| json!({"points": points}))));
        let mut show = Self::new(json!({"mode": "2048", "size": 3}), 3, cells);
        show.animator.local_seats = vec![0];
        show
    }

    fn press(&mut self, dir: Direction) {
        self.pending.push(Play::Shift(dir));
        self.animator.press(dir);
    }

    /// Plays the first key as a server would, with a new 2 on the `nth` empty cell.
    fn answer(&mut self, nth: usize) {
        let Play::Shift(dir) = self.pending.remove(0) else { return };
        let mut view = self.animator.view().clone();
        let board = view.board.clone().unwrap();
        let slide = board.preview(dir);
        let merge = |&cell| {
            let from = slide.moves.iter().find(|step| step.to == cell).unwrap().from;
            let Some(Piece::Tile(points)) = board.piece(from) else { panic!("no tile") };
            json!({"cell": cell, "points": 2 * points})
        };
        let merges: Vec<_> = slide.merged.iter().map(merge).collect();
        let shifted =
            json!({"event": "shifted", "seat": 0, "dir": dir, "moves": slide.moves, "merges": merges});
        view.apply_event(&serde_json::from_value(shifted.clone()).unwrap()).unwrap();
        let after = view.board.unwrap();
        let empty: Vec<_> = (0..9).filter(|&cell| after.piece(cell).is_none()).collect();
        if !slide.moves.is_empty() {
            self.hear(json!([shifted, {"event": "spawned", "cell": empty[nth % empty.len()], "points": 2}]));
        }
    }

    fn drawn(&self) -> Vec<(CellIndex, Piece)> {
        let tile = |it: &Sprite| {
            if let Look::Tile(points) = it.look { (it.cell, Piece::Tile(points)) } else { panic!() }
        };
        let mut tiles: Vec<_> = self.animator.sprites().iter().map(tile).collect();
        tiles.sort_by_key(|tile| tile.0);
        tiles
    }
}

#[test]
fn tiles_move_in_the_frame_of_the_key_and_its_answer_only_adds_the_new_one() {
    let mut show = Show::tiles([4, 0, 4, 0, 0, 0, 0, 0, 0]);
    show.press(Direction::Left);
    assert_eq!(show.run(0), [BoardEvent::Predicted]);
    assert!(show.animator.sprites()[1].spot(Grid::square(3)).x < 1.6);
    show.run(400);
    assert_eq!((show.drawn(), show.animator.next_change()), (vec![(0, Piece::Tile(8))], None));
    show.answer(7);
    show.run(0);
    let paths: Vec<_> = show.animator.sprites().iter().map(Sprite::path).collect();
    assert_eq!(paths, [None, Some(Path::Appear)]);
}

#[test]
fn a_merge_that_the_unknown_tile_prevents_slides_apart_again() {
    let mut show = Show::tiles([0, 4, 0, 0, 0, 0, 0, 4, 0]);
    [Direction::Left, Direction::Down].into_iter().for_each(|dir| show.press(dir));
    show.run(400);
    assert_eq!(show.drawn(), [(6, Piece::Tile(8))]);
    show.answer(2);
    show.run(0);
    let top = show.animator.sprites().iter().find(|sprite| sprite.cell == 0).unwrap();
    assert!((1.0..2.0).contains(&top.spot(Grid::square(3)).y), "it sets out from where it was drawn");
    show.run(400);
    assert_eq!(show.drawn(), [(0, Piece::Tile(4)), (3, Piece::Tile(2)), (6, Piece::Tile(4))]);
}

#[test]
fn however_keys_and_answers_mix_the_tiles_end_as_the_server_has_them() {
    for seed in 0..300 {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut show = Show::tiles([2, 0, 0, 0, 2, 0, 0, 0, 0]);
        show.animator.reduced_motion = seed % 10 == 0;
        for _ in 0..60 {
            match random.usize(..20) {
                0 => show.pending.clear(),
                1..10 if !show.pending.is_empty() => show.answer(random.usize(..9)),
                _ => show.press(Direction::ALL[random.usize(..4)]),
            }
            show.run(random.u64(..8) * 10);
            let ids: HashSet<_> = show.animator.sprites().iter().map(|sprite| sprite.id).collect();
            assert_eq!(ids.len(), show.animator.sprites().len(), "seed {seed}");
        }
        show.pending.clear();
        show.run(400);
        let board = show.animator.view().board.as_ref().unwrap();
        assert_eq!(show.drawn(), Vec::from_iter(board.pieces()), "seed {seed}");
    }
}

#[test]
fn the_last_move_is_the_two_cards_until_the_board_slides() {
    let mut show = Show::new(json!({"mode": "shift", "pairs": 2}), 2, json!([{}, {}, null, null]));
    show.hear_a_miss();
    show.run(2000);
    assert_eq!(show.animator.last_move, Some(LastMove { seat: 0, cells: vec![0, 1], dir: None }));
    let moves = json!([{"from": 0, "to": 2}, {"from": 1, "to": 3}]);
    show.hear(json!([{"event": "shifted", "seat": 0, "dir": "down", "moves": moves, "merges": []}]));
    show.run(0);
    let slide = LastMove { seat: 0, cells: vec![], dir: Some(Direction::Down) };
    assert_eq!(show.animator.last_move, Some(slide));
}
