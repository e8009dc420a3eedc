//! What goes into a room and what comes out, as plain data. The JSON of a command passes between nodes.

use std::{ops::Range, time::Duration};

use flipshift_protocol::{
    CellIndex, ChatLine, Event, LeftReason, Level, Reaction, RoomOptions, SeatIndex, ServerMessage, Setup,
    Wish,
};
use serde::{Deserialize, Serialize};

use super::Denial;
use crate::{
    games::Action,
    record::{Append, GameRecord, Player, RoomWrite},
};

pub const REMOVED: ServerMessage = ServerMessage::Left { reason: Some(LeftReason::Removed) };

/// One client's connection. A later one has a higher number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct ConnectionId(pub u64);

/// What a connection asks of a room.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Command {
    /// Takes a seat, returns to one, or watches.
    Join(JoinRequest),
    /// Asks for an offline seat.
    Claim {
        /// Who asks.
        player: Player,
        /// For which seat.
        seat: SeatIndex,
    },
    /// Asks for a seat, whether or not it is offline.
    TakeOver {
        /// Who asks.
        player: Player,
        /// For which seat.
        seat: SeatIndex,
    },
    /// Gives up the seat, stops watching, or withdraws the claim.
    Leave,
    /// Gives up this player's seat without coming back to it.
    Withdraw(Player),
    /// The player or spectator wants this name.
    Rename(String),
    /// The command inside, unless it has been carried out under this number already.
    Numbered(Wish, Box<Command>),
    /// TRANSITION
    Wished(Wish, Box<Command>),
    /// TRANSITION
    Vanish {
        /// TRANSITION
        silent_for: Duration,
    },
    /// The connection is gone. Its seat stays held.
    Disconnect,
    /// Like that, for a connection which was given up because nothing came from it.
    TimedOut {
        /// For how long.
        silent_for: Duration,
    },
    /// Asks for the whole view.
    Sync,
    /// Goes to everyone in the room.
    Say(ChatPost),
    /// Denied unless the connection has a seat.
    Seated(SeatRequest),
    /// Asks whose room it is, on the way there.
    Knock,
    /// Shows the others where the mover's hand is.
    Point(CellIndex),
}

impl Command {
    /// What it asks as a seated player.
    pub fn request(&self) -> Option<&SeatRequest> {
        match self {
            Self::Seated(request) => Some(request),
            Self::Numbered(_, command) | Self::Wished(_, command) => command.request(),
            _ => None,
        }
    }
}

/// Chat.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ChatPost {
    /// Words.
    Line(ChatLine),
    /// A picture.
    Reaction(Reaction),
}

/// Someone at the door.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct JoinRequest {
    /// Under the name of their `hello`.
    pub player: Player,
    /// A player who has a seat gets it back all the same.
    pub to_watch: bool,
    /// Turns away a player who has no seat in the room.
    pub returning_only: bool,
    /// Takes no new seat while one is offline.
    pub asks_first: bool,
    /// The number of a wish that the player has sent, and has heard nothing of.
    pub unconfirmed: Option<u64>,
    /// The connections that opened while this one waited for its welcome. If one of them has the
    /// seat, the client has given up on this one, whose late join must not replace it.
    #[serde(skip)]
    pub overtaken_by: Range<ConnectionId>,
}

impl From<Player> for JoinRequest {
    fn from(player: Player) -> Self {
        Self {
            player,
            to_watch: false,
            returning_only: false,
            asks_first: false,
            unconfirmed: None,
            overtaken_by: Range::default(),
        }
    }
}

/// What only a seated player can ask for.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SeatRequest {
    /// A flip or a shift.
    Move {
        /// Which.
        action: Action,
        /// If given, the move counts only while the room is at this ply.
        ply: Option<u64>,
    },
    /// Takes the last shift back, unless the game has had another number of turns.
    Undo {
        /// As for a move.
        ply: Option<u64>,
        /// How many its sender has seen.
        turns: u64,
    },
    /// Goes out of the game, and keeps the seat.
    Resign,
    /// Starts a game with the seats filled so far.
    Start,
    /// Offers or accepts a rematch.
    Rematch,
    /// Changes the settings and the number of seats.
    Configure(Setup),
    /// Frees another seat.
    Remove(SeatIndex),
    /// Lets in again the one of this name who was removed, or everyone.
    Readmit(Option<String>),
    /// Answers whoever asks for a seat.
    AnswerClaim {
        /// The seat asked for.
        seat: SeatIndex,
        /// Whether they may have it.
        accept: bool,
    },
    /// Sets the host's switches.
    Options(RoomOptions),
    /// Gives a bot the next free seat.
    AddBot(Level),
    /// Has a bot play for someone who is absent.
    StandIn {
        /// Their seat.
        seat: SeatIndex,
        /// How well it plays.
        level: Level,
    },
}

impl SeatRequest {
    /// Whether a player could repeat it without end, each time at the cost of a write or of snapshots.
    pub(super) fn is_change(&self) -> bool {
        matches!(self, Self::Configure(_) | Self::Options(_) | Self::AddBot(_) | Self::AnswerClaim { .. })
    }
}

/// Nobody may get a notice until the write is confirmed.
#[derive(Debug, Default)]
pub struct Outcome {
    /// What must be stored.
    pub write: Option<RoomWrite>,
    /// What must be said, in this order.
    pub notices: Vec<Notice>,
}

/// One message for some of the connections.
#[derive(Debug)]
pub struct Notice {
    /// Who gets it.
    pub to: Vec<ConnectionId>,
    /// What they get.
    pub message: ServerMessage,
}

/// The outcome of a command while it is being carried out. It is empty between commands.
#[derive(Default)]
pub struct Draft {
    pub save_room: bool,
    pub game: Option<Box<GameRecord>>,
    pub actions: Vec<Append>,
    /// Sent first.
    pub notices: Vec<Notice>,
    /// For the whole audience but `snapshot_for`.
    pub events: Vec<Event>,
    /// The connections that need the whole view, and have no use for the events that led to it.
    pub snapshot_for: Vec<ConnectionId>,
    /// Something changed that no event describes.
    pub snapshot_for_all: bool,
    /// Sent last.
    pub postscripts: Vec<Notice>,
}

impl Draft {
    pub fn has_write(&self) -> bool {
        self.save_room || self.game.is_some() || !self.actions.is_empty()
    }

    pub fn tell(&mut self, connection: ConnectionId, message: ServerMessage) {
        self.notices.push(Notice { to: vec![connection], message });
    }

    pub fn deny(&mut self, connection: ConnectionId, why: Denial) {
        self.tell(connection, ServerMessage::Error(why.into()));
    }
}
