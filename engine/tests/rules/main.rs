//! The rules and the room, through the real systems but with no socket and no real clock.

mod arena;
mod bots;
mod clocks;
mod properties;
mod records;
mod secrecy;
mod shift_memory;
mod strength;
mod twenty48;
