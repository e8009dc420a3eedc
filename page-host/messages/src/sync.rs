//! Bringing a device and its server up to date with each other.

use flipshift_protocol::{DeckId, DeckLink, GameId, Refusal, ServerUrl, Token};
use serde::{Deserialize, Serialize};

/// No more of a server's decks are copied once a device's decks take this much.
pub const MAX_COPIES_MIB: u64 = 200;

#[derive(Clone, Serialize, Deserialize)]
pub struct SyncRequest {
    pub server: ServerUrl,
    /// The server's create key.
    pub key: Option<Token>,
    pub people: Vec<SyncPerson>,
    /// Also sends what was refused for a reason that may have passed, and asks about copies that were checked within the hour.
    pub is_thorough: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct SyncPerson {
    /// What the page gives the device's host as this person's token.
    pub device_key: Token,
    /// Their token on the server. When it changes, all that has not been sent is held back. While they have none,
    /// their games wait. Someone who is left out of the request is a guest in other people's games.
    pub token: Option<Token>,
    /// The one that is wanted most comes first.
    pub played_decks: Vec<DeckId>,
    /// The decks of the homework that they have joined, which the device keeps under these links.
    #[serde(default)]
    pub homework_decks: Vec<DeckLink>,
    /// Their answer, if they have just been asked whether to send what is held back.
    pub agrees: Option<bool>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SyncReport {
    /// Why it has to be run again later. It is `unavailable` if the server was not reached, or another tab is at it.
    pub stopped: Option<Refusal>,
    /// The device's decks, or their ids, are not what they were.
    pub has_changed_decks: bool,
    /// How many decks were not copied, because of [`MAX_COPIES_MIB`].
    pub decks_left_out: usize,
    pub games_sent: usize,
    /// These are in the order of the request.
    pub people: Vec<PersonReport>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PersonReport {
    /// The server does not know their token.
    pub is_signed_out: bool,
    pub pending_games: usize,
    /// The decks whose latest version the server lacks, and which will be sent. Their links lead nowhere yet.
    pub pending_decks: Vec<DeckLink>,
    pub refused_decks: Vec<(DeckLink, Refusal)>,
    /// The titles of decks that were changed both here and on the server, and are now two decks.
    pub conflicts: Vec<String>,
    /// These wait for the person to agree.
    pub held_games: usize,
    pub held_decks: usize,
    /// For how many decks answers are held back.
    pub held_practice: usize,
    /// The server has all of their answers that may be sent.
    pub has_sent_answers: bool,
}

/// Whether a game that was finished on a device is on the server.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Handover {
    Pending,
    /// It has this id there.
    Sent(GameId),
    Refused(Refusal),
    /// It will not be sent, or is not a finished game of this device.
    Kept,
}
