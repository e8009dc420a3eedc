//! Every ending, as each of its readers is told it.

use flipshift_protocol::{Seat, Snapshot};
use serde_json::{Value, from_value, json};

use super::{Mood, Outcome};

const NAMES: [&str; 3] = ["Ada", "Bo", "Cy"];

/// Each player is a score, and the names of the flags that are set.
fn lineup(players: &[(u64, &str)]) -> Vec<Value> {
    let player = |(seat, (score, flags)): (usize, &(u64, &str))| {
        let mut player = json!({"seat": seat, "name": NAMES[seat], "score": score});
        flags.split_whitespace().for_each(|flag| player[flag] = json!(true));
        player
    };
    players.iter().enumerate().map(player).collect()
}

/// Every seat is empty, so that nothing can be told from who is in the room.
fn room(mode: &str, reason: &str, players: &[(u64, &str)]) -> Snapshot {
    let view = json!({
        "room": "K7QF2M", "seq": 0, "phase": "finished", "host": 0, "game": {"mode": mode}, "ply": 0,
        "seats": [null, null, null], "winners": [], "turns": 2, "duration_ms": 65_000, "reason": reason,
        "lineup": lineup(players),
    });
    from_value(view).unwrap()
}

fn result(view: &Snapshot, seat: Option<usize>) -> String {
    let outcome = Outcome::of_room(view, seat);
    format!("{} | {}", outcome.verdict(), outcome.summary(Some(100)))
}

fn headline(mode: &str, reason: &str, players: &[(u64, &str)], you: usize) -> String {
    let (id, lineup) = ("8f14e45fceea167a5a36dedd4bea2543", lineup(players));
    let winners: Vec<_> = lineup.iter().filter(|it| it["winner"] == true).map(|it| &it["seat"]).collect();
    let game = json!({"id": id, "game": {"mode": mode}, "ended_at": 0, "players": lineup, "you": you,
        "winners": winners, "turns": 2, "duration_ms": 0});
    let ending = json!({"id": id, "reason": reason, "lineup": lineup});
    Outcome::of_history(&from_value(game).unwrap(), &from_value(ending).unwrap()).headline()
}

#[test]
fn each_screen_has_the_ending_of_those_who_sit_at_it() {
    let mood = |view: &Snapshot, local: &[usize], best| {
        Outcome::of_room(view, local.first().copied()).mood(local, best)
    };
    let won = room("memory", "cleared", &[(3, "winner"), (1, ""), (0, "")]);
    let screens: [&[usize]; 5] = [&[0], &[1], &[], &[1, 0], &[1, 2]];
    let moods = screens.map(|local| mood(&won, local, None));
    assert_eq!(moods, [Mood::Win, Mood::Loss, Mood::Win, Mood::Win, Mood::Loss]);

    let mut tied = room("memory", "cleared", &[(2, "winner"), (2, "winner"), (0, "")]);
    assert_eq!([mood(&tied, &[1], None), mood(&tied, &[2], None)], [Mood::Tie, Mood::Loss]);
    tied.game = from_value(json!({"mode": "memory", "together": true})).unwrap();
    assert_eq!(mood(&tied, &[1], None), Mood::Team);

    let alone = room("2048", "locked", &[(100, "winner")]);
    assert_eq!([100, 101].map(|best| mood(&alone, &[0], Some(best))), [Mood::Win, Mood::Quiet]);
    assert_eq!(mood(&room("memory", "resigned", &[(1, "resigned")]), &[0], None), Mood::Quiet);
}

#[test]
fn the_winner_the_loser_and_a_spectator_each_read_who_went_out_and_how() {
    for (flags, of_you, of_ada) in [
        ("resigned", "You resigned", "Ada resigned"),
        ("resigned timed_out", "You ran out of time", "Ada ran out of time"),
        ("resigned removed", "You were removed", "Ada was removed"),
    ] {
        let players = [(2, flags), (0, "winner")];
        let view = room("memory", "resigned", &players);
        assert_eq!(result(&view, Some(0)), format!("Bo wins! | {of_you}. 2 turns in 1:05."));
        assert_eq!(result(&view, Some(1)), format!("You win! | {of_ada}. 2 turns in 1:05."));
        assert_eq!(result(&view, None), format!("Bo wins! | {of_ada}. 2 turns in 1:05."));
        assert_eq!(headline("memory", "resigned", &players, 0), format!("{of_you} against Bo"));
        assert_eq!(headline("memory", "resigned", &players, 1), format!("Won: {of_ada}"));
    }
}

#[test]
fn a_tie_stays_a_tie_and_a_newcomer_in_the_winners_seat_has_won_nothing() {
    let tie = room("memory", "cleared", &[(1, "winner"), (1, "winner left")]);
    assert_eq!(result(&tie, Some(0)), "It's a tie! | 2 turns in 1:05.");
    let won = room("memory", "cleared", &[(2, "winner left"), (0, "")]);
    assert_eq!(result(&won, Some(0)), "Ada wins! | 2 turns in 1:05.");
    let shared = room("memory", "cleared", &[(1, "winner"), (1, "winner"), (0, "")]);
    assert_eq!(result(&shared, Some(1)), "It's a tie! | You and Ada share the win. 2 turns in 1:05.");
    assert_eq!(result(&shared, Some(2)), "It's a tie! | Ada and Bo share the win. 2 turns in 1:05.");
}

