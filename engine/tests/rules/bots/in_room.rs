//! Bots in a room: their seats, their pauses, their memory, and standing in.

use crate::prelude::*;

fn against(level: Level, mode: &str, seed: u64) -> TestRoom {
    TestRoom::against(level, settings(json!({"mode": mode, "size": 3})), FixedEntropy::seed_for(seed))
}

#[test]
fn a_bot_pauses_before_each_move_but_not_like_clockwork() {
    let (mut table, mut rng, mut pauses) = (against(Level::Hard, "memory", 0), Rng::with_seed(0), Vec::new());
    while table.view().phase == Phase::Playing {
        pauses.extend(table.bot_deadline().map(|at| at - table.now));
        table.play_on(&mut rng).unwrap();
    }
    let usual = Policy::default().bot_pause;
    assert!(pauses.iter().all(|pause| (usual * 3 / 4..=usual * 5 / 4).contains(pause)), "{pauses:?}");
    pauses.dedup();
    assert!(pauses.len() > 10);
}

#[test]
fn bots_do_not_play_on_for_nobody_or_for_spectators() {
    let mut table = against(Level::Hard, "memory", 0);
    let mut rng = Rng::with_seed(0);
    while table.bot_deadline().is_none() {
        table.play_on(&mut rng).unwrap();
    }
    table.watch(5).unwrap();
    table.command(0, Command::Disconnect).unwrap();
    assert_eq!(table.wait(60 * MINUTE), [Event::Absent { seat: 0 }]);
    table.join(0).unwrap();
    assert!(matches!(table.wait(MINUTE)[0], Event::Flipped { seat: 1, .. }));
}

#[test]
fn a_bot_that_wakes_from_the_record_makes_the_move_that_it_would_have_made() {
    let mut compared = 0;
    let games = Level::ALL.into_iter().flat_map(|level| MODES.map(|it| (level, it)));
    for (seed, (level, mode)) in (0..).zip(games) {
        let (mut table, mut rng) = (against(level, mode, seed), Rng::with_seed(seed));
        while table.view().phase == Phase::Playing {
            let woken = table.woken(table.room.presence());
            let later = Context { now: table.now + MINUTE, ..table.context() };
            let [before, after] = [&table.room, &woken].map(|room| room.bot_turn(later).map(|it| it.think()));
            assert_eq!(before, after);
            compared += usize::from(before.is_some());
            table.play_on(&mut rng).unwrap();
        }
    }
    assert!(compared > 200, "only {compared} moves were compared");
}

#[test]
fn hard_follows_every_card_through_the_slides_and_easy_does_not() {
    let missed = |level| -> usize {
        let review =
            |seed| Review::of(&against(level, "shift", seed).play_out(&mut Rng::with_seed(seed))).unwrap();
        (0..10).flat_map(|seed| review(seed).missed).filter(|pair| pair.seat == 1).count()
    };
    assert_eq!(missed(Level::Hard), 0);
    assert!(missed(Level::Medium) > 0 && missed(Level::Easy) > missed(Level::Medium));
}

#[test]
fn a_bot_agrees_to_a_rematch_and_leaves_with_the_last_person() {
    let mut table = against(Level::Easy, "memory", 0);
    let bot = table.view().seat(1).cloned().unwrap();
    assert_eq!((bot.bot, bot.online), (Some(Level::Easy), true));
    table.request(0, SeatRequest::Resign).unwrap();
    table.request(0, SeatRequest::Rematch).unwrap();
    assert_eq!((table.view().round, table.view().turn), (2, Some(1)));

    table.command(0, Command::Leave).unwrap();
    assert_eq!((table.view().phase, table.view().seated().count()), (Phase::Waiting, 0));
}

#[test]
fn only_the_host_adds_and_removes_bots_and_nobody_claims_their_seats() {
    let mut table = TestRoom::of(json!({"mode": "memory"}), 1, 3, 0);
    let add = SeatRequest::AddBot(Level::Medium);
    table.request(0, add.clone()).unwrap();
    table.join(1).unwrap();
    assert_eq!(table.request(0, add.clone()), Err(ErrorCode::NotAllowed));
    assert_eq!(table.request(1, add), Err(ErrorCode::NotHost));
    assert_eq!(table.request(1, SeatRequest::Remove(1)), Err(ErrorCode::NotHost));
    assert_eq!(table.claim(4, 1), Err(ErrorCode::ClaimRefused));
    table.command(0, Command::Leave).unwrap();
    assert_eq!(table.view().host, 2);
    table.request(1, SeatRequest::Remove(1)).unwrap();
    assert_eq!(table.view().winners, Some(vec![2]));
}

/// Player 0 is to move and has gone, and a bot has just taken over.
fn stood_in() -> TestRoom {
    let mut table = TestRoom::of(json!({"mode": "memory"}), 2, 2, 0);
    let stand_in = SeatRequest::StandIn { seat: 0, level: Level::Hard };
    table.command(0, Command::Disconnect).unwrap();
    assert_eq!(table.request(1, stand_in.clone()), Err(ErrorCode::NotAllowed));
    table.wait(MINUTE);
    assert_eq!(table.request(1, stand_in), Ok(vec![Event::StandIn { seat: 0, level: Some(Level::Hard) }]));
    table
}

#[test]
fn a_stand_in_plays_an_absent_seat_until_its_owner_returns() {
    let mut table = stood_in();
    assert!(matches!(table.play_on(&mut Rng::with_seed(0)).unwrap()[..], [Event::Flipped { seat: 0, .. }]));
    let thought =
        table.room.bot_turn(Context { now: table.now + MINUTE, ..table.context() }).unwrap().think();

    let back = [Event::StandIn { seat: 0, level: None }, Event::Presence { seat: 0, online: true }];
    assert_eq!(table.join(0).unwrap(), back);
    let entropy = FixedEntropy::new(FixedEntropy::seed_for(0));
    let cx = context(table.now, &entropy);
    assert!(table.room.handle_bot_move(thought, cx).write.is_none(), "the bot moved after all");
    assert_eq!(table.wait(MINUTE), []);
    assert!((0..2).any(|cell| table.play(Action::Flip(cell)).is_ok()));
}

#[test]
fn a_stand_in_carries_on_into_a_rematch_and_its_turns_are_not_its_owners() {
    let (mut table, mut rng) = (stood_in(), Rng::with_seed(0));
    table.play_out(&mut rng);
    table.request(1, SeatRequest::Rematch).unwrap();
    let record = table.play_out(&mut rng);
    assert_eq!(record.steps[0].events, [Event::StandIn { seat: 0, level: Some(Level::Hard) }]);
    assert!(record.players[0].score > 0 && verify(&record).is_ok());
    assert_eq!(Review::of(&record).unwrap().players[0].chances, 0);
}
