//! Why something did not work, in the player's language.

use flipshift_protocol::{ErrorCode, Explained, Reason, Refusal};

use crate::language;

/// Marks a refusal that this client has made up, whose `message` is in the player's language already.
const WORDED: &str = "worded";

pub fn own_refusal(code: ErrorCode, words: String) -> Refusal {
    Refusal::new(code, words).because(Reason::of(WORDED))
}

/// `english` is for a server that gives no reason, or one that this version does not know.
pub fn explained(reason: Option<&Reason>, english: &str) -> String {
    match reason {
        Some(reason) if reason.key == WORDED => english.to_owned(),
        _ => {
            reason.and_then(language::explain).unwrap_or_else(|| t!("refused-in-english", message = english))
        }
    }
}

pub fn refused(refusal: &Refusal) -> String {
    explained(refusal.reason.as_deref(), &refusal.message)
}

pub fn why(cause: &impl Explained) -> String {
    explained(Some(&cause.reason()), &cause.to_string())
}
