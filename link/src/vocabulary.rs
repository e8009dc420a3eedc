//! What goes into a link and what comes out.

use std::time::Duration;

use flipshift_protocol::{
    CellIndex, ClientMessage, Direction, Event, Refusal, RoomCode, SeatIndex, ServerMessage, Setup, Snapshot,
    Welcome,
};

/// What the player wants from the server.
#[derive(Clone, Debug, PartialEq)]
pub enum Goal {
    Create(Setup),
    Join(RoomCode),
    Claim(RoomCode, SeatIndex),
    Watch(RoomCode),
    /// A seat opposite anyone who wants the same mode.
    QuickMatch(String),
    /// No room, but the answers to this message and to later requests.
    Ask(ClientMessage),
}

impl Goal {
    /// The player's one attempt at a challenge. Its answer is a seat, which the link then keeps as any other.
    pub fn enter(challenge: RoomCode) -> Self {
        Self::Ask(ClientMessage::Enter { challenge: challenge.into() })
    }

    /// The challenge that it would [`enter`](Self::enter).
    pub fn challenge(&self) -> Option<RoomCode> {
        if let Self::Ask(ClientMessage::Enter { challenge }) = self { challenge.parse().ok() } else { None }
    }

    pub(crate) fn request(&self) -> ClientMessage {
        match self {
            Self::Create(setup) => ClientMessage::Create(setup.clone()),
            Self::Join(room) => ClientMessage::Join { room: room.to_string(), watch: None },
            Self::Claim(room, seat) => ClientMessage::Claim { room: room.to_string(), seat: *seat },
            Self::Watch(room) => ClientMessage::Join { room: room.to_string(), watch: Some(true) },
            Self::QuickMatch(mode) => ClientMessage::QuickMatch { mode: mode.clone() },
            Self::Ask(message) => message.clone(),
        }
    }
}

/// A move, before the link gives it its `ply`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Play {
    Flip(CellIndex),
    Shift(Direction),
}

impl Play {
    pub(crate) fn at(self, ply: u64) -> ClientMessage {
        match self {
            Self::Flip(cell) => ClientMessage::Flip { cell, ply: Some(ply) },
            Self::Shift(dir) => ClientMessage::Shift { dir, ply: Some(ply) },
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Output {
    /// Open a socket, and report `opened` or `closed`.
    Connect,
    Send(ClientMessage),
    /// Drop the socket, and report nothing more from it.
    Disconnect,
    /// Keep the token for this server.
    Welcomed(Welcome),
    /// The view was replaced.
    Snapshot(Box<Snapshot>),
    /// These events were applied to the view.
    Events(Vec<Event>),
    /// Something that leaves the view alone: chat, a reaction, `searching`, the lobby, history or a record.
    Message(ServerMessage),
    /// A move or a request was refused, and the seat is still held.
    Refused(Refusal),
    /// The link is over and will not reconnect.
    Ended(End),
}

#[derive(Clone, Debug, PartialEq)]
pub enum End {
    /// The server could not be reached for a first seat, for this cause.
    Unreachable(String),
    /// There is no seat for this player, or another window took it.
    Refused(Refusal),
    Left,
    Removed,
}

#[derive(Clone, Copy, Debug)]
pub struct Timing {
    /// A link that is silent for this long is pinged, or sooner if its server's `welcome` asks.
    pub quiet: Duration,
    /// A link that owes an answer for this long is dead.
    pub patience: Duration,
    /// The wait before the first retry. It doubles up to `longest_retry`.
    pub first_retry: Duration,
    pub longest_retry: Duration,
}

impl Default for Timing {
    /// Finds a dead link within 30 s, and is back within 5 s of its server.
    fn default() -> Self {
        Self {
            quiet: Duration::from_secs(20),
            patience: Duration::from_secs(10),
            first_retry: Duration::from_millis(250),
            longest_retry: Duration::from_secs(5),
        }
    }
}

/// The causes of [`End::Unreachable`] that the link finds for itself, so that a client can translate them.
pub const SILENT: &str = "it did not answer";
/// Likewise.
pub const STOPPING: &str = "it is stopping";
