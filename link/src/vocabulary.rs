//! What goes into a link and what comes out.

use std::time::Duration;

use flipshift_protocol::{
    CellIndex, ChallengeMessage, ClientMessage, Direction, Envelope, Event, GameMessage, JoinMessage,
    LobbyMessage, Refusal, RoomCode, SeatIndex, ServerMessage, Setup, Snapshot, Welcome,
};

/// What the player wants from the server.
#[derive(Clone, Debug, PartialEq)]
pub enum Goal {
    Create(Setup),
    Join(RoomCode),
    /// Like that, unless someone's seat is offline and may be this player's own.
    JoinUnlessOffline(RoomCode),
    /// A seat that the player has on another device.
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
        Self::Ask(ClientMessage::Challenge(ChallengeMessage::Enter { challenge: challenge.into() }))
    }

    /// The challenge that it would [`enter`](Self::enter).
    pub fn challenge(&self) -> Option<RoomCode> {
        if let Self::Ask(ClientMessage::Challenge(ChallengeMessage::Enter { challenge })) = self {
            challenge.parse().ok()
        } else {
            None
        }
    }

    pub(crate) fn request(&self) -> ClientMessage {
        let join = |room: &RoomCode, watch, ask_first| {
            ClientMessage::Join(JoinMessage::Join { room: room.to_string(), watch, ask_first })
        };
        match self {
            Self::Create(setup) => ClientMessage::Join(JoinMessage::Create(setup.clone())),
            Self::Join(room) => join(room, None, false),
            Self::JoinUnlessOffline(room) => join(room, None, true),
            Self::Claim(room, seat) => {
                ClientMessage::Join(JoinMessage::TakeOver { room: room.to_string(), seat: *seat })
            }
            Self::Watch(room) => join(room, Some(true), false),
            Self::QuickMatch(mode) => ClientMessage::Lobby(LobbyMessage::QuickMatch { mode: mode.clone() }),
            Self::Ask(message) => message.clone(),
        }
    }
}

/// A move, before the link gives it its `ply`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Play {
    Flip(CellIndex),
    Shift(Direction),
    Undo,
}

impl Play {
    pub(crate) fn at(self, ply: u64, turns: u64) -> ClientMessage {
        match self {
            Self::Flip(cell) => ClientMessage::Game(GameMessage::Flip { cell, ply: Some(ply) }),
            Self::Shift(dir) => ClientMessage::Game(GameMessage::Shift { dir, ply: Some(ply) }),
            Self::Undo => ClientMessage::Game(GameMessage::Undo { ply: Some(ply), turns: Some(turns) }),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Output {
    /// Open a socket, and report `opened` or `closed`.
    Connect,
    Send(Envelope),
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
    /// A move was refused, and the seat is still held.
    Refused(Refusal),
    NotDone(Box<NotDone>),
    /// A request was carried out.
    Confirmed,
    /// The link is over and will not reconnect.
    Ended(End),
}

/// A request that was refused, or that its link could not see through.
#[derive(Clone, Debug, PartialEq)]
pub struct NotDone {
    pub message: ClientMessage,
    pub refusal: Refusal,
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

/// The cause of [`End::Unreachable`] for a server that gives no answer. A client translates it.
pub const SILENT: &str = "it did not answer";
/// The cause for a server that is stopping. A client translates it.
pub const STOPPING: &str = "it is stopping";
