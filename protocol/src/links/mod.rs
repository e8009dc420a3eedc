//! What people type or paste to find a room, a challenge, a deck, a replay or their own player.

mod codes;
mod deal;
mod invitation;
mod room_code;
mod server_url;
mod url_parts;

pub use codes::*;
pub use deal::*;
pub use invitation::*;
pub use room_code::*;
pub use server_url::*;
