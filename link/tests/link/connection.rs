//! One player's link: reconnecting, leaving, and making each move and request count once.

use flipshift_link::{End, Play};
use flipshift_protocol::{
    ChatMessage, ClientMessage, ConnectionMessage, ErrorCode, HistoryMessage, PeopleMessage, Persona,
    Problem, Refusal, RoomMessage, ServerMessage,
};

use crate::*;

const HELLO_AGAIN: &str = r#"{"type":"hello","protocol":1,"name":"Ada","token":"secret"}"#;
const RESIGN: &str = r#"{"type":"resign"}"#;

fn snapshot(ply: u64) -> String {
    crate::snapshot("0", ply)
}

fn not_done(link: &mut Link) -> Vec<(ClientMessage, ErrorCode)> {
    let request =
        |output| if let Output::NotDone(it) = output { Some((it.message, it.refusal.code)) } else { None };
    outputs(link).into_iter().filter_map(request).collect()
}

fn chat(text: &str) -> ClientMessage {
    ClientMessage::Chat(ChatMessage::Chat { text: text.into() })
}

fn dialling(seed: u64) -> Link {
    connecting(Goal::Join(room()), None, seed)
}

fn seated(seed: u64) -> Link {
    let mut link = greet(dialling(seed));
    link.received(&snapshot(0), START);
    outputs(&mut link);
    link
}

/// Loses the socket unless it is lost already, and returns to the seat with this snapshot.
fn reconnect(link: &mut Link, snapshot: &str) -> Duration {
    let now = reopen(link);
    assert_eq!(sent(link), [HELLO_AGAIN, RETURN]);
    link.received(snapshot, now);
    now
}

/// Loses the socket, and asks for the seat again. The answer is still to come.
fn returning(link: &mut Link) -> Duration {
    let now = reopen(link);
    assert_eq!(sent(link).last().unwrap(), RETURN);
    now
}

#[test]
fn a_first_connection_that_fails_is_reported_and_not_retried() {
    let mut link = dialling(1);
    link.closed("refused", START);
    assert_eq!(outputs(&mut link).last(), Some(&Output::Ended(End::Unreachable("refused".into()))));
    assert_eq!(link.deadline(), None);
}

#[test]
fn a_move_in_flight_is_sent_again_only_if_it_did_not_count() {
    for (ply, expected) in [(0, vec![FLIP]), (1, vec![])] {
        let mut link = seated(1);
        assert!(link.play(Play::Flip(3), START));
        assert!(!link.play(Play::Flip(2), START));
        assert_eq!(sent(&mut link), [FLIP]);
        reconnect(&mut link, &snapshot(ply));
        assert_eq!(sent(&mut link), expected);
    }
}

#[test]
fn moves_and_requests_made_while_the_link_is_down_wait_for_it() {
    let mut link = seated(1);
    link.closed("reset", START);
    link.play(Play::Flip(3), START);
    link.request(RoomMessage::Resign, START);
    link.request(RoomMessage::Resign, START);
    reconnect(&mut link, &snapshot(0));
    assert_eq!(sent(&mut link), [FLIP]);
    link.received(&snapshot(1), START);
    assert_eq!(sent(&mut link), [RESIGN, PING]);
    assert!(!link.play(Play::Flip(2), START), "a move would overtake it");
    link.received(PONG, START);
    assert!(sent(&mut link).is_empty() && link.pending_requests().next().is_none());
}

#[test]
fn an_unavailable_move_is_retried_and_an_illegal_one_is_not() {
    let mut link = seated(1);
    link.play(Play::Flip(3), START);
    link.received(&error("unavailable"), START);
    assert!(link.is_retrying_move());
    let now = jump_to_deadline(&mut link);
    assert_eq!(sent(&mut link), [FLIP, FLIP]);
    link.received(&error("illegal_move"), now);
    assert_eq!(link.in_flight(), None);
    assert!(matches!(&outputs(&mut link)[..], [Output::Refused(no)] if no.code == ErrorCode::IllegalMove));
}

