//! What can happen to a game. Its record is a list of these.

use flipshift_protocol::{CellIndex, Direction, Expects, Level, SeatIndex};
use serde::{Deserialize, Serialize};

/// The JSON of an action is part of the stored format. A move is by the seat whose turn it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Flip(CellIndex),
    Shift(Direction),
    EndReveal,
    TimeOut,
    Resign(SeatIndex),
    /// A bot takes over a seat, or with no level, hands it back.
    StandIn(SeatIndex, Option<Level>),
}

impl Action {
    /// The kind of move that this is, if it is one.
    pub fn as_move(self) -> Option<Expects> {
        match self {
            Self::Flip(_) => Some(Expects::Flip),
            Self::Shift(_) => Some(Expects::Shift),
            Self::EndReveal | Self::TimeOut | Self::Resign(_) | Self::StandIn(..) => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimedAction {
    /// How long the game had been played, without the time that nobody was connected.
    pub at_ms: u64,
    pub action: Action,
}

/// Why the rules refuse an action. A refused action changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Illegal {
    #[error("The game is over.")]
    Over,
    #[error("Wait until the two cards have been shown.")]
    Revealing,
    #[error("No cards are being shown.")]
    NotRevealing,
    #[error("The move that is wanted now is a flip.")]
    FlipWanted,
    #[error("The move that is wanted now is a shift.")]
    ShiftWanted,
    #[error("The board has no such cell.")]
    OffTheBoard,
    #[error("There is no card on that cell.")]
    EmptyCell,
    #[error("That card is already face up.")]
    AlreadyUp,
    #[error("Nothing can move that way.")]
    NothingMoves,
    #[error("That seat is already out of this game.")]
    AlreadyOut,
}
