//! SQLite's files under the real binary.

mod database;
#[cfg(target_os = "linux")]
mod files;
mod formats;
pub mod import;
mod kills;
mod players;
