//! Practice: which pairs a person should recall next, and what a teacher sees of that. All of it follows from a deck
//! and a list of answers.

mod homework;
mod meaning;
mod questions;
mod round;
mod schedule;
mod sheet;

pub use homework::{PupilReport, hardest_pairs, in_order_of_names, wrong_pairs};
pub use meaning::PracticeDeck;
pub use round::{MAX_PAIRS_IN_A_ROUND, next_round};
pub use schedule::{GAPS, Schedule};
pub use sheet::{Participant, SheetBuilder};
