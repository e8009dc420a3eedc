//! The decks that every host makes by code. They are stored nowhere, belong to nobody, and never change.

use serde::{Deserialize, Serialize};

use crate::DeckId;

/// The id of each begins with this, and ends with its number.
const MARK: [u8; 12] = *b"ready deck #";

impl DeckId {
    pub fn of_ready(number: u32) -> Self {
        let mut id = [0; 16];
        id[..MARK.len()].copy_from_slice(&MARK);
        id[MARK.len()..].copy_from_slice(&number.to_be_bytes());
        Self(id)
    }

    /// A number need not be one that this version has a deck for.
    pub fn ready_number(self) -> Option<u32> {
        self.0.strip_prefix(&MARK)?.try_into().ok().map(u32::from_be_bytes)
    }

    pub fn is_ready(self) -> bool {
        self.ready_number().is_some()
    }
}

/// Where a picker puts a ready deck.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReadyLevel {
    /// The same in every language, such as `sums`.
    pub group: String,
    pub group_title: String,
    /// Its place in the group, from 1.
    pub level: u8,
    /// A short name for the level, such as `1–10`.
    pub label: String,
}