#[test]
fn a_gap_or_a_misfit_fetches_one_snapshot_and_leaves_the_view_alone() {
    let flip = r#"{"event":"flipped","seat":0,"cell":3,"face":1}"#;
    let misfit = format!(r#"{flip},{{"event":"scored","seat":9,"score":1}}"#);
    for (seq, events) in [(9, flip), (8, misfit.as_str())] {
        let mut link = seated(1);
        let before = link.view().cloned();
        let message = format!(r#"{{"type":"events","seq":{seq},"events":[{events}]}}"#);
        link.received(&message, START);
        link.received(&message, START);
        assert_eq!(sent(&mut link), [r#"{"type":"sync"}"#]);
        assert_eq!(link.view(), before.as_ref());
    }
}

#[test]
fn a_silent_link_is_pinged_and_then_dropped_within_30_seconds() {
    let mut link = seated(1);
    jump_to_deadline(&mut link);
    assert_eq!(outputs(&mut link), [Output::Send(ConnectionMessage::Ping.into())]);
    assert_eq!(jump_to_deadline(&mut link), Duration::from_secs(30));
    assert_eq!(outputs(&mut link), [Output::Disconnect]);
}

#[test]
fn a_server_can_ask_for_earlier_pings_within_bounds() {
    for (asked, granted) in [(3000, 3), (0, 1), (u32::MAX, 20)] {
        let mut link = connecting(Goal::Join(room()), Some("secret"), 1);
        link.opened(START);
        link.received(&WELCOME.replace('}', &format!(r#","ping_after_ms":{asked}}}"#)), START);
        assert_eq!(link.deadline(), Some(LinkTiming::default().quiet), "it has no seat to lose yet");
        link.received(&snapshot(0), START);
        assert_eq!(link.deadline(), Some(Duration::from_secs(granted)));
    }
}

#[test]
fn retries_slow_down_to_a_ceiling_and_differ_between_clients() {
    let waits = |seed| {
        let (mut link, mut now) = (seated(seed), START);
        let mut wait = || {
            link.closed("refused", now);
            let next = jump_to_deadline(&mut link);
            next - std::mem::replace(&mut now, next)
        };
        (0..40).map(|_| wait()).collect::<Vec<_>>()
    };
    let first = waits(1);
    assert!(first[0] <= Duration::from_millis(250));
    assert!(first[5..].iter().all(|wait| (2500..=5000).contains(&wait.as_millis())));
    assert_ne!(first, waits(2));
}

#[test]
fn a_replaced_window_does_not_reconnect() {
    let mut link = seated(1);
    link.received(&error("replaced"), START);
    link.closed("closed", START);
    assert!(link.has_ended());
    assert_eq!(link.deadline(), None);
}

#[test]
fn leaving_survives_a_lost_connection() {
    let mut link = seated(1);
    link.closed("reset", START);
    link.leave(START);
    reopen(&mut link);
    assert_eq!(sent(&mut link), [HELLO_AGAIN, RETURN_TO_LEAVE]);
    link.received(LEFT, START);
    assert_eq!(outputs(&mut link).last(), Some(&Output::Ended(End::Left)));
}

#[test]
fn unknown_messages_and_events_are_skipped() {
    let mut link = seated(1);
    link.received(r#"{"type":"fireworks"}"#, START);
    link.received(r#"{"type":"events","seq":8,"events":[{"event":"sparkle","seat":4}]}"#, START);
    assert_eq!(link.view().unwrap().seq, 8);
    assert!(sent(&mut link).is_empty());
}

#[test]
fn a_spectator_comes_back_as_one() {
    let mut link = greet(connecting(Goal::Watch(room()), None, 1));
    link.received(&crate::snapshot("null", 0), START);
    reopen(&mut link);
    assert_eq!(sent(&mut link), [HELLO_AGAIN, WATCH]);
}

#[test]
fn chat_and_its_refusal_are_passed_on_and_leave_a_move_in_flight() {
    let mut link = seated(1);
    link.play(Play::Flip(3), START);
    outputs(&mut link);
    link.received(r#"{"type":"chat","seat":null,"name":"Cy","text":"Hi"}"#, START);
    link.received(&error("chat_refused"), START);
    let heard = outputs(&mut link);
    assert!(matches!(heard[..], [Output::Message(ServerMessage::Chat { .. }), Output::Refused(_)]));
    assert!(link.in_flight().is_some() && !link.is_retrying_move());
}

#[test]
fn a_quick_match_that_is_found_is_rejoined_by_its_code() {
    let mut link = greet(connecting(Goal::QuickMatch("memory".into()), None, 1));
    link.received(r#"{"type":"searching"}"#, START);
    assert_eq!(outputs(&mut link), [Output::Message(ServerMessage::Searching)]);
    link.received(&snapshot(0), START);
    reconnect(&mut link, &snapshot(0));
}

#[test]
fn leaving_cancels_a_search_or_gives_up_the_seat_that_it_found_meanwhile() {
    let mut link = greet(connecting(Goal::QuickMatch("memory".into()), None, 1));
    link.leave(START);
    assert_eq!(sent(&mut link), [r#"{"type":"cancel_match"}"#]);
    link.received(&snapshot(0), START);
    link.received(&error("not_allowed"), START);
    assert_eq!(sent(&mut link), [LEAVE]);
    link.received(LEFT, START);
    assert!(link.has_ended());
}

#[test]
fn a_link_with_no_room_asks_keeps_its_heartbeat_and_ends_at_a_refusal() {
    let goal = Goal::Ask(ClientMessage::History(HistoryMessage::History { page: 0 }));
    let page = |page| format!(r#"{{"type":"history","page":{page}}}"#);
    let mut link = connecting(goal, Some("secret"), 1);
    link.request(HistoryMessage::History { page: 1 }, START);
    link.opened(START);
    link.request(HistoryMessage::History { page: 2 }, START);
    link.received(PONG, START);
    link.received(PONG, START);
    assert_eq!(sent(&mut link)[1..], [page(0), page(1), PING.into(), page(2), PING.into()]);
    link.received(r#"{"type":"history"}"#, START);
    assert!(matches!(outputs(&mut link)[..], [Output::Message(ServerMessage::History(_))]));
    let now = jump_to_deadline(&mut link);
    assert_eq!(sent(&mut link), [PING]);
    link.received(&error("unavailable"), now);
    assert!(matches!(outputs(&mut link).last(), Some(Output::Ended(End::Refused(_)))));
}

#[test]
fn a_link_that_its_own_late_join_replaces_comes_back_once_and_only_soon_after() {
    for (later, comes_back) in [(Duration::from_secs(5), true), (Duration::from_secs(600), false)] {
        let mut link = seated(0);
        reopen(&mut link);
        // That server freezes with the join unread, and another answers the next.
        jump_to_deadline(&mut link);
        let now = reopen(&mut link);
        link.received(&snapshot(0), now);
        link.received(&error("replaced"), now + later);
        assert_eq!(link.has_ended(), !comes_back);
        if comes_back {
            let now = reopen(&mut link);
            link.received(&snapshot(0), now);
            link.received(&error("replaced"), now);
            assert!(link.has_ended());
        }
    }
}

#[test]
fn a_leave_whose_answer_is_lost_never_takes_a_seat_again() {
    let mut link = seated(1);
    link.leave(START);
    let now = reopen(&mut link);
    assert_eq!(sent(&mut link).last().unwrap(), RETURN_TO_LEAVE);
    link.received(&error("not_playing"), now);
    assert_eq!(outputs(&mut link), [Output::Disconnect, Output::Ended(End::Left)]);
}

#[test]
fn leaving_drops_what_was_still_to_be_sent() {
    let mut link = seated(1);
    let now = returning(&mut link);
    link.play(Play::Flip(3), START);
    link.request(RoomMessage::Rematch, START);
    link.leave(START);
    link.received(&snapshot(0), now);
    assert_eq!(sent(&mut link), [LEAVE]);
}

#[test]
fn leaving_before_anything_was_asked_asks_for_no_seat() {
    let mut link = dialling(1);
    link.leave(START);
    link.opened(START);
    assert!(link.has_ended() && sent(&mut link).is_empty());
}

#[test]
fn a_resignation_that_waited_names_the_game_that_it_was_for() {
    let mut link = seated(1);
    let now = returning(&mut link);
    link.request(RoomMessage::Resign, now);
    link.received(&snapshot(0).replace(r#""seq":7"#, r#""seq":7,"round":2"#), now);
    assert_eq!(envelopes(&mut link)[0].wish.unwrap().round, Some(0), "the room refuses it by this");
    assert!(link.play(Play::Flip(3), now));
}

#[test]
fn on_a_return_a_wait_ends_at_once_and_a_silent_connection_gets_three_seconds() {
    let (mut link, back) = (seated(1), Duration::from_secs(15));
    link.hurry(back);
    link.hurry(back);
    assert_eq!(sent(&mut link), [PING]);
    let now = jump_to_deadline(&mut link);
    assert_eq!((now - back, outputs(&mut link)), (Duration::from_secs(3), vec![Output::Disconnect]));

    link.hurry(now);
    assert_eq!(outputs(&mut link), [Output::Connect]);
    link.opened(now);
    link.received(&snapshot(0), now);
    link.hurry(now);
    link.received(PONG, now);
    assert_eq!(link.deadline(), Some(now + LinkTiming::default().quiet));
}

#[test]
fn a_return_does_not_cut_a_first_connection_short() {
    let mut link = dialling(1);
    let deadline = link.deadline();
    link.hurry(START);
    assert_eq!(link.deadline(), deadline);
}

#[test]
fn with_a_pulse_a_dead_server_is_found_as_soon_by_fewer_pings() {
    for (within, found_after) in [(4000, 13), (0, 12), (u32::MAX, 19)] {
        let mut link = dialling(1);
        link.opened(START);
        let pulse = format!(r#""ping_after_ms":3000,"pulse":{{"after_ms":9000,"within_ms":{within}}}"#);
        link.received(&WELCOME.replace('}', &format!(",{pulse}}}")), START);
        link.received(&snapshot(0), START);
        outputs(&mut link);
        assert_eq!(jump_to_deadline(&mut link), Duration::from_secs(9));
        assert_eq!(outputs(&mut link), [Output::Send(ConnectionMessage::Ping.into())]);
        assert_eq!(jump_to_deadline(&mut link), Duration::from_secs(found_after));
        assert_eq!(outputs(&mut link), [Output::Disconnect]);
    }
}

#[test]
fn a_new_player_asks_for_nothing_until_they_have_their_token() {
    let mut link = dialling(1);
    link.opened(START);
    assert_eq!(sent(&mut link), [r#"{"type":"hello","protocol":1,"name":"Ada"}"#]);
    link.received(WELCOME, START);
    assert!(matches!(&outputs(&mut link)[..], [Output::Welcomed(_), Output::Send(_)]));
}

#[test]
fn a_line_whose_answer_is_lost_goes_again_under_its_number_and_before_the_next() {
    let mut link = seated(1);
    ["One", "Two"].into_iter().for_each(|text| link.request(chat(text), START));
    let first = envelopes(&mut link).remove(0);
    reconnect(&mut link, &snapshot(0));
    assert_eq!(envelopes(&mut link), [first.clone(), ConnectionMessage::Ping.into()]);
    link.received(PONG, START);
    let second = envelopes(&mut link).remove(0);
    assert_eq!((second.message, second.wish.unwrap().number), (chat("Two"), first.wish.unwrap().number + 1));
}

#[test]
fn a_refused_request_is_reported_an_unavailable_one_tried_again_and_neither_touches_a_move() {
    let mut link = seated(1);
    link.play(Play::Flip(3), START);
    link.request(chat("Hi"), START);
    let request = envelopes(&mut link).remove(1);
    link.received(&refusal("unavailable", &request), START);
    link.received(PONG, START);
    let now = jump_to_deadline(&mut link);
    assert_eq!(envelopes(&mut link)[0], request);
    link.received(&refusal("rate_limited", &request), now);
    assert_eq!(not_done(&mut link), [(chat("Hi"), ErrorCode::RateLimited)]);
    assert!(link.in_flight().is_some() && !link.is_retrying_move());
}

#[test]
fn a_link_that_is_closed_sees_its_requests_through_or_reports_them() {
    for is_answered in [true, false] {
        let mut link = seated(1);
        link.request(chat("Bye"), START);
        link.close(START);
        assert!(!link.has_ended());
        if is_answered {
            link.received(PONG, START)
        } else {
            link.closed("reset", START)
        }
        assert!(link.has_ended());
        assert_eq!(not_done(&mut link).len(), usize::from(!is_answered));
    }
}

#[test]
fn a_last_line_is_said_before_leaving_and_a_new_name_keeps_the_connection() {
    let mut link = seated(1);
    link.request(ConnectionMessage::Rename(Persona::named("Zoë")), START);
    link.received(PONG, START);
    link.request(chat("Bye"), START);
    link.leave(START);
    assert!(link.is_seated());
    let (rename, bye) = (r#"{"type":"rename","name":"Zoë"}"#, r#"{"type":"chat","text":"Bye"}"#);
    assert_eq!(sent(&mut link), [rename, PING, bye, PING]);
    link.received(PONG, START);
    assert_eq!(sent(&mut link), [LEAVE]);
}

#[test]
fn an_undo_is_sent_again_only_while_the_game_has_as_many_turns() {
    let with = |turns: u64| snapshot(4).replace(r#""seq":7"#, &format!(r#""seq":7,"turns":{turns}"#));
    for (turns, expected) in [(3, vec![r#"{"type":"undo","ply":4,"turns":3}"#]), (2, vec![])] {
        let mut link = seated(1);
        link.received(&with(3), START);
        assert!(link.play(Play::Undo, START));
        sent(&mut link);
        reconnect(&mut link, &with(turns));
        assert_eq!(sent(&mut link), expected);
    }
}

#[test]
fn a_server_that_is_too_old_is_called_so_at_its_welcome_or_at_a_message_that_it_cannot_read() {
    let too_old = Refusal::from(Problem::ServerTooOld);
    let mut link = dialling(1);
    link.opened(START);
    outputs(&mut link);
    link.received(r#"{"type":"welcome","protocol":1,"token":"secret","name":"Ada"}"#, START);
    assert_eq!(outputs(&mut link), [Output::Disconnect, Output::Ended(End::Refused(too_old.clone()))]);

    let mut link = seated(1);
    link.received(&error("bad_message"), START);
    assert_eq!(outputs(&mut link), [Output::Refused(too_old)]);
    assert!(link.is_seated());
}

#[test]
fn a_refused_request_outside_a_room_leaves_the_connection_open() {
    let mut link = greet(connecting(Goal::Ask(ConnectionMessage::Ping.into()), None, 1));
    link.received(PONG, START);
    let hide = ClientMessage::from(PeopleMessage::Hide { id: "bo".into(), hidden: true });
    link.request(hide.clone(), START);
    let request = envelopes(&mut link).remove(0);
    link.received(&refusal("not_found", &request), START);
    assert_eq!((not_done(&mut link), link.has_ended()), (vec![(hide, ErrorCode::NotFound)], false));
}
