//! The rules and the room, through the real systems but with no socket and no real clock.

mod arena;
mod bots;
mod challenges;
mod clocks;
mod decks;
mod fair_results;
mod gentle;
mod people;
mod properties;
mod records;
mod secrecy;
mod shift_memory;
mod strength;
mod talk;
mod twenty48;
mod undo;
