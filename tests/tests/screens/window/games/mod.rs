//! Each game, played in a window.

mod memory;
mod shift_memory;
mod table;
mod twenty48;
