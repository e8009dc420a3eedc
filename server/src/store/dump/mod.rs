//! The file of an export, and the tables that it holds. Each store fills it and reads it.

mod file;
mod tables;

pub use file::{FileReader, FileWriter};
pub use tables::{Cell, Kind, Table};

pub type Fallible<T> = Result<T, Box<dyn std::error::Error + Send + Sync>>;

/// Rows of formats before 4 are taken in between these two, in a migration and in an import alike.
pub const OLD_DECKS: &str = include_str!("../4_old_decks.sql");
pub const CONVERT: &str = include_str!("../4_convert.sql");

pub const NOT_EMPTY: &str = "the database already has players or games, and an import never merges";
