//! Challenges: one deal that many entrants play, each alone in a room of their own.

mod standings;
mod state;

pub use standings::{Standings, StandingsAccess, result_of};
pub use state::ChallengeState;
