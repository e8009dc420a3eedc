//! What a page and the host in its worker say to each other. It is apart so that the page holds none of the host.
//!
//! Each message is the JSON of a [`ToHost`] or a [`FromHost`], and a body of bytes.

mod decks;
mod sync;

pub use decks::*;
use flipshift_protocol::{Avatar, Points, RevealedSeed, Settings, Token};
use serde::{Deserialize, Serialize};
pub use sync::*;

/// The routes that only a device has.
pub mod route {
    /// Takes a [`SyncRequest`](crate::SyncRequest), and gives a [`SyncReport`](crate::SyncReport).
    pub const SYNC: &str = "device/sync";
    /// Takes a [`DecksRequest`](crate::DecksRequest), and gives [`DeviceDecks`](crate::DeviceDecks).
    pub const DECKS: &str = "device/decks";
    /// Takes the ids of finished games, and gives the [`Handover`](crate::Handover) of each.
    pub const HANDOVERS: &str = "device/handovers";
    /// Takes a [`Deal`](crate::Deal), and gives the code of its challenge.
    pub const DEAL: &str = "device/deal";
    /// Takes the code of a challenge, and gives its [`Deal`](crate::Deal).
    pub const DEAL_OF: &str = "device/deal-of";
    /// Takes the page's own profile as a JSON string, and gives the file.
    pub const SAVE: &str = "device/save";
    /// Takes a file, and gives a `Result` of [`Restored`](crate::Restored) or [`BadBackup`](crate::BadBackup).
    pub const RESTORE: &str = "device/restore";
}

/// The page numbers its sockets and its requests.
pub type Number = u32;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ToHost {
    Open(Number),
    /// The body is a message of the protocol.
    Text(Number),
    Close(Number),
    Request(Number, RequestHead),
}

#[derive(Serialize, Deserialize)]
pub struct RequestHead {
    pub method: String,
    /// It is relative, such as `api/decks`.
    pub path: String,
    pub token: Option<Token>,
    pub media_type: Option<String>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FromHost {
    Text(Number),
    Closed(Number),
    /// It has the status of HTTP.
    Reply(Number, u16),
    Storage(StorageState),
}

/// What would be lost if the page were closed now.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct StorageState {
    pub trouble: Option<StorageTrouble>,
    /// How many games have moves that are only in memory.
    pub unsaved_games: usize,
    pub unsaved_decks: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum StorageTrouble {
    /// The browser lets the page keep nothing.
    Forbidden,
    /// Writes fail. They are tried again, and this ends when one succeeds.
    Full,
    /// A later version of the page has written the store, so this one leaves it alone.
    Newer,
}

/// A challenge that is given by its seed. The same seed and settings always lead to the same challenge.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Deal {
    pub seed: RevealedSeed,
    pub game: Settings,
    pub title: String,
    /// These join its standings, each once and on trust.
    pub results: Vec<DealResult>,
}

/// How someone did on another device.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct DealResult {
    pub name: String,
    pub picture: Option<Avatar>,
    pub turns: u64,
    pub score: Points,
    pub duration_ms: u64,
}

/// The format of a device's rows, and of the file that it saves.
pub const FORMAT: u32 = 1;

pub const MAX_BACKUP_MIB: usize = 256;

/// The first line of a device's file.
#[derive(Serialize, Deserialize)]
pub struct BackupHead {
    /// Its [`FORMAT`].
    pub flipshift_device: u32,
    #[serde(default)]
    pub rows: usize,
    #[serde(default)]
    pub profile: String,
}

/// What a file has added.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Restored {
    /// What the page gave when it saved the file. Anyone may have changed it since.
    pub profile: String,
    pub games: usize,
    pub decks: usize,
}

/// Why nothing of a file was restored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BadBackup {
    /// It has over [`MAX_BACKUP_MIB`].
    TooLarge,
    OtherFile,
    /// A later version of the page has written it.
    Newer,
    CutShort,
    /// It has the key of the first row that does not hold.
    Damaged(String),
}
