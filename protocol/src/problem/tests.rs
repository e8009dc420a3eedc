//! Every problem has its English. The guard on languages holds each translation to that English.

use std::collections::BTreeSet;

use serde_json::json;
use strum::IntoEnumIterator;

use super::*;
use crate::ServerMessage;

/// `Problem::iter` fills each field with its default.
macro_rules! examples {
    ($($kind:ty = $example:expr;)*) => {
        $(impl Default for $kind {
            fn default() -> Self {
                $example
            }
        })*
    };
}

examples! {
    Problem = Self::FileEmpty;
    HostAction = Self::Start;
    QuotaKind = Self::Rooms;
}

fn sent(problem: Problem) -> serde_json::Value {
    serde_json::to_value(ServerMessage::Error(problem.into())).unwrap()
}

#[test]
fn every_problem_has_a_message_that_needs_only_the_values_that_are_sent() {
    for problem in Problem::iter() {
        let reason = problem.reason();
        assert!(reason.format(&|id, values| english::format(id, "", values)).is_some(), "{problem:?}");
        assert_ne!(problem.to_string(), reason.key, "{problem:?}");
    }
}

#[test]
fn every_message_and_attribute_belongs_to_a_problem() {
    let known: BTreeSet<(String, &str)> = Problem::iter().map(|it| (it.reason().key, it.into())).collect();
    let mut key = "";
    for (name, _) in ENGLISH_REASONS.lines().filter_map(|line| line.trim().split_once(" = ")) {
        if let Some(variant) = name.strip_prefix('.') {
            assert!(known.contains(&(key.to_owned(), variant)), "{variant} has no key {key}");
        } else {
            key = name.strip_prefix("reason-").unwrap();
            assert!(known.iter().any(|(known, _)| known == key), "no problem has the key {key}");
        }
    }
}

#[test]
fn english_may_say_more_than_the_values_that_are_sent() {
    assert_eq!(
        sent(Problem::StaleUndo { turns: 12_345 }),
        json!({"type": "error", "code": "stale", "reason": "stale_undo",
               "message": "That undo is out of date: the game has had 12345 turns."})
    );
    let typo = Problem::CodeCharacter { character: '0' };
    assert_eq!(typo.to_string(), "Room codes never hold '0'. Check the code again.");
    assert_eq!(
        sent(Problem::bad_request(ErrorCode::BadMessage, "Say hello first.")),
        json!({"type": "error", "code": "bad_message", "reason": "bad_request", "message": "Say hello first."})
    );
}

#[test]
fn a_cause_is_sent_as_a_reason_and_gives_its_file_its_code() {
    let in_file = |cause| Problem::InFile { file: "{a}.csv".into(), cause: Box::new(cause) };
    assert_eq!(in_file(Problem::TooManyRows).code(), ErrorCode::TooLarge);
    assert_eq!(
        sent(in_file(Problem::WhichSeparator { used: Separator::Tab, other: Separator::Comma })),
        json!({"type": "error", "code": "bad_deck", "reason": "in_file",
               "message": "{a}.csv: It was split at each tab, though each comma would do too.",
               "values": {"file": "{a}.csv", "cause": {"reason": "which_separator", "values": {
                   "used": {"reason": "separator", "values": {"name": "tab"}},
                   "other": {"reason": "separator", "values": {"name": "comma"}}}}}})
    );
    let lacking = Problem::RowLacksColumn { number: 3, text: "b,".into(), column: 2 };
    assert_eq!(in_file(lacking).to_string(), "{a}.csv: Row 3 (“b,”) has no second column, and was left out.");
}

#[test]
fn a_full_room_has_the_words_of_its_cause_and_lists_its_seats() {
    let (cause, offline) = (Box::new(Problem::SeatsOffline), vec![HeldSeat { seat: 1, name: "Bo".into() }]);
    assert_eq!(
        sent(Problem::RoomFull { cause, offline, online: Vec::new(), can_watch: true }),
        json!({"type": "error", "code": "room_full", "reason": "seats_offline",
               "message": Problem::SeatsOffline.to_string(),
               "offline": [{"seat": 1, "name": "Bo"}], "can_sit": true, "can_watch": true})
    );
}
