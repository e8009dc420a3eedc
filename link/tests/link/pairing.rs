//! Both sides of bringing a player to another device.

use flipshift_link::{End, PairingState, SessionEvent};
use flipshift_protocol::{PairingMessage, Problem, ServerMessage};

use crate::*;

const CODE: &str = r#"{"type":"pairing","code":"K7QF-2MA3","seconds":300}"#;
const PAIRED: &str = r#"{"type":"paired","token":"own","name":"Ada"}"#;

fn heard(json: &str) -> SessionEvent {
    SessionEvent::Message(ServerMessage::parse(json).unwrap())
}

fn after(mut state: PairingState, events: impl IntoIterator<Item = SessionEvent>) -> PairingState {
    events.into_iter().for_each(|event| state.follow(event, START));
    state
}

fn cut() -> SessionEvent {
    SessionEvent::Ended(End::Unreachable("reset".into()))
}

#[test]
fn a_code_is_shown_until_it_is_typed_or_too_old() {
    let mut showing = after(PairingState::Fetching, [heard(CODE), heard(PAIRED)]);
    let until = Duration::from_secs(300);
    assert_eq!(showing, PairingState::Showing { code: "k7qf2ma3".parse().unwrap(), until });
    let asked = after(showing.clone(), [heard(r#"{"type":"pair_request","device":"Phone"}"#)]);
    assert_eq!(asked, PairingState::Asked { device: "Phone".into() });
    showing.tick(until);
    assert_eq!(showing, PairingState::Expired);
}

#[test]
fn an_answer_has_counted_only_once_the_server_says_so() {
    let ended = |paired| heard(&format!(r#"{{"type":"pairing_ended","paired":{paired}}}"#));
    let answering = |accept| PairingState::Answering { accept };
    assert_eq!(after(answering(true), [ended(true), cut()]), PairingState::Added);
    assert_eq!(after(answering(true), [ended(false)]), PairingState::Expired);
    assert_eq!(after(answering(false), [ended(false)]), PairingState::Declined);
    for accept in [true, false] {
        let message = PairingMessage::AnswerPair { accept, borrowed: false }.into();
        let unconfirmed = SessionEvent::NotDone { message, refusal: Problem::Unconfirmed.into() };
        let lost = PairingState::Lost { cause: "reset".into(), may_have_added: accept };
        assert_eq!(after(answering(accept), [unconfirmed, cut()]), lost);
    }
}

#[test]
fn the_new_device_waits_for_as_long_as_its_server_answers_pings() {
    let pair_with = PairingMessage::PairWith { code: Token::new("K7QF-2MA3"), device: "Phone".into() };
    let mut link = connecting(Goal::Ask(pair_with.into()), None, 1);
    link.opened(START);
    link.received(WELCOME, START);
    let mut now = START;
    while now < Duration::from_secs(300) {
        assert_eq!(sent(&mut link).last().unwrap(), PING);
        link.received(PONG, now);
        now = jump_to_deadline(&mut link);
    }
    assert!(!link.has_ended());
    let paired = after(PairingState::Waiting, [heard(PAIRED), cut()]);
    assert!(matches!(paired, PairingState::Paired(it) if it.name == "Ada"));
}
