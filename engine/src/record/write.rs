//! What a room asks its store to keep.

use flipshift_protocol::{GameId, RoomCode};

use super::{GameRecord, ProgressReport, RoomRecord};
use crate::games::TimedAction;

/// All that one command changed in one room. The records are boxed because most writes have none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoomWrite {
    pub code: RoomCode,
    /// Replaces the room's record.
    pub room: Option<Box<RoomRecord>>,
    /// Adds a game, or replaces the players and the result of one that was running.
    pub game: Option<Box<GameRecord>>,
    pub actions: Vec<Append>,
    /// An attempt's progress. Once its challenge has closed, the whole write is refused.
    pub report: Option<Box<ProgressReport>>,
}

impl RoomWrite {
    /// A write that changes nothing.
    pub fn to(code: RoomCode) -> Self {
        Self { code, room: None, game: None, actions: Vec::new(), report: None }
    }
}

/// One more action in a game's record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Append {
    pub game: GameId,
    /// How many actions the game had before this one.
    pub index: u64,
    pub timed: TimedAction,
}
