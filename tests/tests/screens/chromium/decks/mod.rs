//! Making, playing and printing decks in the page.

mod editor;
mod making;
mod offline;
mod page;
mod ready;
mod saving;
mod sound;
