//! Random commands, legal and not, from more players than there are seats.

use crate::prelude::*;

const ROOMS: u64 = 150;
const COMMANDS: usize = 400;
const PLAYERS: usize = 6;

/// Calls `check` with the table, the view before each command, and the command's answer.
fn after_every_command(mut check: impl FnMut(&mut TestRoom, Snapshot, Answer)) {
    for seed in 0..ROOMS {
        println!("seed {seed}");
        let mut rng = Rng::with_seed(seed);
        let seats = rng.usize(1..=4);
        let settings = random_settings(&mut rng, seats);
        let mut table = TestRoom::empty(settings, seats, FixedEntropy::seed_for(seed)).with_players(1);
        for _ in 0..COMMANDS {
            let before = table.view();
            let answer = random_command(&mut table, &mut rng);
            check(&mut table, before, answer);
        }
    }
}

fn random_command(table: &mut TestRoom, rng: &mut Rng) -> Answer {
    let (who, seat) = (rng.usize(..PLAYERS), rng.usize(..5));
    let ply = rng.choice([None, Some(table.view().ply), Some(3)]).flatten();
    let level = rng.choice([Level::Easy, Level::Medium, Level::Hard]).unwrap();
    let request = match rng.u8(..112) {
        0..8 if table.view().winners.is_some() => SeatRequest::Rematch,
        0..45 => return table.play_on(rng),
        45..55 => return table.join(who),
        55..58 => return table.command(who, Command::Disconnect),
        58 => return table.command(who, Command::Leave),
        59..64 => return table.claim(who, seat),
        64..67 => return Ok(table.wait(Duration::from_millis(rng.choice([300, 6000, 61_000]).unwrap()))),
        67..73 => SeatRequest::Move { action: Action::Flip(rng.usize(..14)), ply },
        73..78 => SeatRequest::Move { action: Action::Shift(rng.choice(Direction::ALL).unwrap()), ply },
        78 => SeatRequest::Move { action: Action::Undo, ply },
        79..86 => SeatRequest::Rematch,
        86..90 => SeatRequest::AnswerClaim { seat, accept: rng.bool() },
        90..93 => SeatRequest::Start,
        93..95 => SeatRequest::Remove(seat),
        95..98 => SeatRequest::Configure(Setup::new(&random_settings(rng, seat), rng.usize(..6))),
        98 => return table.command(who, Command::Sync),
        99 => SeatRequest::Resign,
        100..103 => return table.watch(who),
        103..105 => SeatRequest::AddBot(level),
        105..107 => {
            SeatRequest::Options(RoomOptions { chat: rng.bool(), watching: rng.bool(), listed: rng.bool() })
        }
        _ => SeatRequest::StandIn { seat, level },
    };
    table.request(who, request)
}

fn timeless(mut view: Snapshot) -> Snapshot {
    (view.time_left_ms, view.you) = (None, None);
    view
}

#[test]
fn cards_are_conserved() {
    let mut pairs_won = 0;
    after_every_command(|table, before, answer| {
        let view = table.view();
        let (Rules::Memory(rules) | Rules::Shift(rules), Some(board)) = (&view.game.rules, &view.board)
        else {
            return;
        };
        let matches = answer.iter().flatten().filter(|event| matches!(event, Event::Matched { .. })).count();
        let cards_before = match before.board {
            Some(board) if before.round == view.round => board.pieces().count(),
            _ => 2 * usize::from(rules.pairs),
        };
        assert_eq!(board.pieces().count() + 2 * matches, cards_before);
        let mut won: Vec<u8> = view.seated().flat_map(|(_, seat)| seat.won.clone()).collect();
        for (index, seat) in view.seated() {
            let given = view.game.head_start.filter(|it| it.seat == index).map_or(0, |it| it.score);
            assert!([0, given].contains(&(seat.score - seat.won.len() as u64)));
        }
        won.sort_unstable();
        assert!(won.is_sorted_by(|a, b| a < b), "a pair was won twice");
        pairs_won += matches;
    });
    assert!(pairs_won > 500, "only {pairs_won} pairs were won");
}

#[test]
fn a_refusal_changes_nothing() {
    let mut codes = std::collections::HashSet::new();
    after_every_command(|table, before, answer| {
        let Err(code) = answer else { return };
        codes.insert(code);
        // A stranger's going flushes out anything that the refusal left half done.
        let sent = table.sent.len();
        table.command(PLAYERS, Command::Disconnect).unwrap();
        assert_eq!((table.view(), table.sent.len()), (before, sent));
    });
    assert_eq!(codes.len(), 10, "the commands met only {codes:?}");
}

#[test]
fn a_snapshot_and_its_events_give_the_later_snapshot() {
    after_every_command(|table, _, _| {
        let truth = timeless(table.view());
        let players = truth.seated().filter(|(_, seat)| seat.online && seat.bot.is_none()).count();
        assert_eq!(table.views.len(), players + truth.watchers);
        for view in table.views.values() {
            assert_eq!(timeless(view.clone()), truth);
        }
    });
}

#[test]
fn a_room_wakes_from_its_record_as_it_was() {
    after_every_command(|table, _, answer| {
        if answer.is_ok() {
            let woken = table.woken(table.room.presence()).view(table.now);
            let mut expected = timeless(table.view());
            expected.seq += 1;
            assert_eq!(timeless(woken), expected);
        }
    });
}

#[test]
fn a_bot_is_never_host_never_alone_and_never_plays_for_someone_present() {
    let mut stand_ins = 0;
    after_every_command(|table, _, _| {
        let view = table.view();
        assert!(view.seated().next().is_none() || view.seat(view.host).unwrap().bot.is_none());
        assert!(view.seated().all(|(_, seat)| !seat.online || seat.stand_in.is_none()));
        stand_ins += view.seated().filter(|(_, seat)| seat.stand_in.is_some()).count();
    });
    assert!(stand_ins > 100, "a bot stood in at only {stand_ins} moments");
}
