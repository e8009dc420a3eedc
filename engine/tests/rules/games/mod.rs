//! The rules of each game.

mod gentle_rules;
mod shift_memory;
mod twenty48;
mod two_backs;
mod undo;
