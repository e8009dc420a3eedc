//! The clocks of a turn, a reveal and an absence.

use crate::prelude::*;

const MOMENT: Duration = Duration::from_millis(1);
const TURN: Duration = Duration::from_secs(5);
const DAY: Duration = Duration::from_secs(86_400);

fn clocked(seats: usize) -> TestRoom {
    TestRoom::of(json!({"mode": "memory", "turn_seconds": 5}), seats, seats, 0)
}

fn turn(seat: usize) -> Event {
    Event::Turn { seat, expects: Expects::Flip }
}

#[test]
fn a_reveal_lasts_exactly_its_time() {
    let mut table = clocked(2);
    table.flip([0]);
    table.wait(TURN - MOMENT);
    table.flip([1]);
    assert_eq!(table.wait(Duration::from_millis(1199)), []);
    assert_eq!(table.wait(MOMENT), [Event::Missed { seat: 0, cells: [0, 1] }, turn(1)]);
    assert_eq!(table.view().time_left_ms, Some(5000));
}

#[test]
fn a_time_out_turns_a_lone_card_back_and_passes_the_turn() {
    let mut table = clocked(2);
    table.wait(Duration::from_secs(2));
    table.flip([0]);
    assert_eq!(table.view().time_left_ms, Some(3000));
    assert_eq!(table.wait(Duration::from_secs(3)), [Event::TimedOut { seat: 0 }, turn(1)]);
    assert_eq!(table.view().board.unwrap().piece(0), Some(Piece::FaceDown));
}

#[test]
fn three_time_outs_in_a_row_resign_the_seat() {
    let mut table = clocked(2);
    table.wait(4 * TURN);
    let finished = Event::Finished { winners: vec![1], reason: EndReason::Resigned, duration_ms: 25_000 };
    let events = table.wait(TURN);
    let revealed = Event::Revealed { game: table.view().game_id.unwrap(), seed: table.view().seed.unwrap() };
    assert_eq!(events, [Event::TimedOut { seat: 0 }, Event::Resigned { seat: 0 }, finished, revealed]);
}

#[test]
fn a_whole_turn_clears_the_count_of_time_outs() {
    let mut table = clocked(1);
    table.wait(2 * TURN);
    table.flip([0, 1]);
    table.wait(Duration::from_millis(1200) + 2 * TURN);
    assert_eq!(table.view().winners, None);
    table.wait(TURN);
    assert_eq!(table.view().winners, Some(vec![]));
}

#[test]
fn no_clock_runs_while_nobody_is_connected() {
    let mut table = clocked(1);
    table.wait(TURN - MOMENT);
    table.command(0, Command::Disconnect).unwrap();
    assert_eq!(table.wait(DAY), [Event::Absent { seat: 0 }]);
    table.join(0).unwrap();
    assert_eq!(table.views[&0].time_left_ms, Some(5000));
    let events = table.request(0, SeatRequest::Resign).unwrap();
    assert!(matches!(events[1], Event::Finished { duration_ms: 4999, .. }), "{events:?}");
}

#[test]
fn a_reveal_starts_afresh_after_a_restart() {
    let mut table = clocked(2);
    table.flip([0, 1]);
    table.wait(Duration::from_millis(1000));
    table.room = table.woken(Presence::default());
    table.wait(DAY);
    table.join(1).unwrap();
    assert_eq!(table.views[&1].revealing, Some(0));
    assert_eq!(table.room.deadline(), Some(table.now + Duration::from_millis(1200)));
}

#[test]
fn anyone_may_remove_a_seat_after_a_minute_offline_and_play_skips_it() {
    let mut table = TestRoom::of(json!({"mode": "memory"}), 3, 3, 0);
    table.command(0, Command::Disconnect).unwrap();
    assert_eq!(table.wait(Duration::from_secs(60) - MOMENT), []);
    assert_eq!(table.request(2, SeatRequest::Remove(0)), Err(ErrorCode::NotAllowed));
    assert_eq!(table.wait(MOMENT), [Event::Absent { seat: 0 }]);
    assert_eq!(table.request(2, SeatRequest::Remove(0)).unwrap(), [Event::Resigned { seat: 0 }, turn(1)]);
    assert_eq!((table.view().host, table.view().seat(0)), (1, None));
    assert_eq!(table.join(0), Err(ErrorCode::RoomFull));
}
