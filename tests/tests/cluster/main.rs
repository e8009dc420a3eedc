//! Real server processes that share a real PostgreSQL. Only the module `pgbouncer` also needs PgBouncer.
#![cfg(target_os = "linux")]

mod challenges;
mod decks;
mod failover;
mod fencing;
mod lobby;
mod pgbouncer;
mod players;
mod practice;
mod random_faults;
mod rooms;
mod store;
mod support;
