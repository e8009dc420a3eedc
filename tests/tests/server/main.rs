//! The server through real sockets, in this process and as the real binary.
//!
//! `scripts/test` picks tests by these modules, so a test that needs another program goes in that program's.

// These use a `TestServer`, and run again with PostgreSQL as its store.
mod bots;
mod challenges;
mod chat;
mod decks;
mod fairness;
mod games;
mod history;
mod lobby;
mod players;
mod practice;
mod rooms;
mod seats;
mod store;

// These do not depend on which store there is, or are about SQLite.
mod config;
mod http;
mod limits;
#[cfg(target_os = "linux")]
mod loads;
mod offline;
#[cfg(target_os = "linux")]
mod share;
mod sqlite;
mod transport;

// Each of these needs the program that it is named for. `internet` needs root and network namespaces.
#[cfg(target_os = "linux")]
mod caddy;
#[cfg(target_os = "linux")]
mod faketime;
#[cfg(target_os = "linux")]
mod internet;
#[cfg(target_os = "linux")]
mod nginx;

const DAY_MS: i64 = 24 * 60 * 60 * 1000;

/// A real timer that a test must beat is this long, so that a stall of a loaded machine does not fail it.
const SHORT_TIMER: std::time::Duration = std::time::Duration::from_secs(5);
