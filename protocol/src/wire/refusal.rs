//! The `error` message.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{Problem, Reason, RoomCode, SeatIndex};

/// The answer to a message that changed nothing. A server makes it from a [`Problem`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{message}")]
pub struct Refusal {
    pub code: ErrorCode,
    /// A sentence in English. Programs should go by the `code`.
    pub message: String,
    /// What a client needs to say `message` in the player's language.
    #[serde(flatten)]
    pub reason: Option<Box<Reason>>,
    /// The number of the refused request, if it had a [`RequestId`](crate::RequestId).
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

impl From<Problem> for Refusal {
    fn from(problem: Problem) -> Self {
        let reason = Some(Box::new(problem.reason()));
        let refusal = Self { reason, ..Self::new(problem.code(), problem.to_string()) };
        match problem {
            Problem::Relayed(relayed) => *relayed,
            Problem::RoomFull { cause, offline, online, can_watch } => {
                Self { offline, online, can_sit: *cause == Problem::SeatsOffline, can_watch, ..refusal }
            }
            Problem::CodeOfChallenge | Problem::GameSealed { may_review: true, .. } => {
                Self { challenge: true, ..refusal }
            }
            _ => refusal,
        }
    }
}

impl Refusal {
    /// A refusal with no reason, whose `message` is all there is to show.
    pub fn new(code: ErrorCode, message: impl Into<String>) -> Self {
        Self { code, message: message.into(), ..Self::default() }
    }

    /// Whether it has the key of `problem`, with any values.
    pub fn is(&self, problem: &Problem) -> bool {
        self.has_reason(&problem.reason().key)
    }

    pub fn has_reason(&self, key: &str) -> bool {
        self.reason.as_ref().is_some_and(|reason| reason.key == key)
    }

    /// The reason's value called `name`, if it is a `T`.
    pub fn value<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        self.reason.as_ref()?.value(name)
    }

    /// The challenge to go to instead, when someone else's attempt or its replay was asked for.
    pub fn challenge_to_open(&self) -> Option<RoomCode> {
        self.value("challenge")
    }
}

/// A seat in a full room, and who has it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HeldSeat {
    pub seat: SeatIndex,
    pub name: String,
}

/// The kind of a refusal, for programs to act on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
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
    /// Chat lines and reactions get only this code, so that a client cannot mistake it for a refused move.
    ChatRefused,
    /// Only people who know this server's key may create a room on it.
    KeyNeeded,
    NoSuchGame,
    /// A record is longer than [`MAX_RECORD_BYTES`](crate::MAX_RECORD_BYTES), or an upload is past a limit.
    TooLarge,
    RateLimited,
    Replaced,
    /// Nothing is lost, and the client should try again.
    Unavailable,
    /// The host has removed this player, who stays out of the room until the host readmits them.
    Removed,
    /// The request has no token that this server knows.
    UnknownToken,
    /// The files make no deck.
    BadDeck,
    /// The game that a device has handed over does not hold.
    BadRecord,
    NoSuchDeck,
    NoSuchChallenge,
    /// The deck has been saved since the version that this change began from, or a game's deal is not new.
    Conflict,
    /// The code for pairing is wrong, used or expired, or the device that showed it said no.
    PairRefused,
    /// The recovery key, the device or the friend is not one that the server knows for this player.
    NotFound,
    #[default]
    #[serde(other)]
    Unknown,
}

impl ErrorCode {
    /// Whether the same request may succeed a little later.
    pub fn is_temporary(self) -> bool {
        matches!(self, Self::Unavailable | Self::RateLimited)
    }
}
