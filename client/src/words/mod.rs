//! Sentences that more than one screen needs, or that have to be right in many cases. Nothing here draws.

pub mod challenges;
mod ending;
#[cfg(test)]
mod ending_tests;
pub mod games;
mod phrases;
mod reaching;

pub use ending::{Outcome, exit, whereabouts};
pub use phrases::{ago, counted, direction, lasting, listed, minutes};
pub use reaching::{link_copied, unreachable};
