//! What can happen to a game. Its record is a list of these.

use flipshift_protocol::{CellIndex, Direction, Expects, Level, SeatIndex};
use serde::{Deserialize, Serialize};

/// The JSON of an action is part of the stored format. A move is by the seat whose turn it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// The mover turns a card up.
    Flip(CellIndex),
    /// The mover slides the board.
    Shift(Direction),
    /// The two cards have been shown for long enough.
    EndReveal,
    /// The mover's clock has run out.
    TimeOut,
    /// The seat goes out of the game.
    Resign(SeatIndex),
    /// A bot takes over a seat, or with no level, hands it back.
    StandIn(SeatIndex, Option<Level>),
    /// The game is as long as one may be, and the scores decide.
    TooLong,
    /// The minutes that the game may take are over, and the scores decide.
    TimeUp,
    /// The game's challenge has closed.
    Close,
    /// All cards have lain face up for long enough.
    EndLook,
    /// The mover takes the last shift back.
    Undo,
    /// The mover accepts a locked board, where a move could have been taken back.
    Finish,
}

impl Action {
    /// The kind of move that this is, if it is one.
    pub fn as_move(self) -> Option<Expects> {
        match self {
            Self::Flip(_) => Some(Expects::Flip),
            Self::Shift(_) => Some(Expects::Shift),
            _ => None,
        }
    }
}

/// One line of a game's record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimedAction {
    /// How long the game had been played, without the time that nobody was connected.
    pub at_ms: u64,
    pub action: Action,
}
