//! Keys that are sent ahead, on a board with one tile in its top row.

use std::time::Duration;

use flipshift_link::{Goal, Link, LinkTiming, Output, Play};
use flipshift_protocol::Direction::{self, Down, Left, Right, Up};

const NOW: Duration = Duration::ZERO;

fn snapshot(ply: u64, tile_on_the_right: bool) -> String {
    let row = if tile_on_the_right { r#"null,{"points":8}"# } else { r#"{"points":8},null"# };
    format!(
        r#"{{"type":"snapshot","room":"K7QF2M","seq":0,"phase":"playing","you":0,"host":0,"game":{{"mode":"2048"}},
        "seats":[{{"name":"Ada","online":true,"score":0}}],"turn":0,"expects":"shift","ply":{ply},
        "board":{{"cols":2,"rows":2,"cells":[{row},null,null]}}}}"#
    )
}

fn greet(link: &mut Link, snapshot: &str) {
    link.opened(NOW);
    link.received(r#"{"type":"welcome","protocol":1,"token":"t","name":"Ada","gestures":true}"#, NOW);
    sent(link);
    link.received(snapshot, NOW);
}

/// Without their quotes and braces.
fn sent(link: &mut Link) -> Vec<String> {
    let text = |output| if let Output::Send(message) = output { Some(message.to_json()) } else { None };
    let short = |json: String| json.split([':', ',']).skip(1).step_by(2).collect::<Vec<_>>().join(" ");
    std::iter::from_fn(|| link.next_output())
        .filter_map(text)
        .map(|it| short(it).replace(['"', '}'], ""))
        .collect()
}

fn pressing(keys: &[Direction]) -> Link {
    let mut link =
        Link::new("Ada".into(), None, Goal::Join("K7QF2M".parse().unwrap()), LinkTiming::default(), 1, NOW);
    greet(&mut link, &snapshot(5, false));
    keys.iter().for_each(|&dir| _ = link.press(dir, NOW));
    link
}

#[test]
fn keys_go_at_once_and_those_that_turn_out_to_move_nothing_are_not_waited_for() {
    let mut link = pressing(&[Left, Right, Right, Up, Down, Left]);
    assert_eq!(sent(&mut link), ["key right 5", "key right", "key up", "key down", "key left"]);
    let shifted = r#"{"event":"shifted","seat":0,"dir":"right","moves":[{"from":0,"to":1}],"merges":[]}"#;
    link.received(&format!(r#"{{"type":"events","seq":1,"events":[{shifted}]}}"#), NOW);
    assert_eq!((link.in_flight(), link.keys_behind()), (Some(Play::Shift(Down)), vec![Left]));
    assert_eq!(sent(&mut link), [""; 0]);
}

#[test]
fn after_a_reconnect_only_keys_that_cannot_have_counted_are_sent_again() {
    let all = vec!["key right 5", "key up", "key down"];
    for (ply, again) in [(5, all), (6, vec!["key down 6"]), (7, vec![])] {
        let mut link = pressing(&[Right, Up, Down]);
        link.closed("reset", NOW);
        link.tick(link.deadline().unwrap());
        greet(&mut link, &snapshot(ply, ply > 5));
        assert_eq!(sent(&mut link), again);
    }
}

#[test]
fn a_refusal_ends_the_run_and_it_begins_again_with_the_keys_pressed_meanwhile() {
    for code in ["unavailable", "rate_limited", "stale"] {
        let mut link = pressing(&[Right, Down]);
        link.received(&format!(r#"{{"type":"error","code":"{code}","message":"No."}}"#), NOW);
        sent(&mut link);
        assert!(link.press(Left, NOW));
        assert_eq!(sent(&mut link), [""; 0]);
        match code {
            "stale" => link.received(&snapshot(5, false), NOW),
            _ => link.tick(link.deadline().unwrap()),
        }
        assert_eq!(sent(&mut link), ["key right 5", "key down", "key left"]);
    }
}

#[test]
fn keys_that_may_have_been_lost_are_reported() {
    for (ply, is_reported) in [(7, true), (8, false)] {
        let mut link = pressing(&[Right, Down, Left]);
        link.closed("reset", NOW);
        link.tick(link.deadline().unwrap());
        greet(&mut link, &snapshot(ply, false));
        assert_eq!(
            std::iter::from_fn(|| link.next_output()).any(|it| matches!(it, Output::Refused(_))),
            is_reported
        );
    }
}

#[test]
fn keys_do_not_pile_up_without_end() {
    assert_eq!(sent(&mut pressing(&[Right; 100])).len(), 25);
}
