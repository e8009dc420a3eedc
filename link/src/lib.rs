//! One player's link to one room: greeting, joining, reconnecting, and making sure that a move
//! counts exactly once.
//!
//! There is no socket and no clock in here. A driver reports what its socket did and what time it
//! is, then carries out each [`Output`]. This crate is internal to Flipshift and promises no stable
//! interface.

mod backoff;
mod link;
mod vocabulary;

pub use link::Link;
pub use vocabulary::{End, Goal, Output, Play, Timing};