#[test]
fn a_game_that_is_called_off_or_too_long_says_so() {
    let off = room("memory", "called_off", &[(0, ""), (0, "resigned removed")]);
    let off = result(&off, Some(0));
    assert_eq!(off, "Game called off | One of its players never saw it, so it does not count.");
    let long = result(&room("2048", "too_long", &[(8, "winner"), (4, "")]), Some(1));
    let detail = "The game reached its greatest length, so the score decides.";
    assert_eq!(long, format!("Ada wins! | {detail} 2 moves in 1:05."));
}

#[test]
fn a_best_is_earned_by_playing_to_the_end() {
    for (reason, player, words) in [
        ("resigned", (0, "resigned"), "Given up | 0 points in 2 moves."),
        ("resigned", (400, "resigned"), "Given up | 400 points in 2 moves."),
        ("resigned", (4, "resigned timed_out"), "Out of time | 4 points in 2 moves."),
        ("locked", (0, "winner"), "No more moves | 0 points in 2 moves."),
        ("locked", (40, "winner"), "No more moves | 40 points in 2 moves. Your best is 100."),
        ("locked", (400, "winner"), "No more moves | 400 points in 2 moves. Your best yet!"),
    ] {
        assert_eq!(result(&room("2048", reason, &[player]), Some(0)), words);
    }
    assert_eq!(Outcome::of_room(&room("2048", "locked", &[(400, "winner")]), None).earned_alone(), None);
}

#[test]
fn history_tells_a_game_given_up_from_one_finished() {
    assert_eq!(headline("memory", "resigned", &[(0, "resigned")], 0), "Given up after 2 turns");
    assert_eq!(headline("2048", "resigned", &[(8, "resigned")], 0), "Given up after 8 points");
    assert_eq!(headline("memory", "cleared", &[(2, "winner")], 0), "2 turns alone");
    assert_eq!(headline("memory", "cleared", &[(1, ""), (3, "winner")], 0), "Lost 1–3 against Bo");
    assert_eq!(headline("memory", "cleared", &[(2, ""), (0, "winner")], 0), "Lost against Bo");
}

#[test]
fn a_team_is_measured_against_par_or_its_best_and_nobody_loses() {
    let mut view = room("memory", "cleared", &[(2, "winner"), (0, "winner")]);
    // `best` is what the device knows from other rooms.
    for (duplicate, to_beat, best, goal) in [
        (true, Some(3), None, " That is 1 under par."),
        (false, None, None, ""),
        (false, Some(3), None, " Your best yet!"),
        (false, None, Some(3), " Your best yet!"),
        (false, Some(2), None, " Your best is 2 turns."),
        (false, Some(3), Some(1), " Your best is 1 turn."),
    ] {
        let cards = view.game.rules.cards_mut().unwrap();
        (cards.together, cards.duplicate, view.to_beat) = (true, duplicate, to_beat);
        let outcome = Outcome::of_room(&view, Some(1));
        assert_eq!(outcome.verdict(), "You did it together!");
        assert_eq!(outcome.summary(best), format!("2 turns in 1:05.{goal}"));
    }
}

#[test]
fn a_team_game_that_was_given_up_says_so() {
    for (reason, players, words) in [
        ("resigned", [(0, "resigned"), (0, "resigned")], "Given up, in a team with Bo"),
        ("cleared", [(0, "resigned"), (2, "winner")], "Given up, in a team with Bo"),
        ("cleared", [(1, "winner"), (1, "winner")], "2 turns together with Bo"),
    ] {
        let mut view = room("memory", reason, &players);
        view.game.rules.cards_mut().unwrap().together = true;
        assert_eq!(Outcome::of_room(&view, Some(0)).headline(), words);
    }
}

#[test]
fn a_tie_is_not_called_a_win() {
    let series = |wins, ties| {
        let mut seat = Seat::new("Ada".into());
        (seat.wins, seat.ties) = (wins, ties);
        super::series(&seat)
    };
    assert_eq!(series(4, 4).unwrap(), "4 ties");
    assert_eq!(series(3, 1).unwrap(), "2 wins · 1 tie");
    assert_eq!(series(0, 0), None);
}

#[test]
fn a_match_is_told_after_each_game_and_has_a_winner_only_at_its_end() {
    let told = |wins: [u8; 2], bo: &str, reader| {
        let mut view = room("memory", "cleared", &[(2, "winner"), (0, bo)]);
        let seat = |seat: usize| Some(Seat { match_wins: wins[seat], ..Seat::new(NAMES[seat].into()) });
        (view.game.first_to, view.seats) = (Some(2), vec![seat(0), seat(1).filter(|_| bo != "left")]);
        Outcome::of_room(&view, reader).spoken()
    };
    assert_eq!(told([1, 0], "", Some(0)), "You win! You lead the match 1–0.");
    assert_eq!(told([1, 0], "", Some(1)), "Ada wins! Ada leads the match 1–0.");
    assert_eq!(told([1, 1], "", None), "Ada wins! The match is level at 1–1.");
    assert_eq!(told([0, 0], "winner", None), "It's a tie! The first to win 2 games takes the match.");
    assert_eq!(told([2, 1], "", Some(0)), "You win the match! The match ended 2–1.");
    assert_eq!(told([2, 1], "left", None), "Ada wins the match!");
    assert_eq!(told([0, 0], "left", Some(0)), "You win!");
}
