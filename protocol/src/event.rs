//! What happens in a room.

use serde::{Deserialize, Serialize};

use crate::{CellIndex, Direction, Expects, Face, Move, Points, SeatIndex};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Event {
    Flipped {
        seat: SeatIndex,
        cell: CellIndex,
        face: Face,
    },
    Matched {
        seat: SeatIndex,
        cells: [CellIndex; 2],
    },
    Missed {
        seat: SeatIndex,
        cells: [CellIndex; 2],
    },
    Shifted {
        seat: SeatIndex,
        dir: Direction,
        moves: Vec<Move>,
        merges: Vec<Merge>,
    },
    Spawned {
        cell: CellIndex,
        points: Points,
    },
    /// `score` is the new total.
    Scored {
        seat: SeatIndex,
        score: Points,
    },
    Reached {
        seat: SeatIndex,
        points: Points,
    },
    Presence {
        seat: SeatIndex,
        online: bool,
    },
    /// The seat has been offline for so long that anyone seated may remove it.
    Absent {
        seat: SeatIndex,
    },
    /// Someone asks for this offline seat, or with no `name`, no longer does.
    Claim {
        seat: SeatIndex,
        name: Option<String>,
    },
    /// The seat offers or accepts a rematch.
    Rematch {
        seat: SeatIndex,
    },
    /// The seat's clock ran out.
    TimedOut {
        seat: SeatIndex,
    },
    Resigned {
        seat: SeatIndex,
    },
    /// A turn or a step begins, and its clock with it.
    Turn {
        seat: SeatIndex,
        expects: Expects,
    },
    Finished {
        winners: Vec<SeatIndex>,
        reason: EndReason,
        /// How long the game was played, without the time that nobody was connected.
        #[serde(default)]
        duration_ms: u64,
    },
    /// An event from a later version, to be skipped.
    #[serde(other)]
    Unknown,
}

/// Two tiles became one of `points`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Merge {
    pub cell: CellIndex,
    pub points: Points,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum EndReason {
    Cleared,
    Locked,
    Resigned,
    #[serde(other)]
    Unknown,
}
