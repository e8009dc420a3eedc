//! Names, claims, removal and coming back.

use crate::prelude::*;

fn room(players: usize, seats: usize) -> TestRoom {
    TestRoom::of(json!({"mode": "memory"}), players, seats, 0)
}

fn called(who: usize, name: &str) -> Player {
    Player { name: name.into(), ..TestRoom::player(who) }
}

fn join_as(table: &mut TestRoom, who: usize, name: &str) -> String {
    table.command(who, Command::Join(called(who, name).into())).unwrap();
    let view = &table.views[&who];
    view.seat(view.you.unwrap()).unwrap().name.clone()
}

const AGREE: SeatRequest = SeatRequest::AnswerClaim { seat: 1, accept: true };

#[test]
fn a_name_that_looks_or_sounds_like_another_gets_a_number() {
    for (first, second) in [
        ("Ada", "Ada"),
        ("Ada", "aDA"),
        ("Ada Lo", "Ada\u{3000} Lo"),
        ("Ada Lo", "AdaLo"),
        ("Zo\u{EB}", "Zoe\u{308}"),
        ("Zo\u{EB}", "Zoe\u{200B}\u{308}"),
        ("Ada", "A\u{2065}da\u{3164}"),
        ("Ada", "\u{FF21}\u{FF44}\u{FF41}"),
        ("Stra\u{DF}e", "STRASSE"),
        ("\u{2764}", "\u{2764}\u{FE0F}"),
    ] {
        let mut table = room(0, 3);
        assert_eq!(join_as(&mut table, 0, first), first);
        assert_eq!(join_as(&mut table, 1, second), format!("{second} 2"));
        assert_eq!(join_as(&mut table, 2, first), format!("{first} 3"));
    }
    let mut table = room(0, 3);
    assert_eq!(["Zoe", "Zoë"].map(|name| join_as(&mut table, name.len(), name)), ["Zoe", "Zoë"]);
}

#[test]
fn a_name_of_full_length_makes_room_for_its_number() {
    let (mut table, long) = (room(0, 3), "e\u{301}".repeat(Name::MAX_CHARACTERS));
    join_as(&mut table, 0, &long);
    assert_eq!(join_as(&mut table, 1, &long), format!("{} 2", "e\u{301}".repeat(Name::MAX_CHARACTERS - 2)));
}

#[test]
fn an_altered_name_stays_through_returns_until_its_owner_picks_another() {
    let mut table = room(0, 4);
    join_as(&mut table, 0, "Ada");
    join_as(&mut table, 1, "Ada");
    assert_eq!(join_as(&mut table, 0, "Ada"), "Ada");
    table.command(0, Command::Leave).unwrap();
    assert_eq!(join_as(&mut table, 1, "Ada"), "Ada 2");
    assert_eq!(join_as(&mut table, 1, "Bo"), "Bo");
    join_as(&mut table, 2, "Cy");
    assert_eq!(join_as(&mut table, 1, "cy"), "cy 2");
}

