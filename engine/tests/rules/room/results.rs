//! Every way in which a game starts and ends, with someone who is not there.

use crate::prelude::*;

fn seated(players: usize, seats: usize) -> TestRoom {
    let game =
        json!({"mode": "memory", "pairs": 2, "reveal_ms": 0, "again_on_match": false, "turn_seconds": 5});
    TestRoom::empty(settings(game), seats, FixedEntropy::dealing(&[0, 1, 1, 0]).seed()).with_players(players)
}

fn credited(table: &TestRoom) -> Vec<PlayerId> {
    credits(&table.finished().game.record).iter().map(|credit| credit.player).collect()
}

/// Each way to start a game for player 1 while they are offline. Player 0 is online.
fn games_that_one_never_saw() -> [TestRoom; 4] {
    let offline = |seats| {
        let mut table = seated(2, seats);
        table.command(1, Command::Disconnect).unwrap();
        table
    };
    let [mut by_join, mut by_bot, mut by_start, mut by_rematch] = [3, 3, 3, 2].map(offline);
    by_join.join(2).unwrap();
    by_bot.request(0, SeatRequest::AddBot(Level::Easy)).unwrap();
    by_start.request(0, SeatRequest::Start).unwrap();
    by_rematch.request(0, SeatRequest::Resign).unwrap();
    by_rematch.wait(MINUTE);
    by_rematch.request(0, SeatRequest::StandIn { seat: 1, level: Level::Easy }).unwrap();
    by_rematch.request(0, SeatRequest::Rematch).unwrap();
    [by_join, by_bot, by_start, by_rematch]
}

#[test]
fn no_clock_runs_until_everyone_has_seen_the_game() {
    for mut table in games_that_one_never_saw() {
        let is_time_out = |event: &Event| matches!(event, Event::TimedOut { .. });
        assert!(!table.wait(10 * MINUTE).iter().any(is_time_out));
        let view = table.view();
        assert!(view.phase == Phase::Playing && view.seat(1).unwrap().unseen && view.time_left_ms.is_none());
        assert!(table.stored_view().seat(1).unwrap().unseen);

        table.join(1).unwrap();
        assert_eq!(table.views[&0].time_left_ms, Some(5000));
        assert!(!table.views[&0].seat(1).unwrap().unseen);
        assert!(table.wait(Duration::from_secs(5)).iter().any(is_time_out));
    }
}

#[test]
fn a_game_that_ends_before_someone_has_seen_it_is_called_off() {
    let endings: [fn(&mut TestRoom); 4] = [
        |table| drop(table.request(0, SeatRequest::Remove(1)).unwrap()),
        |table| drop(table.request(0, SeatRequest::Resign).unwrap()),
        |table| drop(table.command(0, Command::Leave).unwrap()),
        |table| {
            table.request(0, SeatRequest::StandIn { seat: 1, level: Level::Easy }).unwrap();
            table.play_out(&mut Rng::with_seed(0));
        },
    ];
    for end in endings {
        let [_, _, mut table, _] = games_that_one_never_saw();
        table.wait(MINUTE);
        end(&mut table);
        let view = table.view();
        assert_eq!((view.reason, view.winners.clone()), (Some(EndReason::CalledOff), Some(vec![])));
        assert!(view.seated().all(|(_, seat)| seat.wins == 0) && credited(&table).is_empty());
        assert_eq!(table.stored_view().reason, view.reason);
        verify(&publish(table.finished()).unwrap()).unwrap();
    }
}

#[test]
fn a_game_counts_for_the_others_once_someone_who_never_saw_it_is_out() {
    let [mut table, ..] = games_that_one_never_saw();
    table.wait(MINUTE);
    table.request(0, SeatRequest::Remove(1)).unwrap();
    table.request(2, SeatRequest::Resign).unwrap();
    assert_eq!(table.view().winners, Some(vec![0]));
    assert_eq!(credited(&table), [PlayerId(0), PlayerId(2)]);
    assert_eq!(credits(&table.finished().game.record)[0].head_to_heads.len(), 1);
}

#[test]
fn a_record_cannot_call_off_a_game_in_which_everyone_moved() {
    let mut table = seated(2, 2);
    table.flip([0, 1, 0]);
    table.request(0, SeatRequest::Resign).unwrap();
    let mut record = publish(table.finished()).unwrap();
    assert!(record.steps.iter().any(|step| matches!(step.events[0], Event::Flipped { seat: 1, .. })));
    record.winners.clear();
    for event in &mut record.steps.last_mut().unwrap().events {
        if let Event::Finished { winners, reason, .. } = event {
            (*winners, *reason) = (Vec::new(), EndReason::CalledOff);
        }
    }
    assert!(verify(&record).unwrap_err().to_string().contains("The result is wrong"));
}

