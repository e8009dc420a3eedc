//! Lists of words, from when they are pasted or picked until their pairs are added.

mod choices;
pub mod form;
pub mod preview;
