//! A room from its creation to its expiry.

mod expiry;
mod joining;
mod knocking;
mod matches;
mod rematch;
mod repeats;
mod sleep;
pub mod spectators;
