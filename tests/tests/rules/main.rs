//! The rules and the room, through the real systems but with no socket and no real clock.

mod clocks;
mod properties;
mod secrecy;
mod shift_memory;
mod twenty48;
