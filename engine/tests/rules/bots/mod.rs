//! Computer players.

pub mod arena;
mod in_room;
mod strength;
