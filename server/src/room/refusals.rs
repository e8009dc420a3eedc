//! The refusals that rooms and sessions share.

use flipshift_protocol::{ErrorCode, Refusal, RoomCode, SetupError};

pub fn no_seat() -> Refusal {
    Refusal::new(ErrorCode::NotPlaying, "You have no seat. Create a room or join one first.")
}

pub fn no_such_room(code: RoomCode) -> Refusal {
    let message =
        format!("There is no room {code} on this server. Check the code; the room may have expired.");
    Refusal::new(ErrorCode::NoSuchRoom, message)
}

pub fn storage_unavailable() -> Refusal {
    Refusal::new(
        ErrorCode::Unavailable,
        "The server cannot use its storage just now. Nothing is lost; try again.",
    )
}

pub fn room_moving() -> Refusal {
    Refusal::new(ErrorCode::Unavailable, "The room is moving to another server. Nothing is lost; try again.")
}

pub fn bad_settings(why: SetupError) -> Refusal {
    Refusal::new(ErrorCode::BadSettings, why.to_string())
}

pub fn no_lobby() -> Refusal {
    not_allowed("This server has no lobby and no quick match.")
}

pub fn chat_refused(message: impl Into<String>) -> Refusal {
    Refusal::new(ErrorCode::ChatRefused, message)
}

pub fn not_allowed(message: impl Into<String>) -> Refusal {
    Refusal::new(ErrorCode::NotAllowed, message)
}
