//! A finished game's record: replaying it, verifying it, reviewing it, and the players' own check.

use crate::prelude::*;

fn table(mode: &str, seed: u64) -> TestRoom {
    TestRoom::of(json!({"mode": mode, "pairs": 5, "size": 3}), 2, 2, seed)
}

fn record(mode: &str) -> Record {
    table(mode, 1).play_out(&mut Rng::with_seed(1))
}

fn events(record: &mut Record) -> impl Iterator<Item = &mut Event> {
    record.steps.iter_mut().flat_map(|step| &mut step.events)
}

/// What `who` makes of all that it was sent, after `edit` has been at each message.
fn checked_by(
    who: usize,
    table: &TestRoom,
    edit: impl Fn(&str) -> String,
) -> Option<Result<usize, DealMismatch>> {
    let mut check = DealCheck::default();
    for (_, text) in table.sent.iter().filter(|(to, _)| *to == who) {
        match ServerMessage::parse(&edit(text)).unwrap() {
            ServerMessage::Snapshot(view) => check.see_snapshot(&view),
            ServerMessage::Events { events, .. } => events.iter().for_each(|event| check.see_event(event)),
            _ => {}
        }
    }
    check.verdict()
}

#[test]
fn a_record_verifies_and_replays_to_what_the_players_saw() {
    for seed in 0..150 {
        let mut rng = Rng::with_seed(seed);
        let seats = rng.usize(1..=4);
        let mut table = TestRoom::full(random_settings(&mut rng, seats), seats, FixedEntropy::seed_for(seed));
        table.wait(Duration::from_secs(rng.u64(..12)));
        let mut record: Record = serde_json::from_value(json!(table.play_out(&mut rng))).unwrap();
        let shown = verify(&record).unwrap_or_else(|error| panic!("seed {seed}: {error}"));
        let end = table.view();
        let all = match &end.game.rules {
            Rules::Memory(rules) | Rules::Shift(rules) => 2 * usize::from(rules.pairs),
            _ => 2 + end.turns as usize,
        };
        // Each tile that was taken back had been shown too.
        let all = all + events(&mut record).filter(|event| matches!(event, Event::Undone { .. })).count();
        assert_eq!((shown, checked_by(0, &table, str::to_owned)), (all, Some(Ok(all))), "seed {seed}");

        let mut view = record.opening.clone();
        events(&mut record).for_each(|event| view.apply_event(event).unwrap());
        (view.seq, view.lineup) = (end.seq, record.lineup());
        assert_eq!(view, end);
    }
}

#[test]
fn a_record_that_was_tampered_with_fails_with_the_reason() {
    let fails = |mode, reason: &str, tamper: &dyn Fn(&mut Record)| {
        let mut record = record(mode);
        tamper(&mut record);
        let said = verify(&record).expect_err(reason).to_string();
        assert!(said.contains(reason), "{said}");
    };
    let each = |edit: fn(&mut Event)| move |record: &mut Record| events(record).for_each(edit);
    let no_winners = each(|event| {
        if let Event::Finished { winners, .. } = event {
            winners.clear();
        }
    });
    let other_values = each(|event| match event {
        Event::Flipped { face, .. } => *face = (*face + 1) % 5,
        Event::Spawned { points, .. } => *points = 6 - *points,
        _ => {}
    });
    for mode in MODES {
        fails(mode, "seed does not match the commitment", &|record| record.seed.0[0] ^= 1);
        fails(mode, "result is wrong: the winners", &|record| record.winners.clear());
        fails(mode, "result is wrong: seat 1", &|record| record.players[1].score += 1);
        fails(mode, "result is wrong: the game is not over", &|record| drop(record.steps.pop()));
        fails(mode, "move is illegal. The game is over", &|it| it.steps.push(it.steps[0].clone()));
        fails(mode, "Step 0: The move is illegal. It is not seat 0's turn", &|it| it.opening.turn = Some(1));
        fails(mode, "no time-outs", &|record| record.steps[0].events = vec![Event::TimedOut { seat: 0 }]);
        fails(mode, "nothing that a player", &|record| record.steps[0].events.clear());
        fails(mode, "opening does not follow", &|record| record.players[0].seat = 9);
        fails(mode, "settings are not allowed", &|record| record.opening.seats.clear());
        fails(mode, "version 2", &|record| record.rules_version = 2);
        fails(mode, "result is wrong: the rules give", &no_winners);
    }
    fails("memory", "Step 1: The move is illegal. That card", &|it| it.steps[1] = it.steps[0].clone());
    fails("shift", "Step 0: The face does not follow from the seed", &other_values);
    fails("2048", "Step 0: The new tile does not follow from the seed", &other_values);
    fails("2048", "opening does not follow", &|it| {
        it.opening.board.as_mut().unwrap().cells_mut().rotate_left(1)
    });
}