#[test]
fn bots_and_spectators_are_told_apart_too() {
    let mut table = room(0, 3);
    let bot = flipshift_engine::bots::name(1);
    join_as(&mut table, 0, bot);
    table.request(0, SeatRequest::AddBot(Level::Easy)).unwrap();
    assert_eq!(table.view().seat(1).unwrap().name, format!("{bot} 2"));
    table.command(5, Command::Join(JoinRequest { to_watch: true, ..called(5, bot).into() })).unwrap();
    table.say(5, "Hello").unwrap();
    assert!(table.sent.last().unwrap().1.contains(&format!(r#""name":"{bot} 3""#)));
}

#[test]
fn a_seat_changes_hands_only_after_fifteen_seconds_offline_and_keeps_its_name() {
    let mut table = room(2, 2);
    table.command(1, Command::Disconnect).unwrap();
    table.claim(5, 1).unwrap();
    assert_eq!(table.request(0, AGREE), Ok(vec![Event::ClaimAgreed { seat: 1 }]));
    assert_eq!(table.request(0, AGREE), Err(ErrorCode::NotAllowed));
    table.wait(Duration::from_millis(14_999));
    table.join(1).unwrap();
    assert!(table.sent.iter().any(|(to, text)| *to == 5 && text.contains("claim_refused")));

    table.command(1, Command::Disconnect).unwrap();
    table.claim(5, 1).unwrap();
    table.request(0, AGREE).unwrap();
    table.command(0, Command::Disconnect).unwrap();
    table.wait(Duration::from_millis(14_999));
    assert!(!table.views.contains_key(&5));
    table.wait(Duration::from_millis(1));
    assert_eq!(table.views[&5].you, Some(1));
    assert_eq!(join_as(&mut table, 5, "P5"), "P1");
    assert_eq!(table.join(1), Err(ErrorCode::RoomFull));
}

#[test]
fn someone_removed_stays_out_until_the_host_relents() {
    let mut table = room(3, 4);
    table.request(0, SeatRequest::Remove(1)).unwrap();
    table.command(2, Command::Disconnect).unwrap();
    assert_eq!([table.join(1), table.watch(1), table.claim(1, 2)], [const { Err(ErrorCode::Removed) }; 3]);
    assert_eq!(table.say(1, "Hello"), Err(ErrorCode::ChatRefused));
    assert_eq!(table.stored_view().barred, ["P1"]);

    table.join(2).unwrap();
    assert_eq!(table.request(2, SeatRequest::Readmit(None)), Err(ErrorCode::NotHost));
    table.request(0, SeatRequest::Remove(2)).unwrap();
    assert_eq!(table.request(0, SeatRequest::Readmit(Some("P9".into()))), Err(ErrorCode::NotAllowed));
    table.request(0, SeatRequest::Readmit(Some("P1".into()))).unwrap();
    assert_eq!(table.views[&0].barred, ["P2"]);
    table.join(1).unwrap();
    assert_eq!(table.join(2), Err(ErrorCode::Removed));
}

#[test]
fn someone_removed_stops_watching_from_another_window() {
    let mut table = room(1, 3);
    table.command(7, Command::Join(JoinRequest { to_watch: true, ..TestRoom::player(1).into() })).unwrap();
    table.join(1).unwrap();
    table.request(0, SeatRequest::Remove(1)).unwrap();
    assert!(!table.views.contains_key(&7) && table.view().watchers == 0);
}

#[test]
fn someone_who_was_only_away_from_a_game_is_welcome_at_the_next() {
    let mut table = room(2, 2);
    table.command(1, Command::Disconnect).unwrap();
    table.wait(Duration::from_secs(60));
    table.request(0, SeatRequest::Remove(1)).unwrap();
    assert!(table.view().lineup[1].removed);
    assert_eq!(table.stored_view().lineup, table.view().lineup);
    table.join(1).unwrap();
}

#[test]
fn a_series_score_waits_for_a_player_who_has_left_and_goes_to_nobody_else() {
    let mut table = room(2, 3);
    table.request(0, SeatRequest::Start).unwrap();
    table.request(0, SeatRequest::Resign).unwrap();
    [0, 1].into_iter().for_each(|who| drop(table.request(who, SeatRequest::Rematch).unwrap()));
    table.request(1, SeatRequest::Resign).unwrap();
    table.command(1, Command::Leave).unwrap();
    table.room = table.woken(table.room.presence());
    table.join(2).unwrap();
    table.join(1).unwrap();
    let wins: Vec<_> = table.view().seated().map(|(_, seat)| (seat.name.clone(), seat.wins)).collect();
    assert_eq!(wins, [("P0".into(), 1), ("P2".into(), 0), ("P1".into(), 1)]);
}

#[test]
fn a_room_is_listed_only_while_its_host_is_online() {
    let mut table = room(2, 3);
    table.request(0, SeatRequest::Options(RoomOptions { listed: true, ..RoomOptions::default() })).unwrap();
    table.command(0, Command::Disconnect).unwrap();
    assert_eq!(table.room.listing(), None);
    table.join(0).unwrap();
    assert!(table.room.listing().is_some());
}
