//! The events that change the view of a room.

use serde::{Deserialize, Serialize};

use crate::{Board, CellIndex, Direction, Face, GameId, Level, Move, Points, RevealedSeed, SeatIndex, Side};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    /// A card turns face up. The second of a turn begins the reveal.
    Flipped { seat: SeatIndex, cell: CellIndex, face: Face },
    /// The reveal is over, and the pair leaves the board.
    Matched { seat: SeatIndex, cells: [CellIndex; 2] },
    /// The reveal is over, and the cards turn down.
    Missed { seat: SeatIndex, cells: [CellIndex; 2] },
    /// The board slides. `moves` lists only the pieces that moved.
    Shifted { seat: SeatIndex, dir: Direction, moves: Vec<Move>, merges: Vec<Merge> },
    /// A new tile appears.
    Spawned { cell: CellIndex, points: Points },
    /// `score` is the new total.
    Scored { seat: SeatIndex, score: Points },
    /// The seat has made the game's first tile of 2048.
    Reached { seat: SeatIndex, points: Points },
    /// The seat connects or disconnects, and is no longer absent.
    Presence { seat: SeatIndex, online: bool },
    /// The seat has been offline for so long that anyone seated may remove it.
    Absent { seat: SeatIndex },
    /// Someone asks for this offline seat, or with no `name`, no longer does.
    Claim { seat: SeatIndex, name: Option<String> },
    /// The room agrees. The seat changes hands once it has been offline long enough.
    ClaimAgreed { seat: SeatIndex },
    /// A bot begins to play for the seat's owner, or with no `level`, hands the seat back.
    StandIn { seat: SeatIndex, level: Option<Level> },
    /// The number of spectators has changed.
    Watchers { count: usize },
    /// The seat offers or accepts a rematch.
    Rematch { seat: SeatIndex },
    /// The seat's clock ran out.
    TimedOut { seat: SeatIndex },
    /// The seat is out of the game.
    Resigned { seat: SeatIndex },
    /// A turn or a step begins, and its clock with it.
    Turn { seat: SeatIndex, expects: Expects },
    /// The game is over. Its `duration_ms` leaves out the time that nobody was connected.
    Finished { winners: Vec<SeatIndex>, reason: EndReason, duration_ms: u64 },
    /// Follows `finished`, with the id of the game's record and the seed behind its commitment.
    Revealed { game: GameId, seed: RevealedSeed },
    /// Follows each `flipped` in a game with a deck.
    Side { cell: CellIndex, side: Side },
    /// The number of people who have knocked, and are not yet in, has changed.
    OnTheWay { count: usize },
    /// The look is over, and all cards turn down.
    LookEnded,
    /// The last move was taken back, which leaves this `board`. Only a record has it: the room gets a snapshot.
    Undone { seat: SeatIndex, board: Board },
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
pub enum EndReason {
    Cleared,
    Locked,
    Resigned,
    /// One of its players was never connected to it, so it does not count.
    CalledOff,
    /// It reached the most actions that a game may have, and the scores decide.
    TooLong,
    /// A challenge's minutes are over, and the score stands.
    TimeUp,
    /// Its challenge closed before it was finished.
    Closed,
    #[serde(other)]
    Unknown,
}

/// The kind of move that is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Expects {
    Flip,
    Shift,
    #[serde(other)]
    Unknown,
}
