//! The store on PostgreSQL, and moving data between it and SQLite.

mod connecting;
mod device_games;
mod export;
mod failures;
mod formats;
mod migration;
