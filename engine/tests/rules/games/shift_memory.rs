//! The rules of Shift Memory.

use std::collections::BTreeMap;

use crate::prelude::*;

/// Two columns and three rows, after the top pair has been won and the next two cards missed.
fn after_a_miss() -> TestRoom {
    let game = json!({"mode": "shift", "pairs": 3, "reveal_ms": 0, "turn_seconds": 5});
    let mut table = TestRoom::full(settings(game), 2, FixedEntropy::dealing(&[0, 0, 1, 2, 1, 2]).seed());
    table.flip(0..4);
    table
}

#[test]
fn whoever_misses_must_slide_in_a_direction_that_moves_something() {
    let mut table = after_a_miss();
    assert_eq!((table.view().turn, table.view().expects), (Some(0), Some(Expects::Shift)));
    assert_eq!(table.play(Action::Flip(4)), Err(ErrorCode::IllegalMove));
    assert_eq!(table.play(Action::Shift(Direction::Down)), Err(ErrorCode::IllegalMove));
    assert_eq!(
        json!(table.play(Action::Shift(Direction::Up)).unwrap()),
        json!([
            {"event": "shifted", "seat": 0, "dir": "up", "merges": [], "moves": [
                {"from": 2, "to": 0}, {"from": 4, "to": 2}, {"from": 3, "to": 1}, {"from": 5, "to": 3}]},
            {"event": "turn", "seat": 1, "expects": "flip"},
        ])
    );
}

#[test]
fn a_time_out_on_the_slide_passes_the_turn() {
    let events = after_a_miss().wait(Duration::from_secs(5));
    assert_eq!(events, [Event::TimedOut { seat: 0 }, Event::Turn { seat: 1, expects: Expects::Flip }]);
}

#[test]
fn the_slide_is_skipped_on_a_full_board() {
    let game = json!({"mode": "shift", "pairs": 2, "reveal_ms": 0});
    let mut table = TestRoom::full(settings(game), 2, FixedEntropy::dealing(&[0, 1, 1, 0]).seed());
    table.flip([0]);
    assert_eq!(table.play(Action::Flip(1)).unwrap()[2], Event::Turn { seat: 1, expects: Expects::Flip });
}

#[test]
fn every_card_keeps_its_face_and_its_order_along_the_line() {
    let mut slides = 0;
    for number in 0..60 {
        let (mut rng, seed) = (Rng::with_seed(number), FixedEntropy::seed_for(number));
        let pairs = rng.u8(3..=12);
        let mut faces: BTreeMap<usize, u8> = seed.deal(pairs).into_iter().enumerate().collect();
        let mut table = TestRoom::full(settings(json!({"mode": "shift", "pairs": pairs})), 2, seed);
        let cols = usize::from(table.view().board.unwrap().grid().cols);
        while table.view().phase == Phase::Playing {
            for event in table.play_on(&mut rng).unwrap() {
                match event {
                    Event::Flipped { cell, face, .. } => assert_eq!(faces[&cell], face, "seed {number}"),
                    Event::Matched { cells, .. } => faces.retain(|cell, _| !cells.contains(cell)),
                    Event::Shifted { dir, moves, merges, .. } => {
                        let sideways = matches!(dir, Direction::Left | Direction::Right);
                        let line = |cell: usize| if sideways { cell / cols } else { cell % cols };
                        let in_line_order = |faces: &BTreeMap<usize, u8>| {
                            let mut cards: Vec<_> =
                                faces.iter().map(|(&cell, &face)| (line(cell), face)).collect();
                            cards.sort_by_key(|&(line, _)| line);
                            cards
                        };
                        let goal = |cell| moves.iter().find(|it| it.from == cell).map_or(cell, |it| it.to);
                        let after = faces.iter().map(|(&cell, &face)| (goal(cell), face)).collect();
                        assert_eq!(in_line_order(&after), in_line_order(&faces), "seed {number}");
                        assert_eq!(merges, [], "seed {number}");
                        faces = after;
                        slides += 1;
                    }
                    _ => {}
                }
            }
        }
    }
    assert!(slides > 1000, "only {slides} slides were made");
}
