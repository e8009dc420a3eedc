//! Taking moves back in 2048 alone.

use crate::prelude::*;

fn table(size: u8, undo: bool) -> TestRoom {
    let setup = json!({"game": {"mode": "2048", "size": size, "undo": undo}, "seats": 1});
    let (settings, seats) = serde_json::from_value::<Setup>(setup).unwrap().check().unwrap();
    TestRoom::full(settings, seats, FixedEntropy::seed_for(1))
}

/// Gives the direction that moved, if any did.
fn shift(table: &mut TestRoom) -> Option<Direction> {
    Direction::ALL.into_iter().find(|&dir| table.play(Action::Shift(dir)).is_ok())
}

#[test]
fn an_undo_is_answered_with_a_snapshot_and_the_same_move_then_gives_the_same_tile() {
    let mut table = table(4, true);
    assert_eq!(table.play(Action::Undo), Err(ErrorCode::IllegalMove));
    for _ in 0..30 {
        let before = table.view();
        let dir = shift(&mut table).unwrap();
        let after = table.view();
        table.play(Action::Undo).unwrap();
        assert!(table.sent.last().unwrap().1.starts_with(r#"{"type":"snapshot""#));
        let woken = table.woken(table.room.presence()).view(table.now);
        for view in [&table.views[&0], &woken] {
            assert_eq!((&view.board, &view.seats, view.turns), (&before.board, &before.seats, before.turns));
            assert_eq!((view.ply, view.undoable), (after.ply, before.undoable));
        }
        table.play(Action::Shift(dir)).unwrap();
        assert_eq!((table.view().board, table.view().seats), (after.board, after.seats));
    }
}

#[test]
fn only_the_last_hundred_moves_can_be_taken_back_and_none_without_the_setting() {
    let (mut with, mut without) = (table(8, true), table(8, false));
    for _ in 0..TileRules::MAX_UNDOS + 20 {
        shift(&mut with).and(shift(&mut without)).unwrap();
    }
    assert_eq!(std::iter::from_fn(|| with.play(Action::Undo).ok()).count(), TileRules::MAX_UNDOS);
    assert_eq!(without.play(Action::Undo), Err(ErrorCode::IllegalMove));
    assert!(league(&with.view().game.rules).is_none() && league(&without.view().game.rules).is_some());
}

#[test]
fn a_locked_board_waits_for_an_undo_or_for_its_player_to_stop() {
    let mut table = table(3, true);
    while shift(&mut table).is_some() {}
    assert_eq!(table.view().phase, Phase::Playing);
    table.play(Action::Undo).unwrap();
    while shift(&mut table).is_some() {}
    table.request(0, SeatRequest::Resign).unwrap();
    assert_eq!((table.view().reason, table.view().winners), (Some(EndReason::Locked), Some(vec![0])));

    let mut record = table.play_out(&mut Rng::with_seed(0));
    verify(&record).unwrap();
    let undone = record.steps.iter().position(|step| matches!(step.events[0], Event::Undone { .. }));
    record.steps.remove(undone.expect("the record shows the undo"));
    verify(&record).unwrap_err();
}
