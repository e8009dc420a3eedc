//! The decks that a device has for one person, and how each stands with the server.

use flipshift_protocol::{DeckId, DeckLink, DeckSummary, Refusal, Token};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct DecksRequest {
    pub device_key: Token,
    /// Other people's decks to list too, where the device has them.
    pub played: Vec<DeckId>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct DeviceDecks {
    /// Their own come first, the latest saved first. The others are in the order of the request.
    pub decks: Vec<DeviceDeck>,
    /// The server's links of decks that have been deleted here, until it has been told.
    pub deleted: Vec<DeckLink>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DeviceDeck {
    pub summary: DeckSummary,
    /// Every id and link that leads to it. It gets new ones when it is uploaded.
    pub names: Vec<DeckId>,
    pub is_own: bool,
    /// The server has had some version of it.
    pub is_on_server: bool,
    pub state: UploadState,
}

/// Whether the server has a deck's latest version.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum UploadState {
    Sent,
    Pending,
    Refused(Refusal),
    /// It was made under an earlier token, and its owner has not agreed to send it.
    Kept,
}

impl DeviceDecks {
    pub fn find(&self, name: DeckId) -> Option<&DeviceDeck> {
        self.decks.iter().find(|deck| deck.names.contains(&name))
    }
}
