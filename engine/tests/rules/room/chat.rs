//! Chat for those who come back, and the rates that count a player and a room.

use crate::prelude::*;

fn game() -> TestRoom {
    TestRoom::of(json!({"mode": "memory"}), 2, 2, 0)
}

/// The lines that come after the snapshot.
fn lines_on_arrival(table: &mut TestRoom, who: usize) -> Vec<String> {
    table.sent.clear();
    table.watch(who).unwrap();
    let last = table.sent.iter().rfind(|(to, _)| *to == who).unwrap();
    match ServerMessage::parse(&last.1).unwrap() {
        ServerMessage::RecentChat { lines } => lines.into_iter().map(|line| line.text).collect(),
        _ => Vec::new(),
    }
}

#[test]
fn the_last_lines_come_with_a_return_and_not_to_a_newcomer() {
    let mut table = game();
    table.say(1, "Back soon").unwrap();
    table.command(1, Command::Disconnect).unwrap();
    table.say(0, "Still there?").unwrap();
    assert_eq!(lines_on_arrival(&mut table, 1), ["Back soon", "Still there?"]);
    assert!(lines_on_arrival(&mut table, 5).is_empty());
    table.command(5, Command::Disconnect).unwrap();
    table.say(0, "Who was that?").unwrap();
    assert_eq!(lines_on_arrival(&mut table, 5), ["Who was that?"]);

    for chat in [false, true] {
        table.request(0, SeatRequest::Options(RoomOptions { chat, ..RoomOptions::default() })).unwrap();
    }
    assert!(lines_on_arrival(&mut table, 1).is_empty());
}

#[test]
fn only_so_many_lines_and_bytes_are_kept() {
    for (line, kept) in [("Hi".to_owned(), 50), ("👨‍👩‍👧".repeat(100), 9)] {
        let mut table = game();
        for _ in 0..60 {
            table.say(0, &line).unwrap();
            table.wait(Duration::from_secs(2));
        }
        assert_eq!(lines_on_arrival(&mut table, 1).len(), kept);
    }
}

#[test]
fn more_sockets_and_new_ones_buy_no_more_chat() {
    let mut table = game();
    let mut said = 0;
    for socket in 10..16 {
        let request = JoinRequest { to_watch: true, ..TestRoom::player(5).into() };
        table.command(socket, Command::Join(request)).unwrap();
        said += (0..5).filter(|_| table.say(socket, "Hello").is_ok()).count();
        table.command(socket, Command::Leave).unwrap();
    }
    assert_eq!(said, 5);
}

#[test]
fn spectators_share_a_rate_that_leaves_the_players_their_own() {
    let mut table = game();
    let mut said = 0;
    for spectator in 10..60 {
        table.watch(spectator).unwrap();
        said += (0..5).filter(|_| table.say(spectator, "Hello").is_ok()).count();
    }
    assert_eq!(said, 40);
    table.say(0, "Quiet, please").unwrap();
}

#[test]
fn coming_and_going_in_a_loop_is_slowed_and_keeps_no_player_out() {
    let mut table = game();
    let visit = |table: &mut TestRoom, who| table.watch(who).and_then(|_| table.command(who, Command::Leave));
    let refused = (0..).find_map(|visits| visit(&mut table, 5).err().map(|code| (visits, code)));
    assert_eq!(refused, Some((61, ErrorCode::RateLimited)));
    // Three have come already.
    assert_eq!((10..400).filter(|&who| visit(&mut table, who).is_ok()).count() + 3, 200);
    table.join(1).unwrap();
    table.wait(Duration::from_secs(1));
    visit(&mut table, 5).unwrap();

    let options = || SeatRequest::Options(RoomOptions::default());
    assert_eq!((0..100).filter(|_| table.request(0, options()).is_ok()).count(), 60);
}
