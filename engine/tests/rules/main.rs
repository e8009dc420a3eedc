//! The rules and the room, through the real systems but with no socket and no real clock.

mod bots;
mod challenges;
mod decks;
mod fairness;
mod games;
mod practice;
mod prelude;
mod record;
mod room;
