//! A look first, pairs that stay, a team, and a head start.

use crate::prelude::*;

const LOOK: Duration = Duration::from_secs(3);

fn table(game: Value, seats: usize) -> TestRoom {
    TestRoom::of(game, seats, seats, 1)
}

fn faces_up(table: &TestRoom) -> usize {
    table.view().board.unwrap().faces().count()
}

/// Whoever has the turn takes a pair, as one who remembers the look would.
fn take_pair(table: &mut TestRoom, pairs: u8, face: u8) {
    let deal = FixedEntropy::seed_for(1).deal(pairs);
    table.flip((0..deal.len()).filter(|&cell| deal[cell] == face));
}

#[test]
fn all_cards_lie_face_up_for_the_look_and_nobody_moves_until_it_ends() {
    for mode in ["memory", "shift"] {
        let mut table = table(json!({"mode": mode, "pairs": 6, "look_seconds": 3, "turn_seconds": 5}), 2);
        assert_eq!((faces_up(&table), table.view().turn, table.view().looking), (12, None, Some(0)));
        assert_eq!(table.play(Action::Flip(0)), Err(ErrorCode::IllegalMove));
        assert_eq!(table.wait(LOOK - Duration::from_millis(1)), []);
        assert_eq!(table.wait(Duration::from_millis(1))[0], Event::LookEnded);
        let view = table.view();
        assert_eq!((faces_up(&table), view.turn, view.time_left_ms), (0, Some(0), Some(5000)));
    }
}

#[test]
fn a_look_goes_on_from_where_it_was_also_after_the_room_has_slept() {
    let mut table = table(json!({"mode": "memory", "look_seconds": 3}), 1);
    for left in [3000, 2200, 1400] {
        table.command(0, Command::Disconnect).unwrap();
        table.wait(10 * LOOK);
        table.room = table.woken(Presence::default());
        table.join(0).unwrap();
        assert_eq!((faces_up(&table), table.view().time_left_ms), (20, Some(left)));
        // A part of a millisecond counts as a whole one.
        table.wait(Duration::from_micros(799_400));
    }
    table.request(0, SeatRequest::Resign).unwrap();
    table.request(0, SeatRequest::Rematch).unwrap();
    assert_eq!(table.view().time_left_ms, Some(3000));
}

#[test]
fn a_look_waits_for_a_player_who_has_not_come_unless_a_bot_has_their_seat() {
    let mut table = TestRoom::of(json!({"mode": "memory", "look_seconds": 3}), 1, 2, 1);
    table.command(0, Command::Disconnect).unwrap();
    table.join(1).unwrap();
    table.wait(Duration::from_secs(60));
    assert_eq!(faces_up(&table), 20);
    table.request(1, SeatRequest::StandIn { seat: 0, level: Level::Easy }).unwrap();
    assert_eq!(table.wait(LOOK)[0], Event::LookEnded);

    table.request(1, SeatRequest::Resign).unwrap();
    table.request(1, SeatRequest::Rematch).unwrap();
    assert_eq!((faces_up(&table), table.view().round), (20, 2));
    assert_eq!(table.wait(LOOK)[0], Event::LookEnded);
}

#[test]
fn a_head_start_never_passes_to_another_and_is_not_claimed_for_an_empty_seat() {
    let game = json!({"mode": "memory", "head_start": {"seat": 1, "score": 2}});
    let room = |players| TestRoom::of(game.clone(), players, 3, 1);
    let ahead = |table: &TestRoom| {
        let view = table.view();
        let total = view.seated().map(|(_, it)| it.score).sum::<u64>();
        assert_eq!(total, view.game.head_start.map_or(0, |it| it.score));
        view.game.head_start.is_some()
    };
    for players in [1, 2] {
        let mut table = room(players);
        table.request(0, SeatRequest::Start).unwrap();
        assert_eq!(ahead(&table), players == 2);
    }

    let mut table = room(2);
    table.command(1, Command::Leave).unwrap();
    [2, 3].into_iter().for_each(|who| drop(table.join(who).unwrap()));
    assert!(!ahead(&table), "its player left the waiting room");

    let mut table = room(3);
    table.request(0, SeatRequest::Resign).unwrap();
    table.command(1, Command::Leave).unwrap();
    assert!(table.view().game.head_start.is_some() && table.view().lineup[1].score == 2);
    table.join(3).unwrap();
    [0, 2].into_iter().for_each(|who| drop(table.request(who, SeatRequest::Rematch).unwrap()));
    assert!(table.view().round == 2 && !ahead(&table), "its player left the game");
}

#[test]
fn a_bot_and_the_review_count_the_look_as_seen() {
    let game = settings(json!({"mode": "memory", "pairs": 8, "look_seconds": 3, "reveal_ms": 0}));
    let mut table = TestRoom::against(Level::Hard, game, FixedEntropy::seed_for(1));
    table.wait(LOOK);
    let deal = FixedEntropy::seed_for(1).deal(8);
    table.flip([0, deal.iter().position(|&face| face != deal[0]).unwrap()]);
    let record = table.play_out(&mut Rng::with_seed(0));
    assert_eq!((table.view().turns, table.view().winners), (9, Some(vec![1])));
    assert_eq!(Review::of(&record).unwrap().missed.len(), 1);
}

