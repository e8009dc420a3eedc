//! A client's connections, as state machines.
//!
//! A [`Link`] is one player's connection. It greets the server, joins, reconnects and leaves, and makes sure that
//! each move and request counts once and in order, or is reported as not done. A [`DeviceSession`] has a link for
//! each player on a device, all in one room. A [`PairingState`] follows a session that brings a player to another
//! device.
//!
//! There is no socket and no clock in here. A driver reports what its sockets did and what time it is, and carries
//! out the commands that come back. Every `now` is the time since any fixed moment.

mod identity;
mod link;
mod pairing;
mod session;

pub use identity::*;
pub use link::*;
pub use pairing::*;
pub use session::*;
