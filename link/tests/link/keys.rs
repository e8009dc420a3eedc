//! Keys that are sent ahead, on a board with one tile in its top row.

use flipshift_link::Play;
use flipshift_protocol::Direction::{self, Down, Left, Right, Up};

use crate::*;

fn snapshot(ply: u64, tile_on_the_right: bool) -> String {
    let row = if tile_on_the_right { r#"null,{"points":8}"# } else { r#"{"points":8},null"# };
    format!(
        r#"{{"type":"snapshot","room":"K7QF2M","seq":0,"phase":"playing","you":0,"host":0,"game":{{"mode":"2048"}},
        "seats":[{{"name":"Ada","online":true,"score":0}}],"turn":0,"expects":"shift","ply":{ply},
        "board":{{"cols":2,"rows":2,"cells":[{row},null,null]}}}}"#
    )
}

/// The values of each message that was sent, such as "key right 5".
fn sent(link: &mut Link) -> Vec<String> {
    let values = |json: &String| json.split([':', ',']).skip(1).step_by(2).collect::<Vec<_>>().join(" ");
    crate::sent(link).iter().map(|json| values(json).replace(['"', '}'], "")).collect()
}

fn pressing(keys: &[Direction]) -> Link {
    let mut link = greet(connecting(Goal::Join(room()), None, 1));
    link.received(&snapshot(5, false), START);
    keys.iter().for_each(|&dir| _ = link.press(dir, START));
    link
}

/// Presses `keys`, loses the socket, and returns to the seat with this snapshot.
fn reconnected(keys: &[Direction], snapshot: &str) -> Link {
    let mut link = pressing(keys);
    reopen(&mut link);
    outputs(&mut link);
    link.received(snapshot, START);
    link
}

#[test]
fn keys_go_at_once_and_those_that_turn_out_to_move_nothing_are_not_waited_for() {
    let mut link = pressing(&[Left, Right, Right, Up, Down, Left]);
    assert_eq!(sent(&mut link), ["key right 5", "key right", "key up", "key down", "key left"]);
    let shifted = r#"{"event":"shifted","seat":0,"dir":"right","moves":[{"from":0,"to":1}],"merges":[]}"#;
    link.received(&format!(r#"{{"type":"events","seq":1,"events":[{shifted}]}}"#), START);
    assert_eq!((link.in_flight(), link.keys_behind()), (Some(Play::Shift(Down)), vec![Left]));
    assert_eq!(sent(&mut link), [""; 0]);
}

#[test]
fn after_a_reconnect_only_keys_that_cannot_have_counted_are_sent_again() {
    let all = vec!["key right 5", "key up", "key down"];
    for (ply, again) in [(5, all), (6, vec!["key down 6"]), (7, vec![])] {
        let mut link = reconnected(&[Right, Up, Down], &snapshot(ply, ply > 5));
        assert_eq!(sent(&mut link), again);
    }
}

#[test]
fn a_refusal_ends_the_run_and_it_begins_again_with_the_keys_pressed_meanwhile() {
    for code in ["unavailable", "rate_limited", "stale"] {
        let mut link = pressing(&[Right, Down]);
        link.received(&error(code), START);
        sent(&mut link);
        assert!(link.press(Left, START));
        assert_eq!(sent(&mut link), [""; 0]);
        match code {
            "stale" => link.received(&snapshot(5, false), START),
            _ => link.tick(link.deadline().unwrap()),
        }
        assert_eq!(sent(&mut link), ["key right 5", "key down", "key left"]);
    }
}

#[test]
fn keys_that_may_have_been_lost_are_reported() {
    for (ply, is_reported) in [(7, true), (8, false)] {
        let mut link = reconnected(&[Right, Down, Left], &snapshot(ply, false));
        assert_eq!(outputs(&mut link).iter().any(|it| matches!(it, Output::Refused(_))), is_reported);
    }
}

#[test]
fn keys_do_not_pile_up_without_end() {
    assert_eq!(sent(&mut pressing(&[Right; 100])).len(), 25);
}
