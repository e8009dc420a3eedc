//! Wraps text in any script, fits it onto cards and into the room for a name, and paints it.

mod breaks;
mod card;
mod lines;
mod name;
mod paragraph;

pub use breaks::{Break, Missing};
pub use card::CardText;
pub use lines::{LINE_HEIGHT, Wrapped, longest_word, wrap, wrapped_width};
pub use name::FittedName;
pub use paragraph::{Paragraph, runs_right_to_left};
