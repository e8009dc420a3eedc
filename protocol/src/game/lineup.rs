//! The players of one game as they were in it, whoever has left or sat down since.

use serde::{Deserialize, Serialize};

use crate::{Avatar, Event, Level, Points, SeatIndex};

/// One player of a game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Contestant {
    pub seat: SeatIndex,
    pub name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub picture: Option<Avatar>,
    pub score: Points,
    pub bot: Option<Level>,
    #[serde(default)]
    pub winner: bool,
    /// The player is out of the game, for whatever reason.
    #[serde(default)]
    pub resigned: bool,
    /// It was the clock that put them out.
    #[serde(default)]
    pub timed_out: bool,
    /// It was another player who put them out.
    #[serde(default)]
    pub removed: bool,
    /// The player no longer has this seat, which someone else may have taken.
    #[serde(default)]
    pub left: bool,
}

/// How a player went out of a game before its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Exit {
    /// Resigned, or left the room.
    Resigned,
    TimedOut,
    Removed,
}

impl Contestant {
    /// A player before the first move.
    pub fn new(seat: SeatIndex, name: String, bot: Option<Level>) -> Self {
        Self { seat, name, bot, ..Self::default() }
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

    /// Applies `event` to this player. `absent` says whether the player's seat is absent.
    pub(crate) fn apply(&mut self, event: &Event, absent: bool) {
        match *event {
            Event::Scored { seat, score } if seat == self.seat => self.score = score,
            // A time-out counts only if `resigned` follows before the next turn.
            Event::TimedOut { seat } if seat == self.seat => self.timed_out = true,
            Event::Resigned { seat } if seat == self.seat => {
                self.resigned = true;
                // An absent player or a bot cannot resign, so someone must have removed them.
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
