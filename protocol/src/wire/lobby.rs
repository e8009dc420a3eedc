//! The list of rooms whose hosts want them to be found.

use serde::{Deserialize, Serialize};

use crate::{Phase, RoomCode, Settings};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct LobbyPage {
    /// Pages count from 0. Asking for a page beyond the last gives the last.
    pub page: usize,
    /// There is always at least one page.
    pub pages: usize,
    pub rooms: Vec<ListedRoom>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ListedRoom {
    pub room: RoomCode,
    /// The host's name.
    pub host: String,
    pub game: Settings,
    /// How many of the `seats` are taken.
    pub players: usize,
    pub seats: usize,
    pub phase: Phase,
    /// Whether spectators are let in.
    pub watching: bool,
}
