//! The resources in a game's `World` that several systems share.

use std::{collections::VecDeque, time::Duration};

use flipshift_protocol::{
    EndReason, Event, Expects, Face, FoundPair, Grid, Merge, Points, Problem, SeatIndex,
};

use super::{Action, TimedAction};

/// The action that the systems are working on, and what they have made of it so far.
pub struct Step {
    pub action: Action,
    pub at_ms: u64,
    /// The seat whose turn or reveal it was when the action came.
    pub mover: SeatIndex,
    /// Set by the system that finds the action illegal, before anything has changed.
    pub refusal: Option<Box<Problem>>,
    pub events: Vec<Event>,
    /// A later system may overrule an earlier one. `None` lets the turn and its clock run on.
    pub next: Option<Next>,
}

/// What follows an action.
#[derive(Clone, Copy, PartialEq)]
pub enum Next {
    Reveal(Duration),
    /// The mover goes on, with this kind of move.
    Again(Expects),
    Pass,
    End(EndReason),
}

impl Step {
    pub fn new(TimedAction { at_ms, action }: TimedAction, mover: SeatIndex) -> Self {
        Self { action, at_ms, mover, refusal: None, events: Vec::new(), next: None }
    }

    pub fn refuse(&mut self, why: Problem) {
        self.refusal = Some(Box::new(why));
    }

    /// If the action shifted the board, the tiles that this merged.
    pub fn shifted(&self) -> Option<&[Merge]> {
        self.events.iter().find_map(|event| match event {
            Event::Shifted { merges, .. } => Some(merges.as_slice()),
            _ => None,
        })
    }
}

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
    /// A move by `seat`, of the kind that it `expects`.
    Move { seat: SeatIndex, expects: Expects },
    /// The end of the time for which `seat`'s two cards are shown.
    Reveal { seat: SeatIndex, lasts: Duration },
    /// The end of the look at all the cards, after which `seat` moves first.
    Look { seat: SeatIndex, lasts: Duration },
    /// Nothing, because the game is over. A tie has several `winners`, and a game that was given up alone has none.
    Over { winners: Vec<SeatIndex>, reason: EndReason, duration_ms: u64 },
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
