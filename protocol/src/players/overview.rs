//! What a player has on a server, so that each of their devices can list it.

use serde::{Deserialize, Serialize};

use crate::{ListedHomework, RoomCode, Settings};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Overview {
    /// The running games in which the player has a seat and is not out, the last visited first.
    pub games: Vec<UnfinishedGame>,
    /// The challenges that the player has made or entered, the latest first. Daily deals are left out.
    pub challenges: Vec<ListedChallenge>,
    /// How many games the player has finished.
    pub finished_games: u64,
    pub decks: usize,
    /// How many devices the player has, without borrowed ones.
    pub devices: usize,
    pub has_recovery_key: bool,
    /// The homework that the player has set or joined, the latest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub homework: Vec<ListedHomework>,
    /// The `at` of the player's latest answer in practice, which tells a device that it has some to fetch.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub practised_at: Option<u64>,
}

impl Overview {
    /// How many games it lists at most, and how many challenges and pieces of homework.
    pub const MAX_LISTED: usize = 50;
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct UnfinishedGame {
    pub room: RoomCode,
    pub game: Settings,
    /// The names of the other players.
    pub others: Vec<String>,
    /// The challenge at which it is an attempt.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub challenge: Option<RoomCode>,
    /// That challenge's title.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ListedChallenge {
    pub code: RoomCode,
    pub title: String,
    pub game: Settings,
    /// The player is its owner.
    pub yours: bool,
    pub open: bool,
    /// When it will close or did close, in seconds since 1970.
    pub closes_at: u64,
}
