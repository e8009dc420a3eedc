//! Why something did not work, in the player's language.

use flipshift_protocol::{ErrorCode, Problem, Reason, Refusal};

use crate::language;

/// Marks a refusal that this client has made up, whose `message` is in the player's language already.
const WORDED: &str = "worded";

pub fn own_refusal(code: ErrorCode, words: String) -> Refusal {
    let reason = Reason { key: WORDED.into(), values: Default::default() };
    Refusal { reason: Some(Box::new(reason)), ..Refusal::new(code, words) }
}

/// Words a reason in the player's language. `english` stands in for one that this version does not know.
pub fn explained(reason: Option<&Reason>, english: &str) -> String {
    if reason.is_some_and(|reason| reason.key == WORDED) {
        return english.to_owned();
    }
    reason.and_then(language::explain).unwrap_or_else(|| t!("refused-in-english", message = english))
}

pub fn refused(refusal: &Refusal) -> String {
    explained(refusal.reason.as_deref(), &refusal.message)
}

pub fn why(problem: &Problem) -> String {
    explained(Some(&problem.reason()), &problem.to_string())
}
