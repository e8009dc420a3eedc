//! Reads the files that people have into pairs of cards: photos, sounds, lists, workbooks, H5P games and exports.
//! It also makes the ready decks.
//!
//! Everything here takes bytes and gives values. It can take seconds, so callers keep it off async threads.

mod archive;
mod builder;
mod card;
mod cloze;
mod decoding;
mod export;
mod file;
mod folder;
mod h5p;
mod imported;
mod list;
mod lookalikes;
mod markup;
mod media;
mod panics;
mod ready;
mod sound;
mod thumbnail;
mod workbook;

pub use builder::DeckBuilder;
pub use card::tidy_title;
pub use file::read;
pub use imported::ImportedFile;
pub use lookalikes::{Looks, looks};
pub use media::is_media;
pub use panics::{PanicCatcher, catch_panics_with};
pub use ready::{Drawing, ReadyDeck};
