//! What people type or paste to find a room, a challenge, a deck or a replay.

mod invitation;
mod room_code;
mod server_url;

pub use invitation::*;
pub use room_code::*;
pub use server_url::*;
