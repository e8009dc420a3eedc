//! Why a room was not reached or did not obey. It stays a reason until it goes into a message.

use flipshift_engine::room::Denial;
use flipshift_protocol::{EntrantNumber, ErrorCode, Explained, Reason, Refusal, RoomCode};
use tracing::debug;

use crate::store::StoreError;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refused {
    #[error("{0}")]
    Room(Denial),
    #[error("There is no room {0} on this server. Check the code; the room may have expired.")]
    NoSuchRoom(RoomCode),
    #[error("The server cannot use its storage just now. Nothing is lost; try again.")]
    Storage,
    #[error("The room is moving to another server. Nothing is lost; try again.")]
    Moving,
    #[error("That code is in use.")]
    CodeInUse,
    #[error("No free room code was found. Try again.")]
    NoFreeCode,
    #[error("This server has as many rooms open as it can hold. Try again later.")]
    TooManyRooms,
    #[error("Nobody is waiting for that game.")]
    NobodyWaiting,
    #[error("You are now searching in another window.")]
    SearchingElsewhere,
    #[error("This room's server is too old for that.")]
    UnknownCall,
    #[error("This server has no challenge with that code. Check the link; the challenge may have expired.")]
    NoSuchChallenge,
    #[error("Only whoever made this challenge can do that.")]
    NotOwner,
    #[error("This challenge has closed.")]
    ChallengeClosed,
    #[error("This challenge is full: it takes {0} entrants.")]
    ChallengeFull(EntrantNumber),
    #[error("This challenge has no entrant with that number.")]
    NoSuchEntrant,
    #[error("You have had your attempt, and its room has expired. Your result is in the standings.")]
    AttemptGone,
    /// Another node has put it into words already.
    #[error(transparent)]
    Relayed(Refusal),
}

impl From<Refused> for Refusal {
    fn from(refused: Refused) -> Self {
        let code = match refused {
            Refused::Room(denial) => return denial.into(),
            Refused::Relayed(refusal) => return refusal,
            Refused::NoSuchRoom(_) => ErrorCode::NoSuchRoom,
            Refused::NoSuchChallenge => ErrorCode::NoSuchChallenge,
            Refused::NotOwner => ErrorCode::NotHost,
            Refused::ChallengeFull(_) => ErrorCode::RoomFull,
            Refused::ChallengeClosed | Refused::NoSuchEntrant | Refused::AttemptGone => ErrorCode::NotAllowed,
            Refused::SearchingElsewhere => ErrorCode::Replaced,
            Refused::CodeInUse | Refused::NobodyWaiting | Refused::UnknownCall => ErrorCode::NotAllowed,
            Refused::Storage | Refused::Moving | Refused::NoFreeCode | Refused::TooManyRooms => {
                ErrorCode::Unavailable
            }
        };
        Self::of(code, &refused)
    }
}

impl Explained for Refused {
    fn reason(&self) -> Reason {
        match self {
            Self::Room(denial) => denial.reason(),
            Self::NoSuchRoom(code) => Reason::of("no_such_room").with("room", code),
            Self::Storage => Reason::of("storage"),
            Self::Moving => Reason::of("room_moving"),
            Self::CodeInUse | Self::NoFreeCode => Reason::of("no_free_code"),
            Self::TooManyRooms => Reason::of("too_many_rooms"),
            Self::NobodyWaiting => Reason::of("nobody_waiting"),
            Self::SearchingElsewhere => Reason::of("searching_elsewhere"),
            Self::UnknownCall => Reason::of("server_too_old"),
            Self::NoSuchChallenge => Reason::of("no_such_challenge"),
            Self::NotOwner => Reason::of("not_challenge_owner"),
            Self::ChallengeClosed => Reason::of("challenge_closed"),
            Self::ChallengeFull(most) => Reason::of("challenge_full").with("most", most),
            Self::NoSuchEntrant => Reason::of("no_such_entrant"),
            Self::AttemptGone => Reason::of("attempt_gone"),
            Self::Relayed(refusal) => refusal.reason.as_deref().cloned().unwrap_or(Reason::of("bad_request")),
        }
    }
}

impl From<Denial> for Refused {
    fn from(denial: Denial) -> Self {
        Self::Room(denial)
    }
}

impl From<StoreError> for Refused {
    fn from(cause: StoreError) -> Self {
        debug!(%cause, "the store failed a request");
        Self::Storage
    }
}

impl From<StoreError> for Refusal {
    fn from(cause: StoreError) -> Self {
        Refused::from(cause).into()
    }
}