#[test]
fn a_connection_that_was_dead_before_the_game_began_never_saw_it() {
    for (silent_for, unseen) in [(44, true), (9, false)] {
        let mut table = seated(2, 2);
        table.wait(Duration::from_secs(10));
        table.command(1, Command::TimedOut { silent_for: Duration::from_secs(silent_for) }).unwrap();
        assert_eq!(table.views[&0].seat(1).map(|seat| (seat.online, seat.unseen)), Some((false, unseen)));
    }
}

#[test]
fn an_offer_lapses_when_its_maker_goes_offline_or_the_server_restarts() {
    let mut table = seated(2, 2);
    table.request(0, SeatRequest::Resign).unwrap();
    table.request(1, SeatRequest::Rematch).unwrap();
    assert!(!table.stored_view().seat(1).unwrap().rematch);
    table.command(7, Command::Join(TestRoom::player(1).into())).unwrap();
    assert!(table.views[&0].seat(1).unwrap().rematch, "another window is not going offline");

    table.command(7, Command::Disconnect).unwrap();
    assert!(!table.views[&0].seat(1).unwrap().rematch);
    table.request(0, SeatRequest::Rematch).unwrap();
    table.join(1).unwrap();
    assert_eq!(table.view().phase, Phase::Finished);
    table.request(1, SeatRequest::Rematch).unwrap();
    assert_eq!(table.view().round, 2);
}

#[test]
fn a_result_says_how_each_player_went_out_whoever_has_left_since() {
    let mut table = seated(4, 4);
    table.command(3, Command::Disconnect).unwrap();
    table.command(2, Command::Leave).unwrap();
    while !table.view().seat(3).unwrap().resigned {
        table.wait(Duration::from_secs(5));
        // Player 1 keeps playing, and never finds a pair.
        if table.view().turn == Some(1) {
            table.flip([0, 1]);
        }
    }
    let mut lineup = table.view().lineup;
    let exits: Vec<_> = lineup.iter().map(|player| (player.exit(), player.winner)).collect();
    let timed_out = (Some(Exit::TimedOut), false);
    assert_eq!(exits, [timed_out, (None, true), (Some(Exit::Resigned), false), timed_out]);
    table.command(1, Command::Leave).unwrap();
    table.join(5).unwrap();
    lineup[1].left = true;
    assert_eq!((table.views[&5].you, &table.views[&5].lineup), (Some(1), &lineup));
    lineup.iter_mut().for_each(|player| player.left = false);
    let finished = table.finished();
    assert_eq!(finished.result.lineup(&finished.game.record.players), lineup);
}

#[test]
fn a_best_is_earned_by_finishing_with_points() {
    let game = json!({"mode": "2048", "size": 3});
    let mut table = TestRoom::of(game, 1, 1, 0);
    table.request(0, SeatRequest::Resign).unwrap();
    assert!(credits(&table.finished().game.record)[0].best.is_none());
    table.request(0, SeatRequest::Rematch).unwrap();
    table.play_out(&mut Rng::with_seed(0));
    let mut record = table.finished().game.record;
    assert!(credits(&record)[0].best.is_some());
    record.result.as_mut().unwrap().scores = vec![Some(0)];
    assert!(credits(&record)[0].best.is_none());
}

#[test]
fn games_between_strangers_have_a_clock_and_those_between_friends_need_none() {
    let no_clock = || settings(json!({"mode": "memory"}));
    let table = TestRoom::full(no_clock(), 2, FixedEntropy::seed_for(0));
    assert_eq!(table.view().time_left_ms, None);

    let mut matched = Room::new(RoomCode::default(), no_clock(), 2);
    let pair = [0, 1].map(|number| (ConnectionId(number as u64), TestRoom::player(number)));
    matched.create(pair.into(), table.context()).unwrap();
    assert_eq!(matched.view(table.now).time_left_ms, Some(30_000));

    let mut listed = TestRoom::empty(no_clock(), 3, FixedEntropy::seed_for(0)).with_players(1);
    listed.request(0, SeatRequest::Options(RoomOptions { listed: true, ..RoomOptions::default() })).unwrap();
    listed.join(1).unwrap();
    listed.request(0, SeatRequest::Options(RoomOptions::default())).unwrap();
    listed.request(0, SeatRequest::Start).unwrap();
    assert_eq!(listed.views[&1].game.turn_seconds, Some(30));
}

#[test]
fn a_game_ends_by_its_scores_at_the_most_actions() {
    let game = json!({"mode": "memory", "pairs": 3, "reveal_ms": 0, "again_on_match": false});
    let mut table = TestRoom::full(settings(game), 2, FixedEntropy::dealing(&[0, 0, 1, 2, 1, 2]).seed());
    for cell in [0, 1].into_iter().chain([2, 3].into_iter().cycle()) {
        table.sent.clear();
        if table.play(Action::Flip(cell)).is_err() {
            break;
        }
    }
    assert_eq!((table.view().reason, table.view().winners), (Some(EndReason::TooLong), Some(vec![0])));
    assert_eq!(table.finished().game.actions.len(), 200_002);
    assert_eq!(table.stored_view().lineup, table.view().lineup);
}
