//! A player's finished games.

use serde::{Deserialize, Serialize};

use crate::{Avatar, Contestant, EndReason, GameId, Level, Points, SeatIndex, Settings};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct History {
    /// Pages count from 0. Asking for a page beyond the last gives the last.
    pub page: usize,
    /// There is always at least one page.
    pub pages: usize,
    /// The latest game comes first.
    pub games: Vec<GameSummary>,
    /// The most frequent opponent comes first.
    pub rivals: Vec<Rival>,
    pub bests: Vec<Best>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameSummary {
    pub id: GameId,
    pub game: Settings,
    /// When the game ended, in seconds since 1970.
    pub ended_at: u64,
    pub players: Vec<PlayerResult>,
    pub you: SeatIndex,
    pub winners: Vec<SeatIndex>,
    pub turns: u64,
    pub duration_ms: u64,
    /// As in its [`Record`](crate::Record).
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub on_device: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayerResult {
    pub seat: SeatIndex,
    pub name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub picture: Option<Avatar>,
    pub score: Points,
    pub bot: Option<Level>,
}

/// How the player has fared against one other person.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rival {
    pub name: String,
    pub won: u32,
    pub lost: u32,
    pub tied: u32,
}

/// The player's best game alone in one mode on one size of board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Best {
    pub game: Settings,
    pub id: GameId,
    pub score: Points,
    pub turns: u64,
    pub duration_ms: u64,
    /// As in its [`Record`](crate::Record).
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub on_device: bool,
}

/// A page of the history, with how each of its games ended.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Results {
    #[serde(flatten)]
    pub history: History,
    /// One for each of the page's games, in the same order.
    pub endings: Vec<Ending>,
}

/// Why a game ended, and who was still in it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ending {
    pub id: GameId,
    pub reason: EndReason,
    pub lineup: Vec<Contestant>,
}
