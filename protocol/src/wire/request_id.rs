//! The number that lets a request be sent again and still count once.

use serde::{Deserialize, Serialize};

/// Numbers a request. Any client message may have these fields beside its `type`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RequestId {
    /// A client starts at a random number, and counts up.
    #[serde(rename = "wish")]
    pub number: u64,
    /// If given, the request is granted only while the room is in this round.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub round: Option<u32>,
}

impl RequestId {
    /// A number counts as a late copy if it is at most this far behind the player's last one.
    pub const WINDOW: u64 = 1000;

    /// Reads the id from a client message's text, if it has one.
    pub fn of(text: &str) -> Option<Self> {
        // Moves have no id, and the search spares them a second parse.
        text.contains(r#""wish""#).then(|| serde_json::from_str(text).ok())?
    }

    /// Whether this is a copy of the request numbered `last`, or of one shortly before it.
    pub fn repeats(self, last: u64) -> bool {
        last.checked_sub(self.number).is_some_and(|behind| behind <= Self::WINDOW)
    }
}
