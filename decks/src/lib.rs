//! Reads the files that people have into pairs of cards: photos, lists, workbooks, H5P games and exported decks.
//!
//! Everything here takes bytes and gives values. It can take seconds, so callers keep it off async threads.

#![warn(missing_docs)]

mod archive;
mod card;
mod cloze;
mod decoding;
mod draft;
mod export;
mod file;
mod flaw;
mod found;
mod h5p;
mod list;
mod looks;
mod markup;
mod note;
mod picture;
mod workbook;

pub use card::tidy_title;
pub use draft::DeckBuilder;
pub use file::{is_picture, read};
pub use flaw::{ImportError, LimitExceeded};
pub use found::ImportedFile;
pub use looks::{Looks, looks};
pub use note::Note;

pub use {DeckBuilder as Draft, ImportError as Flaw, ImportedFile as Found}; // TRANSITION
