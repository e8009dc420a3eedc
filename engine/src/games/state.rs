//! The resources that every mode has.

use std::{collections::VecDeque, time::Duration};

use flipshift_protocol::{EndReason, Expects, Face, FoundPair, Grid, Points, SeatIndex};

/// What a mode tells the shared systems about itself.
pub struct BoardLayout {
    pub grid: Grid,
    /// The kind of move with which a turn opens.
    pub opening_move: Expects,
}

/// The pairs that have been found. Only a game in which they stay on the board has this.
#[derive(Default)]
pub struct FoundPairs(pub Vec<FoundPair>);

/// The tiles and the score before each of the last moves. Only a game with undo has this.
#[derive(Default)]
pub struct UndoHistory(pub VecDeque<(Vec<Option<Points>>, Points)>);

/// What the game is waiting for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stage {
    /// A move.
    Move {
        /// Whose turn it is.
        seat: SeatIndex,
        /// The kind that is wanted.
        expects: Expects,
    },
    /// The end of the time for which two cards are shown.
    Reveal {
        /// Who turned them.
        seat: SeatIndex,
        /// How long they stay up.
        lasts: Duration,
    },
    /// The end of the look at all the cards.
    Look {
        /// Who moves first after it.
        seat: SeatIndex,
        /// How long they stay up.
        lasts: Duration,
    },
    /// Nothing, because the game is over.
    Over {
        /// The seats that won: several for a tie, and none for a game that was given up alone.
        winners: Vec<SeatIndex>,
        /// Why it ended.
        reason: EndReason,
        /// How long it was played.
        duration_ms: u64,
    },
}

impl Stage {
    /// The seat whose turn or reveal it is.
    pub fn mover(&self) -> Option<SeatIndex> {
        match *self {
            Self::Move { seat, .. } | Self::Reveal { seat, .. } | Self::Look { seat, .. } => Some(seat),
            Self::Over { .. } => None,
        }
    }
}

/// How one seat is doing in this game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SeatScore {
    /// Pairs, or the points of merged tiles.
    pub score: Points,
    /// The faces of those pairs, in the order won.
    pub won: Vec<Face>,
    /// Whether the seat is out of the game.
    pub resigned: bool,
    pub(super) time_outs_in_a_row: u8,
}

pub struct Scoreboard {
    /// `None` for a seat that was free when the game began.
    pub seats: Vec<Option<SeatScore>>,
    /// The pairs of cards compared, or the shifts of tiles.
    pub turns: u64,
    /// Whether the players are one team.
    pub is_team: bool,
}

impl Scoreboard {
    /// The seats that are still in the game.
    pub fn contenders(&self) -> impl Iterator<Item = (SeatIndex, &SeatScore)> {
        let seats = self.seats.iter().enumerate();
        seats.filter_map(|(seat, standing)| Some((seat, standing.as_ref().filter(|it| !it.resigned)?)))
    }

    pub fn contends(&self, seat: SeatIndex) -> bool {
        self.contenders().any(|(contender, _)| contender == seat)
    }

    pub fn of(&mut self, seat: SeatIndex) -> &mut SeatScore {
        self.seats[seat].as_mut().expect("only a seat that is in the game acts in it")
    }

    /// Adds to a seat's score, and gives the new total.
    pub fn award(&mut self, seat: SeatIndex, points: Points) -> Points {
        let score = &mut self.of(seat).score;
        *score = score.saturating_add(points);
        *score
    }
}
