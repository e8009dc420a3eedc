//! A client's connections, as state machines.
//!
//! A [`Link`] is one player's: it greets, joins, reconnects, leaves, and makes sure that each move and
//! request counts once and in order, or is reported as not done. A [`Session`] is a device's: one link for each of its players, all in one room.
//!
//! There is no socket and no clock in here. A driver reports what its sockets did and what time it
//! is, then carries out what is asked of it. This crate is internal to Flipshift and promises no
//! stable interface.

mod backoff;
mod identity;
mod in_flight;
mod link;
mod plan;
mod report;
mod session;
mod vocabulary;
mod wishes;

pub use identity::{Identity, Keyring, LocalPlayer, Place, Slot};
pub use link::Link;
pub use plan::Plan;
pub use report::{Closure, Health, News, Order, Status, Wire};
pub use session::Session;
pub use vocabulary::{End, Goal, NotDone, Output, Play, SILENT, STOPPING, Timing};
