//! The `error` message.

use serde::{Deserialize, Serialize};

use crate::{Explained, Reason, SeatIndex};

/// Why a message changed nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{message}")]
#[non_exhaustive]
pub struct Refusal {
    pub code: ErrorCode,
    /// A sentence for people; programs go by the code.
    pub message: String,
    /// The same for a client to translate.
    #[serde(flatten)]
    pub reason: Option<Box<Reason>>,
    /// The number of the [`Wish`](crate::Wish) that is refused, if the message had one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub wish: Option<u64>,
    /// With `room_full`: the seats that can be claimed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub offline: Vec<HeldSeat>,
    /// With `room_full`: the seats that can be taken over, if their players agree.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub online: Vec<HeldSeat>,
    /// With `room_full`: a seat is free, and a `join` without `ask_first` would get it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub can_sit: bool,
    /// With `room_full`: whether a `join` with `watch` would be let in.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub can_watch: bool,
    /// With `no_such_room`: the code is a challenge's. With `no_such_game`: the game's challenge is still open.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub challenge: bool,
}

impl Refusal {
    pub fn new(code: ErrorCode, message: impl Into<String>) -> Self {
        Self {
            code,
            message: message.into(),
            reason: None,
            wish: None,
            offline: Vec::new(),
            online: Vec::new(),
            can_sit: false,
            can_watch: false,
            challenge: false,
        }
    }

    pub fn of(code: ErrorCode, why: &impl Explained) -> Self {
        Self::new(code, why.to_string()).because(why.reason())
    }

    /// For what only a program's own mistake leads to, and so is not translated.
    pub fn of_bad_request(code: ErrorCode, message: impl Into<String>) -> Self {
        Self::new(code, message).because(Reason::of("bad_request"))
    }

    pub fn because(self, reason: Reason) -> Self {
        Self { reason: Some(Box::new(reason)), ..self }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HeldSeat {
    pub seat: SeatIndex,
    pub name: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ErrorCode {
    BadMessage,
    UnsupportedProtocol,
    BadName,
    BadSettings,
    NoSuchRoom,
    RoomFull,
    NotHost,
    NotPlaying,
    Stale,
    NotYourTurn,
    IllegalMove,
    /// A request that is not a move does not fit the state of the room.
    NotAllowed,
    ClaimRefused,
    /// Every refusal of a chat line or a reaction, so that none looks like that of a move.
    ChatRefused,
    /// Only people who know this server's key may create a room on it.
    KeyNeeded,
    NoSuchGame,
    /// A record is longer than [`MAX_RECORD_BYTES`](crate::MAX_RECORD_BYTES), or an upload is past a limit.
    TooLarge,
    RateLimited,
    Replaced,
    /// Try again: nothing is lost.
    Unavailable,
    /// The host has removed this player, who stays out of the room until the host relents.
    Removed,
    /// The request has no token that this server knows.
    UnknownToken,
    /// The files make no deck.
    BadDeck,
    NoSuchDeck,
    NoSuchChallenge,
    /// The deck has been saved since the version that this change began from.
    Conflict,
    #[serde(other)]
    Unknown,
}
