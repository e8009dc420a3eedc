//! The host that runs in a page, here on tokio and with a disk in memory.

mod backup;
mod decks;
mod games;
mod practice;
mod store;
mod tab;
