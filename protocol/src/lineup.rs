//! The players of one game as they were in it, whoever has left or sat down since.

use serde::{Deserialize, Serialize};

use crate::{Event, Level, Points, SeatIndex};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Contestant {
    pub seat: SeatIndex,
    pub name: String,
    pub score: Points,
    pub bot: Option<Level>,
    #[serde(default)]
    pub winner: bool,
    /// Out of the game, for whatever reason.
    #[serde(default)]
    pub resigned: bool,
    /// It was the clock that put them out.
    #[serde(default)]
    pub timed_out: bool,
    /// It was another player who put them out.
    #[serde(default)]
    pub removed: bool,
    /// No longer has this seat, which someone else may have taken.
    #[serde(default)]
    pub left: bool,
}

/// How a player went out of a game before its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Exit {
    /// Resigned, or left the room.
    Resigned,
    TimedOut,
    Removed,
}

impl Contestant {
    /// A player before the first move.
    pub fn new(seat: SeatIndex, name: String, bot: Option<Level>) -> Self {
        Self {
            seat,
            name,
            score: 0,
            bot,
            winner: false,
            resigned: false,
            timed_out: false,
            removed: false,
            left: false,
        }
    }

    pub fn exit(&self) -> Option<Exit> {
        self.resigned.then_some(match self {
            Self { timed_out: true, .. } => Exit::TimedOut,
            Self { removed: true, .. } => Exit::Removed,
            _ => Exit::Resigned,
        })
    }

    pub fn set_exit(&mut self, exit: Option<Exit>) {
        self.resigned = exit.is_some();
        self.timed_out = exit == Some(Exit::TimedOut);
        self.removed = exit == Some(Exit::Removed);
    }

    /// `absent` is whether this player's seat is.
    pub(crate) fn follow(&mut self, event: &Event, absent: bool) {
        match *event {
            Event::Scored { seat, score } if seat == self.seat => self.score = score,
            // It stands only if `resigned` comes before the next turn.
            Event::TimedOut { seat } if seat == self.seat => self.timed_out = true,
            Event::Resigned { seat } if seat == self.seat => {
                self.resigned = true;
                // Neither someone who is away nor a bot can resign.
                self.removed = !self.timed_out && (absent || self.bot.is_some());
            }
            Event::Turn { .. } => self.timed_out &= self.resigned,
            Event::Finished { ref winners, .. } => {
                self.timed_out &= self.resigned;
                self.winner = winners.contains(&self.seat);
            }
            _ => {}
        }
    }
}
