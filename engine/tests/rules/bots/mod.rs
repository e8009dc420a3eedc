//! Computer players.

mod arena;
mod in_room;
mod strength;
