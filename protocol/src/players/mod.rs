//! A player as a person: how they appear, their devices, and whom they have played with.

mod devices;
mod friends;
mod overview;
mod persona;

pub use devices::*;
pub use friends::*;
pub use overview::*;
pub use persona::*;

/// The name that an erased player has in other people's games. A client should translate it.
pub const FORMER_PLAYER: &str = "A former player";
