//! A player's finished games.

use serde::{Deserialize, Serialize};

use crate::{GameId, Level, Points, SeatIndex, Settings};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct History {
    /// From 0. Asking for a page beyond the last gives the last.
    pub page: usize,
    /// At least 1.
    pub pages: usize,
    /// The latest first.
    pub games: Vec<GameSummary>,
    /// The most often played first.
    pub rivals: Vec<Rival>,
    pub bests: Vec<Best>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameSummary {
    pub id: GameId,
    pub game: Settings,
    /// In seconds since 1970.
    pub ended_at: u64,
    pub players: Vec<PlayerResult>,
    pub you: SeatIndex,
    pub winners: Vec<SeatIndex>,
    pub turns: u64,
    pub duration_ms: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayerResult {
    pub seat: SeatIndex,
    pub name: String,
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
}
