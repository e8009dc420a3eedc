//! What goes into a room and what comes out, as plain data. The JSON of a command passes between nodes.

use std::ops::Range;

use flipshift_protocol::{ChatLine, Event, Level, Reaction, RoomOptions, SeatIndex, ServerMessage, Setup};
use serde::{Deserialize, Serialize};

use crate::{
    games::Action,
    store::{Append, GameRecord, Player, RoomWrite},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct ConnectionId(pub u64);

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Command {
    Join(Arrival),
    Claim {
        player: Player,
        seat: SeatIndex,
    },
    /// Gives up the seat, stops watching, or withdraws the claim.
    Leave,
    /// The connection is gone. Its seat stays held.
    Disconnect,
    Sync,
    Say(Remark),
    Seated(Request),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Remark {
    Line(ChatLine),
    Reaction(Reaction),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Arrival {
    pub player: Player,
    /// A player who has a seat gets it back all the same.
    pub to_watch: bool,
    /// Hides the room from a player who has no seat in it.
    pub returning_only: bool,
    /// The connections that opened while this one waited for its welcome. If one of them has the
    /// seat, the client has given up on this one, whose late join must not replace it.
    #[serde(skip)]
    pub overtaken_by: Range<ConnectionId>,
}

impl From<Player> for Arrival {
    fn from(player: Player) -> Self {
        Self { player, to_watch: false, returning_only: false, overtaken_by: Range::default() }
    }
}

/// What only a seated player can ask for.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Request {
    Move { action: Action, ply: Option<u64> },
    Resign,
    Start,
    Rematch,
    Configure(Setup),
    Remove(SeatIndex),
    AnswerClaim { seat: SeatIndex, accept: bool },
    Options(RoomOptions),
    AddBot(Level),
    StandIn { seat: SeatIndex, level: Level },
}

/// Nobody may get a notice until the write is confirmed.
#[derive(Debug, Default)]
pub struct Outcome {
    pub write: Option<RoomWrite>,
    pub notices: Vec<Notice>,
}

#[derive(Debug)]
pub struct Notice {
    pub to: Vec<ConnectionId>,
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
    /// A connection that needs the whole view, and has no use for the events that led to it.
    pub snapshot_for: Option<ConnectionId>,
    /// Something changed that no event describes.
    pub snapshot_for_all: bool,
}

impl Draft {
    pub fn tell(&mut self, connection: ConnectionId, message: ServerMessage) {
        self.notices.push(Notice { to: vec![connection], message });
    }
}