#[test]
fn found_pairs_stay_for_a_latecomer_too_and_cannot_be_turned() {
    let mut table = table(json!({"mode": "memory", "pairs": 3, "pairs_stay": true, "reveal_ms": 0}), 2);
    take_pair(&mut table, 3, 2);
    table.watch(5).unwrap();
    let [pair] = table.views[&5].found[..] else { panic!("one pair was found") };
    assert_eq!((pair.seat, pair.face, &table.views[&1].found), (0, 2, &vec![pair]));
    assert_eq!(table.play(Action::Flip(pair.cells[0])), Err(ErrorCode::IllegalMove));
}

#[test]
fn a_team_plays_against_par_and_nobody_loses_or_is_counted_as_a_rival() {
    let mut table = table(json!({"mode": "memory", "pairs": 5, "together": true}), 3);
    assert_eq!(
        table.view().to_beat,
        Some(par(&FixedEntropy::seed_for(1), &CardRules { pairs: 5, ..CardRules::default() }))
    );
    table.request(1, SeatRequest::Resign).unwrap();
    verify(&table.play_out(&mut Rng::with_seed(0))).unwrap();
    assert_eq!((table.view().winners, table.view().reason), (Some(vec![0, 2]), Some(EndReason::Cleared)));
    assert!(credits(&table.finished().game.record).iter().all(|credit| credit.head_to_heads.is_empty()));
}

#[test]
fn after_a_look_a_team_plays_against_its_own_best() {
    let game = json!({"mode": "memory", "pairs": 4, "together": true, "look_seconds": 3, "reveal_ms": 0});
    let mut table = table(game, 2);
    let rematch =
        |table: &mut TestRoom| (0..2).for_each(|who| drop(table.request(who, SeatRequest::Rematch).unwrap()));
    table.play_out(&mut Rng::with_seed(0));
    let (first, first_target) = (table.view().turns, table.view().to_beat);
    rematch(&mut table);
    assert!(first > 4 && first_target.is_none() && table.view().to_beat == Some(first));
    table.wait(LOOK);
    (0..4).for_each(|face| take_pair(&mut table, 4, face));
    assert_eq!((table.view().turns, table.view().to_beat), (4, Some(first)));
    rematch(&mut table);
    table.play_out(&mut Rng::with_seed(0));
    rematch(&mut table);
    assert_eq!(table.woken(table.room.presence()).view(table.now).to_beat, Some(4));
}

#[test]
fn a_head_start_can_win_the_game_and_cannot_be_forged() {
    let game = json!({"mode": "memory", "pairs": 3, "reveal_ms": 0, "again_on_match": false, "head_start": {"seat": 1, "score": 2}});
    let mut table = table(game, 2);
    (0..3).for_each(|face| take_pair(&mut table, 3, face));
    let view = table.view();
    assert_eq!(view.seated().map(|(_, seat)| seat.score).collect::<Vec<_>>(), [2, 3]);
    assert_eq!(view.winners, Some(vec![1]));
    let mut record = table.play_out(&mut Rng::with_seed(0));
    verify(&record).unwrap();
    record.opening.game.head_start = None;
    verify(&record).unwrap_err();
}

#[test]
fn a_rule_that_does_not_fit_is_refused_by_its_name() {
    let setup = |game, seats| serde_json::from_value::<Setup>(json!({"game": game, "seats": seats})).unwrap();
    let start = |seat, score| json!({"seat": seat, "score": score});
    for (name, value, mode, seats) in [
        ("look_seconds", json!(61), "memory", 2),
        ("together", json!("yes"), "memory", 2),
        ("head_start", start(2, 1), "memory", 2),
        ("head_start", start(1, 10), "memory", 2),
        ("head_start", start(0, 1), "memory", 1),
        ("undo", json!(true), "2048", 2),
    ] {
        let error = setup(json!({"mode": mode, name: value}), seats).check().unwrap_err();
        assert!(error.to_string().starts_with(name), "{error}");
    }
    for (name, value) in [("look_seconds", json!(3)), ("together", json!(true)), ("undo", json!(true))] {
        let error = setup(json!({"mode": "memory", name: value}), 1).check_for_challenge().unwrap_err();
        assert!(error.to_string().starts_with(name), "{error}");
    }
}

#[test]
fn a_room_without_these_rules_says_nothing_of_them() {
    for mode in MODES {
        let mut table = table(json!({"mode": mode, "pairs": 3, "size": 3}), 2);
        let record = json!(table.play_out(&mut Rng::with_seed(0))).to_string();
        for word in ["look", "found", "together", "pairs_stay", "head_start", "to_beat", "undo"] {
            assert!(!record.contains(word), "{word}");
            assert!(table.sent.iter().all(|(_, text)| !text.contains(word)), "{word}");
        }
    }
}
