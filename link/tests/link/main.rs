//! A link and a device's session, stepped by hand against literal JSON.

mod connection;
mod keys;
mod pairing;
mod session;

use std::time::Duration;

use flipshift_link::{Goal, Link, LinkTiming, Output};
use flipshift_protocol::{Envelope, RoomCode, Token};

const START: Duration = Duration::ZERO;
const WELCOME: &str = r#"{"type":"welcome","protocol":1,"token":"secret","name":"Ada","gestures":true}"#;
const RETURN: &str = r#"{"type":"return","room":"K7QF2M"}"#;
const RETURN_TO_LEAVE: &str = r#"{"type":"return","room":"K7QF2M","leave":true}"#;
const WATCH: &str = r#"{"type":"join","room":"K7QF2M","watch":true}"#;
const LEAVE: &str = r#"{"type":"leave"}"#;
const LEFT: &str = r#"{"type":"left"}"#;
const PING: &str = r#"{"type":"ping"}"#;
const PONG: &str = r#"{"type":"pong"}"#;
const FLIP: &str = r#"{"type":"flip","cell":3,"ply":0}"#;

fn room() -> RoomCode {
    "K7QF2M".parse().unwrap()
}

/// Ada, Cy and Bo's game of Memory, in which Ada is to move.
fn snapshot(you: &str, ply: u64) -> String {
    let [ada, cy, bo] = ["Ada", "Cy", "Bo"].map(|it| format!(r#"{{"name":"{it}","online":true,"score":0}}"#));
    format!(
        r#"{{"type":"snapshot","room":"K7QF2M","seq":7,"phase":"playing","you":{you},"host":0,
        "game":{{"mode":"memory","pairs":2}},"seats":[{ada},{cy},{bo}],"turn":0,"expects":"flip","ply":{ply},
        "board":{{"cols":2,"rows":2,"cells":[{{}},{{}},{{}},{{}}]}}}}"#
    )
}

fn error(code: &str) -> String {
    format!(r#"{{"type":"error","code":"{code}","message":"No."}}"#)
}

/// The refusal of a numbered request.
fn refusal(code: &str, request: &Envelope) -> String {
    error(code).replace('}', &format!(r#","wish":{}}}"#, request.wish.unwrap().number))
}

/// Ada's link, whose socket is still opening.
fn connecting(goal: Goal, token: Option<&str>, seed: u64) -> Link {
    Link::new("Ada".into(), token.map(Token::new), goal, LinkTiming::default(), seed, START)
}

/// Opens the socket and welcomes the link, and drops its outputs.
fn greet(mut link: Link) -> Link {
    link.opened(START);
    link.received(WELCOME, START);
    outputs(&mut link);
    link
}

fn jump_to_deadline(link: &mut Link) -> Duration {
    let now = link.deadline().unwrap();
    link.tick(now);
    now
}

/// Loses the socket unless it is lost already, and opens the next one when it is due.
fn reopen(link: &mut Link) -> Duration {
    link.closed("reset", START);
    let now = jump_to_deadline(link);
    link.opened(now);
    now
}

fn outputs(link: &mut Link) -> Vec<Output> {
    std::iter::from_fn(|| link.next_output()).collect()
}

fn envelopes(link: &mut Link) -> Vec<Envelope> {
    let envelope = |output| if let Output::Send(envelope) = output { Some(envelope) } else { None };
    outputs(link).into_iter().filter_map(envelope).collect()
}

fn sent(link: &mut Link) -> Vec<String> {
    envelopes(link).iter().map(|it| it.message.to_json()).collect()
}
