//! The file of an export, and the tables that it holds. Each store fills it and reads it.

mod file;
mod tables;

pub use file::{FileReader, FileWriter};
pub use tables::{Cell, Kind, TABLES};

pub type Fallible<T> = Result<T, Box<dyn std::error::Error + Send + Sync>>;

pub const NOT_EMPTY: &str = "the database already has players or games, and an import never merges";
