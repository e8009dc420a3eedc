//! The duplicate deal, par, an attempt's room, and the standings.

use std::collections::HashSet;

use crate::{bots::arena::Arena, prelude::*};

fn settings(mode: &str) -> Settings {
    Setup::for_mode(mode).check_for_challenge().unwrap()
}

fn play_out(table: &mut TestRoom, rng: &mut Rng) -> Vec<Event> {
    let mut events = Vec::new();
    while table.view().phase == Phase::Playing {
        events.extend(table.play_on(rng).unwrap());
    }
    events
}

#[test]
fn entrants_who_turn_different_cells_see_the_same_faces_and_sides_in_the_same_order() {
    let new_cards = |habit: u64| {
        let game = json!({"mode": "memory", "pairs": 6, "deck": "0".repeat(32)});
        let events =
            play_out(&mut TestRoom::attempt(game, FixedEntropy::seed_for(7)).0, &mut Rng::with_seed(habit));
        let mut turned = HashSet::new();
        let first_sight = |pair: &[Event]| match *pair {
            [Event::Flipped { cell, face, .. }, Event::Side { side, .. }] if turned.insert(cell) => {
                Some((cell, (face, side)))
            }
            _ => None,
        };
        events.windows(2).filter_map(first_sight).collect::<(Vec<_>, Vec<(u8, Side)>)>()
    };
    let ((cells, cards), (other_cells, other_cards), seed) =
        (new_cards(1), new_cards(2), FixedEntropy::seed_for(7));
    assert_ne!(cells, other_cells);
    assert_eq!(cards, other_cards);
    assert_eq!(cards, seed.deal(6).into_iter().zip(seed.sides(6)).collect::<Vec<_>>());
}

#[test]
fn hard_always_makes_par_and_averages_as_on_an_ordinary_deal() {
    for (mode, seeds) in [("memory", 20_000), ("shift", 2000)] {
        let settings = settings(mode);
        let turns = |seed| {
            let turns = Arena::played(&settings, &[Level::Hard], seed).view.turns;
            assert_eq!(turns, par(&FixedEntropy::seed_for(seed), &CardRules::default()), "{mode} {seed}");
            turns
        };
        let mean = (0..seeds).map(turns).sum::<u64>() as f64 / seeds as f64;
        println!("{mode}: {mean:.3} turns over {seeds} seeds");
        assert!((mean / 15.62 - 1.0).abs() < 0.01, "{mean}");
    }
}

#[test]
fn the_seed_is_in_no_message_until_the_close_and_then_the_record_verifies() {
    for (seed, mode) in (0..30).zip(MODES.into_iter().cycle()) {
        let (mut table, challenge) =
            TestRoom::attempt(json!({"mode": mode, "pairs": 4, "size": 3}), FixedEntropy::seed_for(seed));
        let mut check = DealCheck::default();
        check.see_snapshot(&table.view());
        play_out(&mut table, &mut Rng::with_seed(seed)).iter().for_each(|event| check.see_event(event));
        table.command(0, Command::Sync).unwrap();
        let secret = FixedEntropy::seed_for(seed).reveal().to_string();
        assert!(table.sent.iter().all(|(_, text)| !text.contains(&secret) && !text.contains("revealed")));

        table.close(challenge).iter().for_each(|event| check.see_event(event));
        assert_eq!(table.views[&0].seed.unwrap().to_string(), secret);
        let mut record = publish(table.finished()).unwrap();
        assert_eq!(check.verdict(), Some(Ok(verify(&record).unwrap())), "{mode} {seed}");
        record.seed = FixedEntropy::seed_for(seed + 1).reveal();
        assert!(verify(&record).is_err());
    }
}

#[test]
fn the_time_runs_from_the_first_move_to_the_last_even_while_the_player_is_away() {
    let (mut table, _) =
        TestRoom::attempt(json!({"mode": "memory", "pairs": 2}), FixedEntropy::dealing(&[0, 0, 1, 1]).seed());
    table.wait(MINUTE);
    table.flip([3]);
    table.command(0, Command::Disconnect).unwrap();
    table.wait(5 * MINUTE);
    table.join(0).unwrap();
    table.flip([1]);
    table.wait(MINUTE);
    table.flip([0, 2]);
    assert_eq!((table.view().turns, table.view().duration_ms), (2, Some(360_000)));
}

#[test]
fn tiles_end_when_the_minutes_are_up_and_a_record_cannot_stretch_them() {
    let (mut table, challenge) =
        TestRoom::attempt(json!({"mode": "2048", "minutes": 2}), FixedEntropy::seed_for(0));
    assert_eq!(table.wait(60 * MINUTE), []);
    table.play_on(&mut Rng::with_seed(0)).unwrap();
    let ending = Event::Finished { winners: vec![0], reason: EndReason::TimeUp, duration_ms: 120_000 };
    assert_eq!(table.wait(3 * MINUTE), [ending]);
    table.close(challenge);
    let mut record = publish(table.finished()).unwrap();
    verify(&record).unwrap();
    record.steps[0].at_ms = 120_001;
    assert!(verify(&record).unwrap_err().to_string().contains("time"));
}

#[test]
fn an_attempt_is_for_one_player_and_one_game_and_ends_with_its_challenge() {
    let (mut table, challenge) = TestRoom::attempt(json!({"mode": "memory"}), FixedEntropy::seed_for(0));
    assert_eq!([table.join(1), table.watch(1), table.claim(1, 0)], [const { Err(ErrorCode::NotAllowed) }; 3]);
    assert_eq!(table.request(0, SeatRequest::Options(Default::default())), Err(ErrorCode::NotAllowed));
    table.flip([0]);
    let events = table.close(challenge);
    assert!(matches!(
        events[..],
        [Event::Finished { reason: EndReason::Closed, .. }, Event::Revealed { .. }]
    ));
    verify(&publish(table.finished()).unwrap()).unwrap();
    let configure = SeatRequest::Configure(Setup::for_mode("memory"));
    for request in [SeatRequest::Rematch, SeatRequest::Start, configure] {
        assert_eq!(table.request(0, request), Err(ErrorCode::NotAllowed));
    }
}

#[test]
fn ranks_go_by_turns_then_time_and_equal_results_share_one() {
    use EntryStage::*;
    let results = [
        ("Ada", Playing, 9, 4, None),
        ("ada", Finished, 17, 10, Some(60_000)),
        ("Ada 2", Finished, 17, 10, Some(50_000)),
        ("Di", GaveUp, 12, 9, Some(1)),
        ("Ed", Finished, 17, 10, Some(50_000)),
        ("Cheat", Finished, 10, 10, Some(9000)),
        ("Flo", Finished, 16, 10, Some(99_000)),
    ];
    let entry = |(number, (name, stage, turns, score, duration_ms)): (u32, (&str, _, _, _, _))| Entry {
        player: PlayerId(number.into()),
        number,
        room: RoomCode::default(),
        struck: name == "Cheat",
        name_struck: name == "Ed",
        named_at: None,
        ran_ms: None,
        progress: Progress { name: name.into(), stage, turns, score, duration_ms, ..Progress::default() },
    };
    let standings =
        Standings::of(&(1..).zip(results).map(entry).collect::<Vec<_>>(), &settings("memory"), true);
    let rows: Vec<_> = standings.counted().iter().map(|row| (row.rank, &*row.name)).collect();
    let ranked = [(Some(1), "Flo"), (Some(2), "Ada 2 2"), (Some(2), "Player 5"), (Some(4), "ada 2")];
    assert_eq!(rows, [&ranked[..], &[(None, "Ada"), (None, "Di")]].concat());
}
