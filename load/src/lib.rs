//! A player without a window, for the load tool and this workspace's tests. Not a stable interface.

mod client;

pub use LoadClient as Player;
#[doc(hidden)]
pub use client::LoadClient;
