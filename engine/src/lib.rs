//! Everything in Flipshift that decides: the rules, the bots, what is kept of a game, and the room.
//!
//! Nothing here waits. The time and the random numbers come in as arguments, and what must be stored
//! or said goes out as plain data. Each module uses only those before it: [`games`], [`bots`],
//! [`record`], [`room`].

#![warn(missing_docs)]

pub mod bots;
pub mod challenge;
pub mod games;
pub mod record;
pub mod room;
