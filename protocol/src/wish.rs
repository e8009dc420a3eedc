//! The number that lets a request be sent again and still count once.

use serde::{Deserialize, Serialize};

/// Any message may have these fields beside its `type`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wish {
    /// A client starts at a random number, and counts up.
    #[serde(rename = "wish")]
    pub number: u64,
    /// If given, it is granted only while the room is in this round.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub round: Option<u32>,
}

impl Wish {
    /// How far behind a player's last number a late copy can be.
    pub const WINDOW: u64 = 1000;

    /// That of a message, if it has one.
    pub fn of(text: &str) -> Option<Self> {
        // Moves have none, and are not worth reading twice.
        text.contains(r#""wish""#).then(|| serde_json::from_str(text).ok())?
    }

    /// Whether it is the wish numbered `last`, or one shortly before that.
    pub fn repeats(self, last: u64) -> bool {
        last.checked_sub(self.number).is_some_and(|behind| behind <= Self::WINDOW)
    }
}
