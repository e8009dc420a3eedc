//! The people whom a player has played with, and the score between them.

use serde::{Deserialize, Serialize};

use crate::{Avatar, FriendId, GameId, Points};

/// How the games between two people ended, for the one who asks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub won: u32,
    pub lost: u32,
    pub tied: u32,
    /// The games that the two played as a team.
    pub together: u32,
}

/// Someone whom the player has played with.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Friend {
    pub id: FriendId,
    pub name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub picture: Option<Avatar>,
    #[serde(flatten)]
    pub tally: Tally,
    /// They are now at the table that the two share.
    pub waiting: bool,
    /// When their last game together ended, in seconds since 1970.
    #[serde(default)]
    pub played_at: u64,
    /// The player has hidden them from the list.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub hidden: bool,
}

impl Friend {
    /// How many people a list has at most.
    pub const MAX_LISTED: usize = 50;
}

/// All that two people have played.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rivalry {
    #[serde(flatten)]
    pub friend: Friend,
    /// One for each mode that they have played.
    pub games: Vec<ModeTally>,
    /// How many games in a row the player has won, or below 0, lost. A tie ends it. A team's game and
    /// one that a device has handed over leave it as it is.
    pub streak: i32,
    /// Their last games, the latest first.
    pub last: Vec<SharedGame>,
}

impl Rivalry {
    pub const LAST_GAMES: usize = 10;
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ModeTally {
    pub mode: String,
    #[serde(flatten)]
    pub tally: Tally,
}

/// One game of a rivalry.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SharedGame {
    pub id: GameId,
    pub mode: String,
    /// In seconds since 1970.
    pub ended_at: u64,
    pub outcome: SharedOutcome,
    pub score: Points,
    pub their_score: Points,
    /// As in its [`Record`](crate::Record).
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub on_device: bool,
}

/// How a game between two people ended, for the one who asks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SharedOutcome {
    Won,
    Lost,
    Tied,
    Together,
    /// Neither of the two won it.
    Neither,
    #[serde(other)]
    Unknown,
}
