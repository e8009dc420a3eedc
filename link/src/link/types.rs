//! What goes into a link and what comes out.

use std::time::Duration;

use flipshift_protocol::{
    CellIndex, ChallengeMessage, ClientMessage, Direction, Envelope, ErrorCode, Event, FriendId, JoinMessage,
    LobbyMessage, Persona, Refusal, RoomCode, SeatIndex, ServerMessage, Setup, Snapshot, Token, Welcome,
};

/// How a link introduces its player.
#[derive(Clone, Debug)]
pub struct Hello {
    pub persona: Persona,
    /// What the device calls itself.
    pub device: String,
}

/// A program has a name, and no picture or device.
impl From<&str> for Hello {
    fn from(name: &str) -> Self {
        Self { persona: Persona::named(name), device: String::new() }
    }
}

/// What the player wants from the server.
#[derive(Clone, Debug, PartialEq)]
pub enum Goal {
    Create(Setup),
    /// A seat at the table that the player shares with a friend. Making that table may need the server's key.
    PlayAgain {
        with: FriendId,
        key: Option<Token>,
    },
    Join(RoomCode),
    /// A new seat, unless someone's seat is offline and may be this player's own.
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
        Self::Ask(ChallengeMessage::Enter { challenge: challenge.into() }.into())
    }

    /// The challenge that it would [`enter`](Self::enter).
    pub fn challenge(&self) -> Option<RoomCode> {
        let Self::Ask(ClientMessage::Challenge(message)) = self else { return None };
        if let ChallengeMessage::Enter { challenge } = message { challenge.parse().ok() } else { None }
    }

    /// The goal that leads back to the seat, or to the spectator's place, that `view` shows.
    pub(crate) fn back_to(view: &Snapshot) -> Self {
        if view.you.is_some() { Self::Join(view.room) } else { Self::Watch(view.room) }
    }

    pub(crate) fn request(&self) -> ClientMessage {
        let join = |room: &RoomCode, watch, ask_first| JoinMessage::Join {
            room: room.to_string(),
            watch,
            ask_first,
        };
        match self {
            Self::Create(setup) => JoinMessage::Create(setup.clone()).into(),
            Self::PlayAgain { with, key } => {
                JoinMessage::PlayAgain { with: with.to_string(), key: key.clone() }.into()
            }
            Self::Join(room) => join(room, None, false).into(),
            Self::JoinUnlessOffline(room) => join(room, None, true).into(),
            Self::Claim(room, seat) => JoinMessage::TakeOver { room: room.to_string(), seat: *seat }.into(),
            Self::Watch(room) => join(room, Some(true), false).into(),
            Self::QuickMatch(mode) => LobbyMessage::QuickMatch { mode: mode.clone() }.into(),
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

/// What a link asks of its driver, or tells it.
#[derive(Clone, Debug, PartialEq)]
pub enum Output {
    /// Open a socket, and report `opened` or `closed`.
    Connect,
    Send(Envelope),
    /// Drop the socket, and report nothing more from it.
    Disconnect,
    /// Keep the token for this server. If it is not the one that the link had, the link ends next.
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

/// A request that was refused, or whose link ended before it was confirmed.
#[derive(Clone, Debug, PartialEq)]
pub struct NotDone {
    pub message: ClientMessage,
    pub refusal: Refusal,
}

/// Why a link has ended.
#[derive(Clone, Debug, PartialEq)]
pub enum End {
    /// The server could not be reached for a first seat, for this cause.
    Unreachable(String),
    /// There is no seat for this player, another window took it, or the server no longer knows their token.
    Refused(Refusal),
    Left,
    Removed,
}

impl End {
    /// Whether the server no longer knows the player's token.
    pub fn is_signed_out(&self) -> bool {
        matches!(self, Self::Refused(refusal) if refusal.code == ErrorCode::UnknownToken)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct LinkTiming {
    /// A link that is silent for this long is pinged, or sooner if its server's `welcome` asks.
    pub quiet: Duration,
    /// A server that owes an answer for this long is taken for dead.
    pub patience: Duration,
    /// The wait before the first retry. It doubles up to `longest_retry`.
    pub first_retry: Duration,
    pub longest_retry: Duration,
}

impl Default for LinkTiming {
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
/// The cause of [`End::Unreachable`] for a server that is stopping. A client translates it.
pub const STOPPING: &str = "it is stopping";
