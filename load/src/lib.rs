//! A player without a window, for the load tool and this workspace's tests. Not a stable interface.

mod player;

#[doc(hidden)]
pub use player::Player;
