//! Reads the files that people have into pairs of cards: photos, lists, workbooks, H5P games and exported decks.
//!
//! Everything here takes bytes and gives values. It can take seconds, so callers keep it off async threads.

mod archive;
mod builder;
mod card;
mod cloze;
mod decoding;
mod export;
mod file;
mod h5p;
mod imported;
mod list;
mod lookalikes;
mod markup;
mod thumbnail;
mod workbook;

pub use builder::DeckBuilder;
pub use card::tidy_title;
pub use file::{is_picture, read};
pub use imported::ImportedFile;
pub use lookalikes::{Looks, looks};