#[test]
fn the_deal_check_raises_no_false_alarm_for_someone_who_comes_and_goes() {
    const SPECTATOR: usize = 7;
    for mode in MODES {
        let mut checked = 0;
        for seed in 0..40 {
            let (mut table, mut rng) = (table(mode, seed), Rng::with_seed(seed));
            while table.view().seed.is_none() {
                match rng.u8(..10) {
                    0 | 1 => table.watch(SPECTATOR),
                    2 => table.command(SPECTATOR, Command::Disconnect),
                    _ => table.play_on(&mut rng),
                }
                .unwrap();
            }
            table.watch(SPECTATOR).unwrap();
            checked += checked_by(SPECTATOR, &table, str::to_owned).unwrap().unwrap();
        }
        assert!(checked > 40, "only {checked} cards or tiles of {mode} were checked");
    }
}

#[test]
fn the_deal_check_waits_for_the_seed_and_catches_a_server_that_cheats() {
    let [seed, other] = [1, 2].map(FixedEntropy::seed_for);
    let swap_seed = |text: &str| text.replace(&seed.reveal().to_string(), &other.reveal().to_string());
    let swap_commitment =
        |text: &str| text.replace(&seed.commitment().to_string(), &other.commitment().to_string());
    for mode in MODES {
        let (mut table, mut rng) = (table(mode, 1), Rng::with_seed(1));
        table.play_on(&mut rng).unwrap();
        table.command(0, Command::Sync).unwrap();
        assert_eq!(checked_by(0, &table, str::to_owned), None);
        table.play_out(&mut rng);
        let verdict = |edit: &dyn Fn(&str) -> String| checked_by(0, &table, edit).unwrap().unwrap_err();

        assert_eq!(verdict(&swap_seed), DealMismatch::Commitment);
        let from_another_seed = verdict(&|text| swap_seed(&swap_commitment(text)));
        assert!(matches!(from_another_seed, DealMismatch::Card { .. } | DealMismatch::OpeningTiles));
        let in_mid_game =
            |text: &str| if text.contains(r#""ply":1,"#) { swap_commitment(text) } else { text.into() };
        assert_eq!(verdict(&in_mid_game), DealMismatch::CommitmentChanged);
    }
    let mut richer = record("2048");
    let tile = &mut richer.steps[3].events[1];
    let Event::Spawned { points, .. } = tile else { panic!("a shift spawns a tile") };
    *points = 6 - *points;
    assert_eq!(DealCheck::of(&richer).verdict(), Some(Err(DealMismatch::Tile { number: 6 })));
}

/// Plays `actions` for whoever has the turn, on a board dealt as `faces`.
fn review(mode: &str, faces: &[u8], actions: &[Action]) -> Review {
    let game = json!({"mode": mode, "pairs": faces.len() / 2, "reveal_ms": 0});
    let mut table = TestRoom::full(settings(game), 2, FixedEntropy::dealing(faces).seed());
    actions.iter().for_each(|&action| drop(table.play(action).unwrap()));
    assert!(table.view().winners.is_some());
    Review::of(&table.play_out(&mut Rng::with_seed(0))).unwrap()
}

#[test]
fn a_review_tells_recall_from_luck_and_names_the_pairs_missed() {
    let turns = [
        [0, 1], // Seat 0 could know nothing.
        [4, 2], // Seat 1 has seen the twin of 4, and misses it.
        [1, 2], // Seat 0 passes over the known pair 0 and 4.
        [3, 7], // Seat 1 is lucky.
        [0, 4], // It recalls.
        [5, 1], // It recalls.
        [2, 6], // The last card is no guess.
    ];
    let actions: Vec<_> = turns.into_iter().flatten().map(Action::Flip).collect();
    let review = review("memory", &[0, 1, 2, 3, 0, 1, 2, 3], &actions);
    let first = PlayerReview { seat: 0, recalled: 0, chances: 1, lucky: 0 };
    let second = PlayerReview { seat: 1, recalled: 2, chances: 3, lucky: 1 };
    assert_eq!(review.players, [first, second]);
    let first = MissedPair { seat: 1, face: 0, turn: 2, step: 3 };
    assert_eq!(review.missed, [first, MissedPair { seat: 0, face: 0, turn: 3, step: 6 }]);
    assert_eq!(review.scores, [[0, 0], [0, 0], [0, 0], [0, 0], [0, 1], [0, 2], [0, 3], [0, 4]]);
    assert_eq!(Review::of(&record("2048")), None);
}

#[test]
fn a_review_follows_cards_through_a_slide() {
    // After a lucky pair in the top row and a miss, the rest slides up by a row.
    let mut actions = [0, 1, 2, 3].map(Action::Flip).to_vec();
    actions.push(Action::Shift(Direction::Up));
    actions.extend([3, 0, 2, 1].map(Action::Flip));
    let first = PlayerReview { seat: 0, recalled: 0, chances: 0, lucky: 1 };
    let second = PlayerReview { seat: 1, recalled: 2, chances: 2, lucky: 0 };
    assert_eq!(review("shift", &[0, 0, 1, 2, 2, 1], &actions).players, [first, second]);
}
