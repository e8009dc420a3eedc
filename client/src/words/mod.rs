//! Sentences that more than one screen needs, or that have to be right in many cases. Nothing here draws.

pub mod challenges;
mod ending;
#[cfg(test)]
mod ending_tests;
pub mod games;
pub mod matches;
mod network;
mod phrases;
mod reasons;

pub use ending::{Mood, Outcome, exit, series, whereabouts};
pub use network::{link_copied, not_kept, unreachable};
pub use phrases::{
    ago, day, direction, homework_term, labelled, lasting, listed, minutes, player, sentence, sentences, tags,
};
pub use reasons::{explained, own_refusal, refused, why};
